// The panels about one puzzle, but for the hints.

/**
 * With a word that cannot be made today, so that it gives nothing away.
 * @param {Game} game
 */
function exampleFor(game) {
  const word = text("example_words")
    .split(" ")
    .find((word) => game.misfit(game.letters.fold(word)) === "bad_letters");
  const [letter, ...others] = new Set(word);
  return word && text("rule_example", { word, letter, letters: others.join(", ") });
}

/** @param {Game} game */
function showHelp(game) {
  const letters = game.hive.map((letter) => game.letters.upper(letter)).join(" ");
  const rules = [text("rule_letters", { letters }), ...game.puzzle.rules].filter(Boolean);
  const example = exampleFor(game);
  openPanel(
    text("how_to_play"),
    make("ul.rules", ...rules.map((rule) => make("li", rule))),
    Boolean(example) && make("p.notice", example),
    Boolean(text("rule_bonus")) && make("p", text("rule_bonus")),
    /** @type {HTMLTemplateElement} */ (byId("credits")).content.cloneNode(true),
    isFramed && make("p", byId("unsaved").querySelector(".own-tab")?.cloneNode(true)),
  );
  fill(byId("panel-foot"), button(text("play"), closePanel, true));
  panel.className = "yields";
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
    make("p", tally({ points: score }), next && ` · ${text("next", { points: next[1] - score, rank: next[0] })}`),
    make("table.ranks", ...rows.reverse()),
  );
}

/** @param {string} date */
async function showAnswersOf(date) {
  const view = make("div", make("p.loading", text("loading")));
  const isShown = () => panel.open && view.isConnected;
  openPanel(dateText(date), view);
  let { puzzle } = await loadDay(date, WAIT_WITH_A_COPY_MS);
  while (!puzzle && isShown()) {
    fill(view, make("p", text("load_failed")));
    await new Promise((done) => setTimeout(done, WAIT_WITH_A_COPY_MS));
    if (isShown()) ({ puzzle } = await loadDay(date, WAIT_AFTER_A_FAILURE_MS));
  }
  if (puzzle && isShown()) fill(view, ...revealAnswers(new Game(date, puzzle)));
}

/**
 * The answers of the earlier day that is on the board.
 * @param {Game} game
 */
function showOwnAnswers(game) {
  const show = () => openPanel(dateText(game.date), ...revealAnswers(game));
  if (game.hasSeenAnswers || game.isOver) show();
  else askFirst(text("show_answers"), text("answers_ask"), show);
}

/**
 * Note that the reader has seen them, and make their list.
 * @param {Game} game
 */
function revealAnswers(game) {
  game.seeAnswers();
  const [center, ...outer] = game.hive.map((letter) => game.letters.upper(letter));
  return [
    having(make("p", make("b", center), ` ${outer.join(" ")}`), game.letters.direction),
    make("p.soft", `✓ ${tally({ found: game.found.length })} / ${game.points.size}`),
    ...wordList(game, true),
  ];
}

/** Without its query, which may say who the reader is or where they came from. */
function pageAddress() {
  return location.href.split(/[?#]/)[0];
}

/**
 * It has no word and no letter, so it spoils nothing.
 * @param {Game} game
 */
function showShare(game) {
  const { rank, puzzle } = game;
  const home = config.url || (isHosted && pageAddress());
  const result = [
    [text("title"), game.date && dateText(game.date)].filter(Boolean).join(" · "),
    `${"🟨".repeat(rank + 1)}${"⬜".repeat(puzzle.ranks.length - rank - 1)}`,
    `${puzzle.ranks[rank][0]} · ${tally({ points: game.score, words: game.earned.length })}`,
    home && home + (game.date && (config.url || !config.only) ? `#${game.date}` : ""),
  ]
    .filter(Boolean)
    .join("\n");
  const box = textBox(text("share"), 5, true);
  box.value = result;
  const copy = copyButton(box);
  // A frame may be refused, and some browsers say so only when it tries.
  const share = () => navigator.share({ text: result }).catch((error) => error.name === "AbortError" || copy.click());
  const canShare = navigator.canShare?.({ text: result });
  openPanel(text("share"), box, make("div.actions", copy, canShare && button(text("share"), share)));
  panel.className = "stays";
}

/** @param {Game} game */
function celebrate(game) {
  const isComplete = !game.left.length;
  openPanel(
    text("reached", { rank: game.puzzle.ranks[game.rank][0] }),
    having(make("div.prize", isComplete ? "♛" : "★"), { "aria-hidden": "true" }),
    isComplete && make("p.middle", text("all_found")),
    make("p.middle", tally({ points: game.score, words: game.found.length })),
    make(
      "div.actions",
      !isComplete && button(text("cancel"), closePanel, true),
      button(text("share"), () => showShare(game), isComplete),
    ),
  );
  panel.className = "yields";
}
