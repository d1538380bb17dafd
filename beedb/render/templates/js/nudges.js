// Nudges towards one word: its length and two letters; its clue; a third letter; the letters jumbled; the word.

const [CLUE_STEP, JUMBLE_STEP, LAST_STEP] = [2, 4, 5];

/** @typedef {{word: string, step: number}} Nudge */

/** @type {Nudge} The last one given. */
let nudged = { word: "", step: 0 };

/**
 * What the reader is shown.
 * @param {Game} game
 * @param {Nudge} nudge
 */
function lookOf(game, { word, step }) {
  const letters = [...word];
  const known = letters.slice(0, [2, 2, 3, 3, letters.length][step - 1]);
  const sorted = [...letters].sort();
  const jumble = sorted.join("") === word ? sorted.reverse() : sorted;
  const clue = step >= CLUE_STEP ? game.definitionOf(word).clue : "";
  return { known, length: letters.length, clue, jumble: step === JUMBLE_STEP ? jumble : [] };
}

/**
 * The step after the last nudge. A word with no definition has no clue.
 * @param {Game} game
 */
function nextStep(game) {
  const step = nudged.step + 1;
  return step === CLUE_STEP && !game.definitionOf(nudged.word).clue ? step + 1 : step;
}

/**
 * Go on to the next of these words. If each would look like the last nudge, give more away.
 * @param {Game} game
 * @param {string[]} words
 */
function nudgeTowards(game, words) {
  const ordered = [...words].sort((a, b) => [...a].length - [...b].length);
  const place = ordered.indexOf(nudged.word) + 1;
  const turns = [...ordered.slice(place), ...ordered.slice(0, place)];
  const isOnlyWord = ordered.length === 1 && place > 0;
  const steps = isOnlyWord ? [nextStep(game), 1].filter((step) => step <= LAST_STEP) : [1, 2, 3, JUMBLE_STEP];
  /** @type {(nudge: Nudge) => boolean} */
  const looksNew = (nudge) => JSON.stringify(lookOf(game, nudge)) !== JSON.stringify(lookOf(game, nudged));
  const nudges = steps.flatMap((step) => turns.map((word) => ({ word, step })));
  nudged = nudges.find(looksNew) ?? { ...nudged, step: JUMBLE_STEP };
}

/**
 * Whether the last nudge left a letter of its word unknown.
 * @param {Game} game
 */
function hasMoreToTell(game) {
  const { known, length } = lookOf(game, nudged);
  return known.length < length;
}

/** @param {Game} game */
function nudgeView(game) {
  const { known, length, clue, jumble } = lookOf(game, nudged);
  const capitals = known.map((letter) => game.letters.upper(letter));
  const boxes = make("div.nudge", ...Array.from({ length }, (_, place) => make("span", capitals[place])));
  boxes.style.setProperty("--letters", String(length));
  return [
    having(boxes, { role: "img", "aria-label": `${capitals.join(" ")} (${length})`, ...game.letters.direction }),
    Boolean(clue) && having(make("p.middle.clue", clue), { dir: "auto" }),
    jumble.length > 0 && make("p.middle.soft", game.letters.upper(jumble.join(" "))),
  ];
}
