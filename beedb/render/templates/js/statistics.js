// What the record adds up to. It holds all that this needs, so a republished site changes no figure.

function daysOnTime() {
  return [...wholeRecord()].filter(([, saved]) => saved.onTime);
}

/** Note in the record what the host's calendar means for a streak, before the calendar can change. */
function noteGaps() {
  const onTime = new Map(daysOnTime());
  // A day in the first format does not know the day before it.
  const unlinked = [...onTime].filter(([date, saved]) => !saved.previous && !onTime.has(after(date, -1)));
  saveAll(unlinked.map(([date]) => [date, { previous: dayBefore(date) }]));
  const prolonged = [...onTime].filter(([date, saved]) => reachOf(date, saved) > (saved.waitedUntil || date));
  saveAll(prolonged.map(([date, saved]) => [date, { waitedUntil: reachOf(date, saved) }]));

  // A day that reaches the host late must not end the streak of a reader who came for it.
  const last = [...onTime].pop();
  if (last && reachOf(...last) < today() && reachOf(...last) >= dueBefore(after(today(), 1)))
    save(last[0], { waitedUntil: today() });
}

/** The reader came for today's puzzle, and did not get it. What that means has to wait for the host's calendar. */
function noteFailure() {
  const last = daysOnTime().pop();
  if (last && last[0] < today()) save(last[0], { failedOn: [today()] });
}

/**
 * The last date for which a played day keeps a streak going.
 * @param {string} date
 * @param {Saved} saved
 */
function reachOf(date, saved) {
  let reach = saved.waitedUntil || date;
  for (const day of saved.failedOn) if (day > reach && reach >= dueBefore(day)) reach = day;
  return reach;
}

/**
 * The last day that a reader could have played before this date. If the calendar has none, any day could be one.
 * @param {string} date
 */
function dueBefore(date) {
  return seriesDays().findLast((day) => day < date && day <= series.last) ?? after(date, -1);
}

/**
 * A streak is a run of the series' days, each played on its own date.
 * @param {Map<string, Saved>} record
 */
function streaks(record) {
  let [reach, length, best] = ["", 0, 0];
  for (const [date, saved] of record) {
    if (!saved.onTime) continue;
    length = reach >= (saved.previous || after(date, -1)) ? length + 1 : 1;
    best = Math.max(best, length);
    reach = reachOf(date, saved);
  }
  // Today breaks no streak until it is over.
  return { streak: reach >= dueBefore(today()) ? length : 0, best };
}

function showStatistics() {
  const record = wholeRecord();
  const played = [...record.values()].filter((day) => wordsOf(day).length > 0);
  const { streak, best } = streaks(record);
  const figures = [
    [text("played"), played.length],
    [text("streak"), streak],
    [text("best_streak"), best],
    [text("words"), played.reduce((sum, day) => sum + scoredCount(day), 0)],
    ...series.topRanks.map((name, place) => [name, played.filter((day) => day.toTop <= 1 - place).length]),
  ];
  openPanel(
    text("statistics"),
    make("dl.figures", ...figures.map(([name, n]) => make("div", make("dt", name), make("dd", n)))),
    make("p.soft.middle", text("streak_note")),
    make("div.actions", button(text("move"), showTransfer), button(text("missed_words"), showMissed)),
  );
  if (played.length) askToPersist();
}
