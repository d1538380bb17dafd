// Which day is shown, and what keys and taps do.

const wordsBox = /** @type {HTMLDetailsElement} */ (byId("words"));
const isWide = matchMedia("(min-width: 48rem)");
/** @type {Game | undefined} */
let current;
/** @type {string | undefined} The date that the page last set out to show. */
let shownDate;
let dayOfShowing = "";

function wantedDate() {
  if (config.only) return config.runs[0]?.[0] ?? "";
  const linked = location.hash.slice(1);
  return /^\d{4}-\d\d-\d\d$/.test(linked) && Date.parse(linked) && after(linked, 0) === linked
    ? linked
    : today();
}

async function show() {
  const date = (shownDate = wantedDate());
  const days = daysSoFar();
  const isOut = !date || days.includes(date);
  dayOfShowing = today();
  const puzzle = isOut ? await loadDay(date) : undefined;
  if (date !== shownDate) return; // another day was asked for meanwhile
  current = puzzle && new Game(date, puzzle);
  entry.value = "";
  fill(having(byId("date"), date ? { datetime: date } : {}), date && dateText(date));
  fill(byId("verdict"));
  byId("game").hidden = byId("open-help").hidden = byId("open-hints").hidden = !current;
  byId("closed").hidden = Boolean(current);
  byId("today").hidden = Boolean(config.only) || date === today() || !days.includes(today());
  byId("open-archive").hidden = Boolean(config.only) || !days.length;
  byId("open-statistics").hidden = Boolean(config.only) || !current;
  byId("open-yesterday").hidden = date !== today() || !days.includes(after(today(), -1));
  if (!current) return drawClosed(date, days, isOut);
  current.record({}); // its answers may have changed since it was last played
  drawHive(current);
  drawProgress(current);
  // A page in a frame must not take the keyboard from the page around it.
  if (window === window.top && !panel.open) entry.focus({ preventScroll: true });
}

/**
 * Say why there is no game, and offer what there is.
 * @param {string} date
 * @param {string[]} days those so far
 * @param {boolean} isOut
 */
function drawClosed(date, days, isOut) {
  const absence = days.length
    ? text("no_puzzle", { date: dateText(date) })
    : text("first_on", { date: dateText(config.runs[0][0]) });
  const offers = !isOut &&
    days.length > 0 && [
      having(make("a.main", text("latest")), { href: `#${days[0]}` }),
      button(text("archive"), showArchive),
    ];
  fill(
    byId("closed"),
    make("p", isOut ? text("load_failed") : absence),
    offers && make("div.actions", ...offers),
  );
}

/** At midnight the game moves on, but not from under a word that is half typed. */
async function followTheClock() {
  if (dayOfShowing === today() || entry.value) return;
  const isNewDay = wantedDate() !== shownDate;
  if (isNewDay) panel.close();
  await show();
  if (isNewDay && current) {
    flash(text("new_day"), "great", 8000);
    announce(text("new_day"));
  }
}

/** @param {Game} game */
function submit(game) {
  if (!entry.value.trim()) return;
  const before = game.rank;
  const { key, word, points, isAccepted } = game.guess(entry.value);
  const message = [key && text(key), points > 0 && `+${points}`].filter(Boolean).join(" ");
  const { rank } = game;
  entry.value = "";
  drawProgress(game);
  flash(message, !isAccepted ? "wrong" : key === "pangram" ? "great" : "");
  announce(`${game.spelled(word)}: ${message}${rank > before ? `. ${game.puzzle.ranks[rank][0]}` : ""}`);
  if (!isAccepted) animate(byId("typed"), "shake");
  if (key === "pangram") animate(byId("hive"), "cheer");
  if (rank > before && rank >= game.puzzle.ranks.length - 2) celebrate(game);
}

/**
 * @param {Game} game
 * @param {string} value
 */
function setEntry(game, value) {
  entry.value = value.slice(0, entry.maxLength);
  drawEntry(game);
}

/**
 * @template {keyof HTMLElementEventMap} K
 * @param {string} id
 * @param {K} type
 * @param {(game: Game, event: HTMLElementEventMap[K]) => void} act
 */
function on(id, type, act) {
  byId(id).addEventListener(type, (event) => current && act(current, event));
}

on("enter", "click", submit);
// A click leaves the focus in the field, so that Enter still sends the word.
on("board", "mousedown", (_, event) => {
  event.preventDefault();
  entry.focus({ preventScroll: true });
});
on("entry", "input", drawEntry);
on("entry", "keydown", (game, event) => {
  if (
    event.isComposing ||
    event.altKey ||
    !["Enter", " ", "ArrowLeft", "ArrowUp", "Home"].includes(event.key)
  )
    return;
  event.preventDefault(); // the caret is drawn at the end, so it stays there
  if (event.key === "Enter") submit(game);
  if (event.key === " ") shuffleHive(game);
});
on("hive", "click", (game, event) => {
  const cell = /** @type {Element} */ (event.target).closest("button");
  if (cell) setEntry(game, entry.value + cell.value);
});
on("delete", "click", (game) => setEntry(game, [...entry.value].slice(0, -1).join("")));
on("shuffle", "click", shuffleHive);
on("open-ranks", "click", showRanks);
on("open-hints", "click", showHints);
on("open-help", "click", showHelp);
on("open-share", "click", showShare);
on("open-statistics", "click", showStatistics);
on("open-give-up", "click", (game) =>
  askToGiveUp(() => {
    game.giveUp();
    panel.close();
    entry.value = "";
    drawProgress(game);
    wordsBox.open = true;
    wordsBox.querySelector("summary")?.focus();
  }),
);
byId("open-yesterday").addEventListener("click", () => showAnswersOf(after(today(), -1)));
byId("open-archive").addEventListener("click", showArchive);
byId("panel-close").addEventListener("click", () => panel.close());
panel.addEventListener("close", () => entry.value && entry.focus({ preventScroll: true }));
panel.addEventListener("mousedown", (event) => event.target === panel && panel.close());

// Typing goes to the field from anywhere on the page.
document.addEventListener("keydown", (event) => {
  const isTyping =
    /^(\p{L}|Backspace|Dead)$/u.test(event.key) && !event.metaKey && (!event.ctrlKey || event.altKey);
  if (isTyping && panel.querySelector(".prize")) panel.close(); // a cheer does not stop a player in full flow
  if (!isTyping || !current || panel.open) return;
  entry.focus({ preventScroll: true });
  wordsBox.open = isWide.matches;
});
window.addEventListener("storage", () => current && drawProgress(current));
window.addEventListener("hashchange", () => {
  panel.close();
  show();
});
isWide.addEventListener("change", () => (wordsBox.open = isWide.matches));
setInterval(followTheClock, 1000);
wordsBox.open = isWide.matches;
show();
