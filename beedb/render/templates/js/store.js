// Progress, kept for each day of each series. The words are kept and not the score, so new answers lose nothing.

/**
 * @typedef {object} Saved
 * @property {string[]} words in the order found
 * @property {string} gaveUp the letters of the puzzle that was given up, if any
 * @property {string} rank the last one reached, for the archive
 * @property {number} toTop how many ranks were then above it
 * @property {number} count of answers
 */

/** @type {Map<string, Saved>} What could not be stored, for as long as the page is open. */
const unstored = new Map();

/** @param {string} date */
function storeKey(date) {
  return `beedb:${config.series}:${date}`;
}

function canStore() {
  try {
    localStorage.setItem("beedb", "");
    localStorage.removeItem("beedb");
    return unstored.size === 0;
  } catch {
    return false;
  }
}

/**
 * @param {string} date
 * @returns {Saved}
 */
function savedOn(date) {
  let found = unstored.get(date);
  try {
    found ??= JSON.parse(localStorage.getItem(storeKey(date)) ?? "null");
  } catch {
    // Storage is blocked, or the entry is not ours.
  }
  const blank = { words: [], gaveUp: "", rank: "", toTop: Infinity, count: 0 };
  return Array.isArray(found?.words) ? { ...blank, ...found } : blank;
}

/**
 * @param {string} date
 * @param {Saved} saved
 */
function save(date, saved) {
  try {
    localStorage.setItem(storeKey(date), JSON.stringify(saved));
    unstored.delete(date);
  } catch {
    unstored.set(date, saved);
  }
}

function statistics() {
  const days = daysSoFar();
  const saved = days.map(savedOn);
  const played = saved.filter((day) => day.count > 0);
  // Today breaks no streak until it is over.
  const marks = saved.map((day, n) => (day.count > 0 ? "x" : days[n] === today() ? "" : " ")).join("");
  const streaks = marks.split(" ").map((run) => run.length);
  return {
    played: played.length,
    streak: streaks[0],
    bestStreak: Math.max(...streaks),
    words: played.reduce((sum, day) => sum + day.count, 0),
    geniuses: played.filter((day) => day.toTop <= 1).length,
    queens: played.filter((day) => day.toTop === 0).length,
  };
}
