// What the record adds up to. It holds all that this needs, so a republished site changes no figure.

/** A day in the first format does not know the day before it. Note it where a streak depends on it. */
function noteGaps() {
  const record = wholeRecord();
  const unlinked = [...record].filter(
    ([date, saved]) => saved.onTime && !saved.previous && !record.get(after(date, -1))?.onTime,
  );
  saveAll(unlinked.map(([date]) => [date, { previous: dayBefore(date) }]));
}

/**
 * A streak is a run of the series' days, each played on its own date.
 * @param {Map<string, Saved>} record
 */
function streaks(record) {
  let [last, length, best] = ["", 0, 0];
  for (const [date, saved] of record) {
    if (!saved.onTime) continue;
    length = last >= (saved.previous || after(date, -1)) ? length + 1 : 1;
    best = Math.max(best, length);
    last = date;
  }
  // Today breaks no streak until it is over, and nor does a day that has not reached the host.
  const due = seriesDays().findLast((date) => date < today() && date <= series.last) ?? after(today(), -1);
  return { streak: last >= due ? length : 0, best };
}

function showStatistics() {
  const record = wholeRecord();
  const played = [...record.values()].filter((day) => wordsOf(day).length > 0);
  const { streak, best } = streaks(record);
  const figures = [
    [text("played"), played.length],
    [text("streak"), streak],
    [text("best_streak"), best],
    [text("words"), played.reduce((sum, day) => sum + Math.max(day.count, day.scored.length), 0)],
    ...series.topRanks.map((name, place) => [name, played.filter((day) => day.toTop <= 1 - place).length]),
  ];
  openPanel(
    text("statistics"),
    make("dl.figures", ...figures.map(([name, n]) => make("div", make("dt", name), make("dd", n)))),
    make("p.soft.middle", text("streak_note")),
    make("div.actions", button(text("move"), showTransfer)),
  );
}
