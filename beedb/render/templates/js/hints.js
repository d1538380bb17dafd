// Hints for what is left: the grid, the two-letter list, and nudges towards one word.

const LAST_STEP = 4;
let nudged = { word: "", step: 0 };

/**
 * @param {Game} game
 * @param {string[][]} words each as its letters
 */
function hintGrid(game, words) {
  const lengths = [...new Set(words.map((word) => word.length))].sort((a, b) => a - b);
  /** @type {(label: string, some: string[][]) => HTMLElement} */
  const row = (label, some) => {
    const counts = [
      ...lengths.map((length) => some.filter((word) => word.length === length).length),
      some.length,
    ];
    return make(
      "tr",
      having(make("th", label), { scope: "row" }),
      ...counts.map((count) => make(count ? "td" : "td.soft", count || "–")),
    );
  };
  const firsts = [...new Set(words.map((word) => word[0]))];
  return make(
    "table.grid",
    make(
      "tr",
      make("td"),
      ...[...lengths, "Σ"].map((length) => having(make("th", length), { scope: "col" })),
    ),
    ...firsts.map((first) =>
      row(
        game.letters.upper(first),
        words.filter((word) => word[0] === first),
      ),
    ),
    row("Σ", words),
  );
}

/**
 * @param {Game} game
 * @param {string[][]} words
 */
function pairList(game, words) {
  const pairs = words.map((word) => word[0] + word[1]);
  const lines = [...new Set(words.map((word) => word[0]))].map((first) => {
    const own = [...new Set(pairs)].filter((pair) => pair.startsWith(first));
    return make(
      "p",
      own.map((pair) => `${game.letters.upper(pair)}‑${pairs.filter((p) => p === pair).length}`).join(" "),
    );
  });
  return make("div.pairs", ...lines);
}

/**
 * The length and two letters; a third letter; the letters jumbled; the word.
 * @param {Game} game
 */
function nudgeView(game) {
  const letters = [...game.letters.upper(nudged.word)];
  const known = [2, 3, 3, letters.length][nudged.step - 1];
  const sorted = [...letters].sort();
  const jumble = sorted.join() === letters.join() ? sorted.reverse() : sorted;
  const boxes = make(
    "div.nudge",
    ...letters.map((letter, place) => make("span", place < known ? letter : "")),
  );
  return [
    having(boxes, { role: "img", "aria-label": `${letters.slice(0, known).join(" ")} (${letters.length})` }),
    nudged.step === 3 && make("p.middle.soft", jumble.join(" ")),
  ];
}

/** @param {Game} game */
function nudges(game) {
  const words = game.left.sort((a, b) => [...a].length - [...b].length);
  const view = having(make("div"), { "aria-live": "polite" });
  const more = button(text("more"), () => draw(nudged.word, Math.min(nudged.step + 1, LAST_STEP)));
  const next = button(
    text("nudge"),
    () => draw(words[(words.indexOf(nudged.word) + 1) % words.length], 1),
    true,
  );
  /** @type {(word: string, step: number) => void} */
  function draw(word, step) {
    nudged = { word, step };
    const isLeft = words.includes(word);
    fill(view, ...(isLeft ? nudgeView(game) : []));
    if (step === LAST_STEP) next.focus();
    more.hidden = !isLeft || step === LAST_STEP;
  }
  draw(nudged.word, nudged.step);
  return [make("div.actions", next, more), view];
}

/** @param {Game} game */
function showHints(game) {
  const { left } = game;
  const words = left.map((word) => [...word]);
  const totals = {
    words: left.length,
    points: game.pointsOf(left),
    pangrams: left.filter((w) => game.pangrams.has(w)).length,
  };
  openPanel(
    text("hints"),
    ...nudges(game),
    make("h3", text("to_find")),
    make(
      "p",
      Object.entries(totals)
        .map(([key, count]) => `${text(key)}: ${count}`)
        .join(" · "),
    ),
    hintGrid(game, words),
    make("p.soft", text("grid_note")),
    make("h3", text("pairs")),
    pairList(game, words),
  );
}
