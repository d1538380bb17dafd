// The archive, a month at a time.

/**
 * @param {string} date
 * @param {Saved} saved
 * @param {boolean} isPlayable
 */
function archiveRow(date, saved, isPlayable) {
  const cells = [
    make("span", dateText(date)),
    saved.gaveUp.length > 0 && make("small.soft", text("gave_up")),
    make("b", saved.rank),
  ];
  return make("li", isPlayable ? linkTo(date, make("a", ...cells)) : make("div.soft", ...cells));
}

/** @param {string} shown the date on the board, whose month comes first */
function showArchive(shown) {
  uncoverBoard(); // or going to a day would leave the word list's entry in the history
  const record = wholeRecord();
  const playable = new Set(daysUpTo(today()));
  // A day that was played stays in the list after it leaves the host.
  const played = [...record].filter(([, saved]) => wasPlayed(saved)).map(([date]) => date);
  const days = [...new Set([...playable, ...played])].sort().reverse();
  const months = [...new Set(days.map((date) => date.slice(0, 7)))];
  const nameOf = monthNamer();
  const options = months.map((month) => having(make("option", nameOf(month)), { value: month }));
  const choice = /** @type {HTMLSelectElement} */ (having(make("select", ...options), { "aria-label": text("month") }));
  const list = make("ul.days");
  const earlier = having(button("‹", () => turnTo(choice.selectedIndex + 1)), { "aria-label": text("earlier") });
  const later = having(button("›", () => turnTo(choice.selectedIndex - 1)), { "aria-label": text("later") });

  /** @param {number} place */
  function turnTo(place) {
    if (!months[place]) return;
    choice.selectedIndex = place;
    // A button that is really disabled would drop the focus.
    earlier.setAttribute("aria-disabled", String(place === months.length - 1));
    later.setAttribute("aria-disabled", String(place === 0));
    const some = days.filter((date) => date.startsWith(months[place]));
    fill(list, ...some.map((date) => archiveRow(date, record.get(date) ?? UNPLAYED, playable.has(date))));
    byId("panel-body").scrollTop = 0;
  }
  choice.addEventListener("change", () => turnTo(choice.selectedIndex));
  openPanel(text("archive"), make("div.months.sticky", earlier, choice, later), list);
  panel.className = "tall"; // so that the arrows keep still from month to month
  turnTo(Math.max(0, months.indexOf(shown.slice(0, 7))));
}
