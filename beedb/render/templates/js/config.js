// What Python wrote into the page. These scripts are joined into one, in the order of site.py.

/**
 * @typedef {Record<"folds" | "sequences" | "capitals", Record<string, string>>} Typing
 * @typedef {{corners: string, places: [number, number][], half: number}} Flower
 *
 * @typedef {object} Config
 * @property {string} series
 * @property {[string, number][]} runs each unbroken run of days, as its first and its length
 * @property {string | null} only the puzzle of a page that has just one
 * @property {string} [version]
 * @property {Record<string, string>} text
 * @property {string[]} months
 * @property {Record<string, Typing>} alphabets
 * @property {Record<number, Flower>} flowers by the number of petals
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
 */

/** @type {Config} */
const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] for its blanks
 */
function text(key, values = {}) {
  return config.text[key].replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}
