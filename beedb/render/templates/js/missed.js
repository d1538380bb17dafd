// The words that the reader misses most. The record has only what was found, so this needs the days too.

const [MISSED_DAYS, MOST_MISSED] = [30, 20];

/** The latest days before today that the reader played, and that are still on the host. */
function pastDaysPlayed() {
  const record = wholeRecord();
  return daysUpTo(after(today(), -1))
    .filter((date) => wasPlayed(record.get(date) ?? UNPLAYED))
    .slice(0, MISSED_DAYS);
}

/**
 * @param {Game[]} games the latest first
 * @returns {{word: string, game: Game, missed: number, seen: number}[]}
 */
function mostMissed(games) {
  const words = new Map();
  // A day may have been given other letters since it was played.
  for (const game of games.filter((game) => game.found.length || game.bonus.length || game.hasGivenUp)) {
    const earned = new Set(game.earned);
    for (const word of game.points.keys()) {
      const row = words.get(word) ?? { word, game, missed: 0, seen: 0 };
      words.set(word, { ...row, missed: row.missed + (earned.has(word) ? 0 : 1), seen: row.seen + 1 });
    }
  }
  // Among equals, a word with fewer letters fits more honeycombs, and so will be back sooner.
  return [...words.values()]
    .filter((row) => row.missed)
    .sort((a, b) => b.missed - a.missed || a.seen - b.seen || new Set(a.word).size - new Set(b.word).size)
    .slice(0, MOST_MISSED);
}

/** @param {{word: string, game: Game, missed: number, seen: number}} row */
function missedRow({ word, game, missed, seen }) {
  const isExplained = game.definitionOf(word).definition || text("dictionary");
  const meaning = isExplained ? definitionView(game, word) : [make("b", game.spelled(word))];
  return make("li", make("p", ...meaning), make("small.soft", text("missed_times", { missed, seen })));
}

/** It writes nothing, so the reader can still score on those days. */
async function showMissed() {
  const view = having(make("div", make("p.loading", text("missed_loading"))), { "aria-live": "polite" });
  openPanel(text("missed_words"), view);
  const dates = pastDaysPlayed();
  const loads = await Promise.all(dates.map((date) => loadDay(date, WAIT_WITH_A_COPY_MS)));
  const games = loads.flatMap(({ puzzle }, n) => (puzzle ? [new Game(dates[n], puzzle)] : []));
  const rows = mostMissed(games);
  const isWhole = games.length === dates.length;
  fill(
    view,
    !isWhole && make("p.notice", text("missed_failed")),
    !isWhole && make("div.actions", button(text("retry"), showMissed)),
    rows.length > 0 && make("p.soft", text("missed_note", { count: games.length })),
    rows.length > 0 && make("ul.missed", ...rows.map(missedRow)),
    isWhole && !rows.length && make("p", text("missed_none")),
  );
}
