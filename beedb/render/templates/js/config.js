// What Python wrote for the page. These scripts are joined into one, in the order of site.py.

/**
 * @typedef {object} Typing
 * @property {Record<string, string>} folds
 * @property {Record<string, string>} sequences
 * @property {Record<string, string>} capitals
 * @property {"ltr" | "rtl"} direction
 *
 * @typedef {{corners: string, places: [number, number][], half: number}} Flower
 *
 * @typedef {object} Series
 * @property {string} name
 * @property {[string, number][]} runs each unbroken run of days, as its first and its length, on the host or not
 * @property {string} first of the days that are on the host
 * @property {string} last
 * @property {string} version changes when any day does
 * @property {string[]} topRanks the names of the two highest
 * @property {Record<string, Typing>} alphabets
 * @property {Record<number, Flower>} flowers by the number of petals
 *
 * @typedef {object} Config
 * @property {Series} series with no days, as a page may be cached for any length of time
 * @property {{date: string, letters: string, data: string} | null} only the puzzle of a single file
 * @property {Record<string, string>} assets the address of each file that the page loads
 * @property {Record<string, string>} text
 * @property {string[]} months
 * @property {string} [edition] of the script that the page was written for
 * @property {string} [url] where the game lives, by its theme
 * @property {string} [suggest] the address for suggesting a word
 *
 * @typedef {object} Puzzle
 * @property {string} center
 * @property {string[]} outer
 * @property {string} alphabet
 * @property {number} shortest
 * @property {[string, number, number][]} answers in order: each word, its points, and 1 for a pangram
 * @property {string[]} bonus
 * @property {Record<string, string>} spellings
 * @property {[string, number][]} ranks each with the score that it takes
 * @property {string[]} rules
 * @property {string[][]} definitions for each answer and then each bonus word: its definition, clue and any headword
 */

/** @type {Config} */
const config = JSON.parse(document.getElementById("config")?.textContent ?? "");
const folder = location.pathname.replace(/[^/]*$/, "");
const isHosted = location.protocol.startsWith("http");
const isFramed = window !== window.top;
/** As the host last gave it. */
let series = config.series;

// A cache can pair an older beedb's page with this script. One reload asks the host for the page.
if (config.edition !== "{edition}") {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit && visit.type !== "reload") location.reload();
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] for its blanks
 */
function text(key, values = {}) {
  return config.text[key].replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}

/**
 * As in "Points: 14 · Words: 3".
 * @param {Record<string, number>} counts by the key of their label
 */
function tally(counts) {
  return Object.entries(counts)
    .map(([key, count]) => `${text(key)}: ${count}`)
    .join(" · ");
}
