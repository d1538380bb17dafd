// Drawing the game: the honeycomb, what is typed, the rank bar and the words found.

const entry = /** @type {HTMLInputElement} */ (byId("entry"));
const wordsBox = /** @type {HTMLDetailsElement} */ (byId("words"));
// site.css has the same query, for its two columns.
const isWide = matchMedia("(min-width: 48rem) and (min-height: 28rem)");
const SVG = "http://www.w3.org/2000/svg";
const VERDICT_MS = 2500;
let verdictTimer = 0;
/** @type {{game?: Game, words?: string | null}} What the word list was last drawn from. */
let listed = {};

/** @param {Game} game */
function drawHive(game) {
  const { corners, places, half } = series.flowers[game.puzzle.outer.length];
  const cells = places.map(([x, y], place) => {
    const shape = having(document.createElementNS(SVG, "svg"), {
      viewBox: "-50 -50 100 100",
      "aria-hidden": "true",
    });
    // The face shrinks when it is pressed, so a second shape, which keeps still, takes the click.
    for (const kind of ["face", "reach"])
      shape.append(having(document.createElementNS(SVG, "polygon"), { points: corners, class: kind }));
    const cell = having(make(place ? "button" : "button.center", shape, make("span")), { type: "button" });
    const [left, top, width] = [x + half, y + half, 100].map((length) => `${(50 * length) / half}%`);
    Object.assign(cell.style, { left, top, width });
    return cell;
  });
  fill(byId("hive"), ...cells);
  placeLetters(game, game.hive);
  for (const id of ["typed", "entry", "latest"]) having(byId(id), game.letters.direction);
}

function hiveCells() {
  return [...byId("hive").querySelectorAll("button")];
}

/**
 * @param {Game} game
 * @param {string[]} letters the center first
 */
function placeLetters(game, letters) {
  hiveCells().forEach((cell, place) => {
    const capital = game.letters.upper(letters[place]);
    cell.value = letters[place];
    fill(cell.children[1], capital);
    cell.setAttribute("aria-label", place ? capital : `${capital}, ${text("center")}`);
  });
}

/** @param {Game} game */
function shuffleHive(game) {
  const before = hiveCells()
    .slice(1)
    .map((cell) => cell.value);
  let outer = before;
  while (outer.join() === before.join()) {
    const rest = [...before];
    outer = before.map(() => rest.splice(Math.floor(Math.random() * rest.length), 1)[0]);
  }
  placeLetters(game, [game.puzzle.center, ...outer]);
  animate(byId("hive"), "shuffled");
}

/** @param {Game} game */
function drawEntry(game) {
  const letters = [...game.letters.fold(entry.value.trim())];
  const shown = letters.map((letter) => {
    const kind = letter === game.puzzle.center ? ".center" : game.hive.includes(letter) ? "" : ".outside";
    return make(`span${kind}`, game.letters.upper(letter));
  });
  if (letters.length || entry.disabled) offerToSuggest(game, "");
  byId("typed").hidden = !byId("suggest").hidden;
  const prompt = !letters.length && !entry.disabled && make("span.soft", text("type_here"));
  fill(byId("typed"), make("div", ...shown, make("span.caret"), prompt));
  byId("typed").style.setProperty("--letters", String(letters.length + 1));
}

/**
 * The link stands where the word was, until another is typed.
 * @param {Game} game
 * @param {string} word empty, for no link
 */
function offerToSuggest(game, word) {
  const link = byId("suggest");
  link.hidden = !(word && config.suggest);
  if (!word || !config.suggest) return;
  const href = config.suggest.replaceAll("{word}", encodeURIComponent(word)).replaceAll("{date}", game.date || today());
  // A new tab for an email may be left blank. But a frame's host may forbid the address, and so lose the game.
  const target = /^mailto/i.test(href) && !isFramed ? "_self" : "_blank";
  fill(having(link, { href, target }), text("suggest", { word }));
}

/**
 * @param {string} message
 * @param {"" | "wrong" | "great"} kind
 */
function flash(message, kind, milliseconds = VERDICT_MS) {
  fill(byId("verdict"), make(kind ? `span.${kind}` : "span", message));
  clearTimeout(verdictTimer);
  verdictTimer = setTimeout(() => fill(byId("verdict")), milliseconds);
}

/**
 * Every answer, with those found marked, or just those found.
 * @param {Game} game
 * @param {boolean} withMissed
 * @param {Record<string, string[]>} [others] more words, by the key of their label
 */
function wordList(game, withMissed, others = {}) {
  const { box, tappable } = definitionBox(game);
  const found = new Set(game.found);
  const items = [...new Set([...(choice("order") ? found : []), ...game.points.keys()])]
    .filter((word) => withMissed || found.has(word))
    .map((word) => {
      const tick = withMissed && found.has(word) && make("span.tick", "✓");
      const item = make("li", tappable(word), tick);
      item.classList.toggle("pangram", game.pangrams.has(word));
      item.classList.toggle("missed", !found.has(word));
      return item;
    });
  const asides = Object.entries(others)
    .filter(([, words]) => words.length > 0)
    .map(([key, words]) =>
      make("p.soft", make("b", `${text(key)}: `), ...words.flatMap((word) => [", ", tappable(word)]).slice(1)),
    );
  if (items.some((item) => item.querySelector("button"))) box.dataset.tip = text("tap_note");
  const list = having(make("ul.words", ...items), game.letters.direction);
  measureWords(list);
  return [list, ...asides, box];
}

/** @param {Game} game */
function drawProgress(game) {
  const { found, rank, score, hasGivenUp } = game;
  fill(byId("rank"), game.puzzle.ranks[rank][0]);
  const dots = game.puzzle.ranks.map((_, n) =>
    n === rank ? make("span.reached.now", score) : make(n < rank ? "span.reached" : "span"),
  );
  fill(byId("track"), ...dots);
  fill(byId("count"), tally({ found: found.length }), hasGivenUp && ` / ${game.points.size}`);
  fill(
    byId("latest"),
    found
      .map((word) => game.spelled(word))
      .reverse()
      .join("  "),
  );
  const list = make("div", ...wordList(game, hasGivenUp, { bonus_words: game.bonus, earlier_words: game.earlier }));
  // Drawing the same list again would close a definition that is being read, and drop the focus.
  if (listed.game !== game || listed.words !== list.textContent) {
    listed = { game, words: list.textContent };
    focusInPlaceOf(byId("found"), /** @type {HTMLElement} */ (wordsBox.firstElementChild));
    fill(byId("found"), ...list.childNodes);
  }
  byId("order").hidden = found.length < 2;
  for (const option of byId("order").querySelectorAll("button"))
    having(option, { "aria-pressed": String(option.value === choice("order")) });
  const ending = hasGivenUp ? text("gave_up_note") : game.earned.length === game.points.size && text("all_found");
  fill(byId("ending"), ending && make(hasGivenUp ? "span" : "span.great", ending));
  byId("open-give-up").hidden = byId("open-hints").hidden = game.isOver;
  byId("game").classList.toggle("over", hasGivenUp);
  for (const control of byId("board").querySelectorAll("button, input"))
    control.toggleAttribute("disabled", hasGivenUp);
  byId("unsaved").hidden = isSaving();
  if (hasGivenUp) entry.value = "";
  drawEntry(game);
  drawHintsBeside(game);
}
