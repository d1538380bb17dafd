// The calendar, by the reader's clock. A date is its YYYY-MM-DD.

const DAY_MS = 86_400_000;

/**
 * @param {string} date
 * @param {number} days
 */
function after(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** @param {string} date */
function isDate(date) {
  return /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && after(date, 0) === date;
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

/**
 * The browser names the month, since the wording has only its form within a date: "marca", not "marzec".
 * @returns {(month: string) => string} from its YYYY-MM
 */
function monthNamer() {
  try {
    const format = new Intl.DateTimeFormat(text("lang"), {
      year: "numeric",
      month: "long",
      calendar: "gregory",
      timeZone: "UTC",
    });
    return (month) => format.format(Date.parse(month));
  } catch {
    return (month) => month; // the publisher's `lang` is no language code
  }
}

/** @type {WeakMap<Series, string[]>} */
const expanded = new WeakMap();

/** Every day of the series, in order. */
function seriesDays() {
  const days =
    expanded.get(series) ??
    series.runs.flatMap(([first, length]) => Array.from({ length }, (_, n) => after(first, n)));
  expanded.set(series, days);
  return days;
}

/** The days that are on the host, in order. */
function hostedDays() {
  return seriesDays().filter((date) => series.first <= date && date <= series.last);
}

/**
 * The days that can be played, the latest first.
 * @param {string} last
 */
function daysUpTo(last) {
  return hostedDays()
    .filter((date) => date <= last)
    .reverse();
}

/**
 * The day of the series before this date, or "" if it has none.
 * @param {string} date
 */
function dayBefore(date) {
  return seriesDays().findLast((day) => day < date) ?? "";
}

/**
 * Why a date cannot be played: it is not out yet, it is in a gap, or the series is over.
 * @param {string} date
 */
function absenceOf(date) {
  const days = seriesDays();
  /** @type {(key: string, day: string) => string} */
  const about = (key, day) => text(key, { date: dateText(day) });
  const last = days[days.length - 1];
  if (today() < days[0]) return about("first_on", series.first);
  if (days.includes(date) && date >= series.first) return about("not_out", date);
  if (last < date && last < today()) return `${about("no_puzzle", date)} ${about("ended", last)}`;
  const next = date >= today() && days.find((day) => day > date && day >= series.first);
  return about("no_puzzle", date) + (next ? " " + about("next_on", next) : "");
}
