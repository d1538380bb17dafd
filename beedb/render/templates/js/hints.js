// Hints for what is left: the grid and the two-letter list. Each count is a button that nudges.

/** @typedef {(label: string | number, words: string[], name?: string) => HTMLElement} Nudger */

/**
 * @param {Game} game
 * @param {Nudger} nudger
 */
function hintGrid(game, nudger) {
  const { left } = game;
  const lengths = [...new Set(left.map((word) => [...word].length))].sort((a, b) => a - b);
  /** @type {(label: string, some: string[]) => HTMLElement} */
  const row = (label, some) => {
    const groups = [...lengths.map((length) => some.filter((word) => [...word].length === length)), some];
    const cells = groups.map((words, place) => {
      const name = `${label} ${lengths[place] ?? "Σ"}: ${words.length}`;
      return words.length ? make("td", nudger(words.length, words, name)) : make("td.soft", "–");
    });
    return make("tr", having(make("th", label), { scope: "row" }), ...cells);
  };
  const headings = [...lengths, "Σ"].map((length) => having(make("th", length), { scope: "col" }));
  const rows = [...byStart(left, 1)].map(([first, words]) => row(game.letters.upper(first), words));
  const table = make("table.grid", make("tr", make("td"), ...headings), ...rows, row("Σ", left));
  return having(make("div.wide", table), { tabindex: "-1", ...game.letters.direction });
}

/**
 * @param {string[]} words
 * @param {number} length of the start that groups them
 */
function byStart(words, length) {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const word of words) {
    const start = [...word].slice(0, length).join("");
    groups.set(start, [...(groups.get(start) ?? []), word]);
  }
  return groups;
}

/**
 * @param {Game} game
 * @param {Nudger} nudger
 */
function pairList(game, nudger) {
  const lines = [...byStart(game.left, 1).values()].map((some) =>
    make(
      "p",
      ...[...byStart(some, 2)].flatMap(([pair, words]) => [
        nudger(`${game.letters.upper(pair)}‑${words.length}`, words),
        " ",
      ]),
    ),
  );
  return having(make("div.pairs", ...lines), game.letters.direction);
}

/** @param {Game} game */
function hintsView(game) {
  const { left } = game;
  const view = having(make("div"), { "aria-live": "polite" });
  /** @type {Nudger} */
  const nudger = (label, words, name) => {
    const element = button(label, () => {
      nudgeTowards(game, words);
      draw();
      if (element !== next) bringIntoSight(element); // the nudge may have grown over it
    });
    return name ? having(element, { "aria-label": name }) : element;
  };
  const next = having(nudger(text("nudge"), left), { class: "main" });
  const more = button(text("more"), () => {
    nudged = { ...nudged, step: nextStep(game) };
    if (!hasMoreToTell(game)) focusInPlaceOf(more, next);
    draw();
  });
  function draw() {
    const isLeft = left.includes(nudged.word);
    fill(view, ...(isLeft ? nudgeView(game) : [make("p.middle.soft", text("nudge_note"))]));
    more.disabled = !isLeft || !hasMoreToTell(game);
    fill(more, text(isLeft && nextStep(game) === CLUE_STEP ? "clue" : "more"));
  }
  draw();
  const pangrams = left.filter((word) => game.pangrams.has(word));
  const pangramCount = tally({ pangrams: pangrams.length });
  const counts = make(
    "div.counts",
    make(
      "p.totals",
      `${tally({ words: left.length, points: game.pointsOf(left) })} · `,
      pangrams.length ? nudger(pangramCount, pangrams) : pangramCount,
    ),
    hintGrid(game, nudger),
    make("p.soft", text("grid_note")),
    make("h3", text("pairs")),
    pairList(game, nudger),
  );
  return [
    make("div.nudges.sticky", make("div.actions", next, more), view),
    make("h3", text("to_find")),
    having(asOneTabStop(counts, counts.querySelector(".grid button")), { "aria-label": text("to_find") }),
  ];
}

/**
 * On a wide screen they stay beside the board, in the place of the word list.
 * @param {Game} game
 */
function showHints(game) {
  if (!isWide.matches) return openPanel(text("hints"), ...hintsView(game));
  if (!byId("hints").hidden) return closeHints();
  byId("hints").hidden = false;
  wordsBox.open = false;
  drawHintsBeside(game);
  focusInPlaceOf(byId("open-hints"), byId("hints-body"));
}

function closeHints() {
  focusInPlaceOf(byId("hints"), byId("open-hints"));
  byId("hints").hidden = true;
  wordsBox.open = isWide.matches;
}

/** @param {Game} game */
function drawHintsBeside(game) {
  if (byId("hints").hidden) return;
  if (game.isOver) return closeHints();
  const body = byId("hints-body");
  const { scrollTop } = body;
  focusInPlaceOf(body, body);
  fill(body, ...hintsView(game));
  body.scrollTop = scrollTop;
}
