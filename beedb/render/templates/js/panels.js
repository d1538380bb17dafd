// Everything that opens over the game, but for the hints.

const panel = /** @type {HTMLDialogElement} */ (byId("panel"));
const DAYS_AT_ONCE = 60;

/**
 * @param {string} title
 * @param {Child[]} content
 */
function openPanel(title, ...content) {
  fill(byId("panel-title"), title);
  fill(byId("panel-body"), ...content);
  byId("panel-body").scrollTop = 0;
  if (panel.open) byId("panel-close").focus();
  else panel.showModal();
}

/** @param {Game} game */
function showHelp(game) {
  openPanel(text("how_to_play"), make("ul.rules", ...game.puzzle.rules.map((rule) => make("li", rule))));
}

/** @param {Game} game */
function showRanks(game) {
  const { rank, score, puzzle } = game;
  const rows = puzzle.ranks.map(([name, least], n) =>
    make(n === rank ? "tr.now" : "tr", having(make("th", name), { scope: "row" }), make("td", least)),
  );
  // Where thresholds coincide, the next rank that a player will see is the highest of them.
  const next = puzzle.ranks.filter(([, least]) => least === puzzle.ranks[rank + 1]?.[1]).pop();
  openPanel(
    text("rank_list"),
    make(
      "p",
      `${text("points")}: ${score}`,
      next && ` · ${text("next", { points: next[1] - score, rank: next[0] })}`,
    ),
    make("table.ranks", ...rows.reverse()),
  );
}

/** @param {string} date */
async function showAnswersOf(date) {
  const puzzle = await loadDay(date);
  if (!puzzle) return openPanel(dateText(date), make("p", text("load_failed")));
  const game = new Game(date, puzzle);
  const [center, ...outer] = game.hive.map((letter) => game.letters.upper(letter));
  openPanel(
    dateText(date),
    make("p", make("b", center), ` ${outer.join(" ")}`),
    make("p.soft", `✓ ${text("found")}: ${game.found.length} / ${game.points.size}`),
    wordList(game, true),
  );
}

function showArchive() {
  const days = daysSoFar();
  const list = make("ul.days");
  const more = make(
    "div.actions",
    button("…", () => extend()[0].querySelector("a")?.focus()),
  );
  function extend() {
    const items = days.splice(0, DAYS_AT_ONCE).map((date) => {
      const link = make("a", make("span", dateText(date)), make("b", savedOn(date).rank));
      link.addEventListener("click", () => panel.close());
      return make("li", having(link, { href: date === today() ? "#" : `#${date}` }));
    });
    list.append(...items);
    more.hidden = !days.length;
    if (days.length) fill(more.children[0], `${dateText(days[0])} …`);
    return items;
  }
  extend();
  openPanel(text("archive"), list, more);
}

/** @param {Game} game */
function showStatistics(game) {
  const found = statistics();
  const [genius, queen] = game.puzzle.ranks.slice(-2).map(([name]) => name);
  const figures = [
    [text("played"), found.played],
    [text("streak"), found.streak],
    [text("best_streak"), found.bestStreak],
    [text("words"), found.words],
    [genius, found.geniuses],
    [queen, found.queens],
  ];
  openPanel(
    text("statistics"),
    make("dl.figures", ...figures.map(([name, n]) => make("div", make("dt", name), make("dd", n)))),
  );
}

/**
 * It has no word and no letter, so it spoils nothing.
 * @param {Game} game
 */
function showShare(game) {
  const { rank, puzzle } = game;
  const link =
    location.protocol.startsWith("http") &&
    location.href.split("#")[0] + (config.only ? "" : `#${game.date}`);
  const result = [
    [text("title"), game.date && dateText(game.date)].filter(Boolean).join(" · "),
    `${"🟨".repeat(rank + 1)}${"⬜".repeat(puzzle.ranks.length - rank - 1)}`,
    `${puzzle.ranks[rank][0]} · ${text("points")}: ${game.score} · ${text("words")}: ${game.found.length}`,
    link,
  ]
    .filter(Boolean)
    .join("\n");
  const box = /** @type {HTMLTextAreaElement} */ (make("textarea", result));
  const copy = button(
    text("copy"),
    async () => {
      box.select();
      // A frame or a page from disk may be denied the clipboard, but may still copy what is selected.
      const isCopied = await navigator.clipboard?.writeText(result).then(
        () => true,
        () => false,
      );
      if (isCopied || document.execCommand("copy")) fill(copy, text("copied"));
    },
    true,
  );
  const share =
    "share" in navigator && button(text("share"), () => navigator.share({ text: result }).catch(() => {}));
  openPanel(
    text("share"),
    having(box, { readonly: "", rows: "5", "aria-label": text("share") }),
    make("div.actions", having(copy, { "aria-live": "polite" }), share),
  );
}

/** @param {() => void} giveUp */
function askToGiveUp(giveUp) {
  const choices = [button(text("cancel"), () => panel.close(), true), button(text("give_up"), giveUp)];
  openPanel(text("give_up"), make("p", text("give_up_ask")), make("div.actions", ...choices));
  choices[0].focus();
}

/** @param {Game} game */
function celebrate(game) {
  const isComplete = !game.left.length;
  openPanel(
    text("reached", { rank: game.puzzle.ranks[game.rank][0] }),
    having(make("div.prize", isComplete ? "♛" : "★"), { "aria-hidden": "true" }),
    isComplete && make("p.middle", text("all_found")),
    make("p.middle", `${text("points")}: ${game.score} · ${text("words")}: ${game.found.length}`),
    make(
      "div.actions",
      !isComplete && button(text("cancel"), () => panel.close(), true),
      button(text("share"), () => showShare(game), isComplete),
    ),
  );
}
