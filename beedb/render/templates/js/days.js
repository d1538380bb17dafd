// The calendar, by the reader's clock. A date is its YYYY-MM-DD.

const DAY_MS = 86_400_000;

/**
 * @param {string} date
 * @param {number} days
 */
function after(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} date */
function dateText(date) {
  const [year, month, day] = date.split("-").map(Number);
  return text("date", { year, month: config.months[month - 1], day });
}

/** Every day up to today, the latest first. */
function daysSoFar() {
  const last = today();
  return config.runs
    .flatMap(([first, length]) => {
      const passed = (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;
      return Array.from({ length: Math.max(0, Math.min(length, passed)) }, (_, n) => after(first, n));
    })
    .reverse();
}

/**
 * @param {string} data
 * @returns {Puzzle}
 */
function decodePuzzle(data) {
  return JSON.parse(atob(data));
}

/** @type {Map<string, Puzzle>} */
const loadedDays = new Map();
Object.assign(window, {
  /** Each day's file calls this. @type {(date: string, data: string) => void} */
  beedbDay: (date, data) => void loadedDays.set(date, decodePuzzle(data)),
});

/**
 * It comes as a script, because a page that is opened from disk may not fetch.
 * @param {string} date
 * @returns {Promise<Puzzle | undefined>}
 */
async function loadDay(date) {
  if (config.only) return decodePuzzle(config.only);
  if (!loadedDays.has(date)) {
    await new Promise((done) => {
      const script = having(make("script"), { src: `days/${date}.js?${config.version}` });
      script.onload = script.onerror = done;
      document.head.append(script);
    });
  }
  return loadedDays.get(date);
}
