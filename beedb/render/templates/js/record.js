// The reader's record, in the browser's storage.
//
// Tabs cannot lock storage, so an entry is never changed. A save writes a new entry that holds all that the
// day's entries held, and only then removes those. Tabs that save at once leave an entry each, and reading
// merges them.

/**
 * @typedef {object} Saved one day
 * @property {string[]} scored the words that have scored, in the order found
 * @property {string[]} others the other words accepted
 * @property {string[]} late those of the others that were entered after the reader had seen the answers
 * @property {number} count of the words that have scored, as the first format did not say which they were
 * @property {string[]} gaveUp the letters of each puzzle that was given up
 * @property {string[]} seen the letters of each puzzle whose answers were looked at, on a later day
 * @property {string} rank the highest reached
 * @property {number} toTop how many ranks were above it
 * @property {boolean} onTime whether a word was found on the day's own date
 * @property {string} previous the day of the series before this one, when it was played
 * @property {string} waitedUntil the last date on which the reader came back, and had no later day to play
 * @property {string[]} failedOn later dates on which the reader came back, and that day could not be loaded
 */

/** @type {Saved} */
const UNPLAYED = {
  scored: [],
  others: [],
  late: [],
  count: 0,
  gaveUp: [],
  seen: [],
  rank: "",
  toTop: 999,
  onTime: false,
  previous: "",
  waitedUntil: "",
  failedOn: [],
};

/** @type {Map<string, Saved>} What could not be stored, for as long as the page is open. */
const unstored = new Map();
let isBlocked = false;

/** A site on a host is known by its folder. Files on disk get moved, and single ones mailed, so theirs is no guide. */
function keyPrefix() {
  const place = config.only?.letters ?? (isHosted ? folder : "");
  return `beedb/${encodeURIComponent(place)}/${encodeURIComponent(series.name)}/`;
}

/**
 * @param {any} value
 * @returns {value is Saved}
 */
function isSaved(value) {
  /** @type {(list: unknown) => boolean} */
  const isTexts = (list) => Array.isArray(list) && list.every((item) => typeof item === "string");
  const { late = [], seen = [], failedOn = [] } = value ?? {}; // earlier releases did not store these
  return (
    [value?.scored, value?.others, value?.gaveUp, late, seen, failedOn].every(isTexts) &&
    failedOn.every(isDate) &&
    typeof value.rank === "string" &&
    [value.count, value.toTop].every((number) => Number.isInteger(number) && number >= 0) &&
    typeof value.onTime === "boolean" &&
    [value.previous, value.waitedUntil].every((date) => date === "" || (typeof date === "string" && isDate(date)))
  );
}

/**
 * All that either has.
 * @param {Saved} one
 * @param {Partial<Saved>} change
 * @returns {Saved}
 */
function merged(one, change) {
  const other = { ...UNPLAYED, ...change };
  /** @type {(key: "scored" | "others" | "late" | "gaveUp" | "seen" | "failedOn") => string[]} */
  const both = (key) => [...new Set([...one[key], ...other[key]])];
  const scored = both("scored");
  const best = other.toTop < one.toTop ? other : one;
  return {
    scored,
    others: both("others").filter((word) => !scored.includes(word)),
    late: both("late").filter((word) => !scored.includes(word)),
    count: Math.max(one.count, other.count),
    gaveUp: both("gaveUp"),
    seen: both("seen"),
    rank: best.rank,
    toTop: best.toTop,
    onTime: one.onTime || other.onTime,
    previous: [one.previous, other.previous].filter(Boolean).sort()[0] ?? "",
    waitedUntil: [one.waitedUntil, other.waitedUntil].sort()[1],
    failedOn: both("failedOn").sort(),
  };
}

/** @param {Saved} saved */
function wordsOf(saved) {
  return [...saved.scored, ...saved.others];
}

/**
 * A day whose answers were only looked at was not played.
 * @param {Saved} saved
 */
function wasPlayed(saved) {
  return wordsOf(saved).length > 0 || saved.gaveUp.length > 0;
}

/** @param {Saved} saved */
function scoredCount(saved) {
  return Math.max(saved.count, saved.scored.length);
}

/**
 * The first format did not say when a day was played, so its days count as on time.
 * @param {any} old
 */
function fromFirstFormat(old) {
  return {
    ...UNPLAYED,
    others: old.words,
    count: old.count ?? 0,
    gaveUp: old.gaveUp ? [old.gaveUp] : [],
    rank: old.rank ?? "",
    toTop: old.toTop ?? UNPLAYED.toTop,
    onTime: old.words.length > 0,
  };
}

function storedKeys() {
  try {
    return Object.keys(localStorage).sort();
  } catch {
    isBlocked = true;
    return [];
  }
}

/**
 * @param {string} [only] a date, to read no other
 * @returns {{key: string, date: string, saved: Saved}[]}
 */
function storedEntries(only) {
  const [prefix, firstPrefix] = [keyPrefix(), `beedb:${series.name}:`];
  return storedKeys().flatMap((key) => {
    const isOurs = key.startsWith(prefix);
    if (!isOurs && !key.startsWith(firstPrefix)) return [];
    const date = isOurs ? key.slice(prefix.length).split("/")[0] : key.slice(firstPrefix.length);
    if (only === undefined ? !isDate(date) : date !== only) return [];
    try {
      const value = JSON.parse(localStorage.getItem(key) ?? "");
      const saved = isOurs ? value : fromFirstFormat(value);
      return isSaved(saved) ? [{ key, date, saved }] : [];
    } catch {
      return []; // something else wrote it, so it is left alone
    }
  });
}

/** @param {string} date */
function savedOn(date, entries = storedEntries(date)) {
  return [...entries.map((entry) => entry.saved), unstored.get(date) ?? {}].reduce(merged, UNPLAYED);
}

/** @returns {Map<string, Saved>} by date, in order */
function wholeRecord() {
  const record = new Map(unstored);
  for (const { date, saved } of storedEntries()) record.set(date, merged(record.get(date) ?? UNPLAYED, saved));
  return new Map([...record].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * Add to a day. If that is nothing new, nothing is written, so other tabs are not woken.
 * @param {string} date
 * @param {Partial<Saved>} change
 */
function save(date, change, entries = storedEntries(date)) {
  const before = savedOn(date, entries);
  const saved = merged(before, change);
  const json = JSON.stringify(saved);
  if (json === JSON.stringify(before) && !unstored.has(date)) return saved;
  const prefix = keyPrefix();
  try {
    localStorage.setItem(`${prefix}${date}/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`, json);
    unstored.delete(date);
    // An entry in the first format stays: it may belong to another site with this series name.
    for (const { key } of entries) if (key.startsWith(prefix)) localStorage.removeItem(key);
  } catch {
    unstored.set(date, saved);
  }
  return saved;
}

/**
 * Add to many days, with one pass over storage.
 * @param {[string, Partial<Saved>][]} days
 */
function saveAll(days) {
  const entries = days.length ? storedEntries() : [];
  for (const [date, change] of days) {
    const own = entries.filter((entry) => entry.date === date);
    save(date, change, own);
  }
}

function isSaving() {
  return !isBlocked && unstored.size === 0;
}

/** Whether the reader is new here. Asking notes that they have been. */
function isFirstVisit() {
  const key = `${keyPrefix()}visited`;
  try {
    if (localStorage.getItem(key)) return false;
    localStorage.setItem(key, "yes");
  } catch {
    // Then every visit is a first one.
  }
  return config.only ? !wordsOf(savedOn(config.only.date)).length : !wholeRecord().size;
}

let hasAskedToPersist = false;

/**
 * Ask the browser not to clear the record when it is short of space. Firefox puts that to the reader in a
 * popup, so this is for moments when the record is on their mind, and never for the middle of a game.
 */
function askToPersist() {
  if (!hasAskedToPersist && isHosted) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}
