"""What the player's games add up to. An open game gives nothing away here."""

import datetime
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from beedb.errors import DatabaseError
from beedb.game.calendar import PlayedDays
from beedb.game.summary import Length, Month, Summary
from beedb.phrases import listed
from beedb.read.plan import plan_of, played_days
from beedb.read.snapshot import Snapshot
from beedb.terms import arg

# Conditions on `games`. They take :today, and :series, which is NULL for all.
IS_OPEN = """(
  NOT gave_up AND NOT (is_certain AND word_count = max_word_count) AND (series IS NULL OR date >= :today))"""
COUNTS = "(NOT is_drill AND (:series IS NULL OR series IS :series))"


@dataclass(frozen=True)
class PlayedGame:
    """A game of the history. A figure that needs the answers is None until they are known."""

    date: str
    series: str | None
    score: int
    max_score: int | None
    word_count: int
    rank: str | None
    letters: str | None
    center: str | None
    state: str  # open, finished, gave up, or over if its day is
    kind: str  # day, letters or drill


def today() -> str:
    return str(datetime.date.today())


def is_open(snapshot: Snapshot, game_id: int | None) -> bool:
    return bool(snapshot.value(f"SELECT {IS_OPEN} FROM games WHERE id = :id", id=game_id, today=today()))


def played_series(snapshot: Snapshot, given: str | None) -> str | None:
    """The series of this name, which must have games. None stands for all."""
    if given is None:
        return None
    names = snapshot.column("SELECT DISTINCT series FROM games WHERE series NOT NULL ORDER BY series")
    for name in (str(given), str(given).strip()):
        if name in names:
            return name
    remedy = f"Choose from: {listed(names)}." if names else f"Leave out {arg('series')}."
    raise DatabaseError(f"{snapshot.path} has no games in series '{given}'. {remedy}")


def played_games(snapshot: Snapshot, series: str | None = None, date: str | None = None) -> list[PlayedGame]:
    sql = f"""
        SELECT date, series, score, max_score, word_count, rank, letters, center,
          CASE WHEN {IS_OPEN} THEN 'open' WHEN word_count = max_word_count THEN 'finished'
               WHEN gave_up THEN 'gave up' ELSE 'over' END,
          CASE WHEN is_drill THEN 'drill' WHEN series IS NULL THEN 'letters' ELSE 'day' END
        FROM games WHERE (:series IS NULL OR series = :series) AND (:date IS NULL OR date = :date)
        ORDER BY date, id"""
    return [PlayedGame(*row) for row in snapshot.rows(sql, series=series, date=date, today=today())]


def summary(snapshot: Snapshot, series: str | None) -> Summary:
    scope = {"series": series, "today": today()}
    sql = f"""
        SELECT count(*) FILTER (WHERE {COUNTS}), count(*) FILTER (WHERE {COUNTS} AND {IS_OPEN}),
          count(*) FILTER (WHERE {COUNTS} AND NOT is_certain AND NOT {IS_OPEN}),
          count(*) FILTER (WHERE is_drill)
        FROM games"""
    ((game_count, open_count, uncertain_count, drill_count),) = snapshot.rows(sql, **scope)
    days = _days_played(snapshot, series)
    streak, best_streak = _streaks(days)
    return Summary(
        days_played=len(days),
        game_count=game_count,
        open_count=open_count,
        uncertain_count=uncertain_count,
        drill_count=drill_count,
        streak=streak,
        best_streak=best_streak,
        ranks=_ranks(snapshot, series),
        months=_months(snapshot, scope),
        lengths=_lengths(snapshot, scope),
    )


def _days_played(snapshot: Snapshot, series: str | None) -> dict[datetime.date, PlayedDays]:
    """Each date on which a word was found, in order, with the days on which that game's series is played."""
    sql = f"SELECT date(date), series FROM games WHERE {COUNTS} AND word_count > 0 ORDER BY date"
    rows = snapshot.rows(sql, series=series)
    plans = {name: played_days(plan_of(snapshot, name)) for name in {name for _, name in rows}}
    return {datetime.date.fromisoformat(date): plans[name] for date, name in rows if date}


def _streaks(days: Mapping[datetime.date, PlayedDays]) -> tuple[int, int]:
    """The present streak and the best. Today breaks none, and nor does a day that the series leaves out."""
    now, one_day = datetime.date.today(), datetime.timedelta(1)
    dates = [date for date in days if date <= now]
    if not dates:
        return 0, 0

    def has_gap(before: datetime.date, after: datetime.date) -> bool:
        return after - before > one_day and any(days[before].between(before + one_day, after - one_day))

    lengths = [1]
    for before, after in pairwise(dates):
        if has_gap(before, after):
            lengths.append(0)
        lengths[-1] += 1
    if has_gap(dates[-1], now):
        lengths.append(0)
    return lengths[-1], max(lengths)


def _ranks(snapshot: Snapshot, series: str | None) -> dict[str, int]:
    sql = f"""
        SELECT rank, count(*) FROM games JOIN beedb_ranks USING (rules, rank)
        WHERE {COUNTS} AND word_count > 0
        GROUP BY rank ORDER BY max(percent) DESC, rank"""
    return dict(snapshot.rows(sql, series=series))


def _months(snapshot: Snapshot, scope: Mapping[str, object]) -> list[Month]:
    sql = f"""
        SELECT substr(date, 1, 7), count(*), sum(score), sum(max_score),
          sum(pangram_count), sum(max_pangram_count)
        FROM games WHERE {COUNTS} AND NOT {IS_OPEN} AND max_score > 0
        GROUP BY 1 ORDER BY 1"""
    return [Month(*row) for row in snapshot.rows(sql, **scope)]


def _lengths(snapshot: Snapshot, scope: Mapping[str, object]) -> list[Length]:
    """Only games with certain answers count, as a guess at the rest may have gaps."""

    def by_length(table: str) -> Counter[int]:
        # Counting each word first follows the index, and saves a sort of all the rows.
        sql = f"""
            SELECT length(word), sum(times) FROM (
              SELECT word, count(*) AS times FROM {table}
              WHERE score > 0
                AND game_id NOT IN (SELECT id FROM games WHERE {IS_OPEN} OR NOT {COUNTS} OR NOT is_certain)
              GROUP BY word)
            GROUP BY 1"""
        return Counter(dict(snapshot.rows(sql, **scope)))

    missed = by_length("beedb_words_left")
    seen = missed + by_length("found_words")
    return [Length(length, seen[length], missed[length]) for length in sorted(seen)]
