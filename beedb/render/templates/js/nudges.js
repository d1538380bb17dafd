// Nudges towards one word: its length and two letters; a third letter; the letters jumbled; the word.

const LAST_STEP = 4;

/** @typedef {{word: string, step: number}} Nudge */

/** @type {Nudge} The last one given. */
let nudged = { word: "", step: 0 };

/**
 * What the reader is shown.
 * @param {Nudge} nudge
 */
function lookOf({ word, step }) {
  const letters = [...word];
  const known = letters.slice(0, [2, 3, 3, letters.length][step - 1]);
  const sorted = [...letters].sort();
  const jumble = sorted.join("") === word ? sorted.reverse() : sorted;
  return { known, length: letters.length, jumble: step === 3 ? jumble : [] };
}

/** @param {Nudge} nudge */
function looksNew(nudge) {
  return JSON.stringify(lookOf(nudge)) !== JSON.stringify(lookOf(nudged));
}

/**
 * Go on to the next of these words. If each would look like the last nudge, give more away.
 * @param {string[]} words
 */
function nudgeTowards(words) {
  const ordered = [...words].sort((a, b) => [...a].length - [...b].length);
  const place = ordered.indexOf(nudged.word) + 1;
  const turns = [...ordered.slice(place), ...ordered.slice(0, place)];
  const isOnlyWord = ordered.length === 1 && place > 0;
  const steps = isOnlyWord ? [nudged.step + 1, 1].filter((step) => step <= LAST_STEP) : [1, 2, 3];
  nudged = steps.flatMap((step) => turns.map((word) => ({ word, step }))).find(looksNew) ?? { ...nudged, step: 3 };
}

/** Whether the last nudge left a letter of its word unknown. */
function hasMoreToTell() {
  const { known, length } = lookOf(nudged);
  return known.length < length;
}

/** @param {Game} game */
function nudgeView(game) {
  const { known, length, jumble } = lookOf(nudged);
  const capitals = known.map((letter) => game.letters.upper(letter));
  const boxes = make("div.nudge", ...Array.from({ length }, (_, place) => make("span", capitals[place])));
  return [
    having(boxes, { role: "img", "aria-label": `${capitals.join(" ")} (${length})`, ...game.letters.direction }),
    jumble.length > 0 && make("p.middle.soft", game.letters.upper(jumble.join(" "))),
  ];
}
