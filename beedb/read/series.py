"""Questions about dated puzzles and their series."""

import datetime
from dataclasses import dataclass
from functools import cache
from typing import Any

from beedb.errors import DatabaseError, UsageError
from beedb.game.alphabet import Alphabet
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle, parse_date
from beedb.phrases import listed
from beedb.read.plan import plan_of, planned_series, played_days
from beedb.read.snapshot import Snapshot
from beedb.read.solve import PuzzleQuery, from_series
from beedb.terms import arg, call


@dataclass(frozen=True)
class Day:
    """One day of a series, with its totals: a row of the table `puzzles`."""

    series: str
    date: str
    letters: str
    center: str
    score: int
    word_count: int
    pangram_count: int

    @classmethod
    def of(cls, series: str, puzzle: Puzzle) -> "Day":
        return cls(
            series, str(puzzle.date), *puzzle.honeycomb, puzzle.score, len(puzzle), len(puzzle.pangrams)
        )


@dataclass(frozen=True)
class Span:
    days: int
    first: datetime.date
    last: datetime.date


@dataclass(frozen=True)
class Calendar:
    """Some stored days, and when each series starts and ends."""

    days: list[Day]
    spans: dict[str, Span]  # of each series, whatever days were asked for
    gaps: dict[str, int]  # how many of the played days within its span each lacks


def _stored_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except (TypeError, ValueError):
        raise DatabaseError(
            f"A row of puzzles has the date {text!r}. Correct it to YYYY-MM-DD with SQL."
        ) from None


def spans(snapshot: Snapshot) -> dict[str, Span]:
    rows = snapshot.rows(
        "SELECT series, count(*), min(date), max(date) FROM puzzles GROUP BY series ORDER BY series"
    )
    return {series: Span(days, *map(_stored_date, ends)) for series, days, *ends in rows}


def series_names(snapshot: Snapshot) -> list[str]:
    """The series that have days or, if none has, those that have a plan."""
    return snapshot.column("SELECT DISTINCT series FROM puzzles ORDER BY series") or planned_series(snapshot)


def own_series(snapshot: Snapshot) -> list[str]:
    """Every series but the published game's. That is the default one, unless beedb has generated it."""
    return sorted(set(series_names(snapshot)) - {DEFAULT_SERIES} | set(planned_series(snapshot)))


def series_named(snapshot: Snapshot, given: str | None) -> str:
    """The series that a name means. With no name, that is the file's only series, or else the default.

    Spaces around a name are dropped, unless the file already has a series with just those spaces.
    """
    if given is None:
        names = series_names(snapshot)
        return names[0] if len(names) == 1 else DEFAULT_SERIES
    given = str(given)  # it may be a `Series`
    if given != given.strip() and given in spans(snapshot):
        return given
    return given.strip()


def existing_series(snapshot: Snapshot, given: str | None) -> str:
    """The series that is named, or else the only one. It must have days."""
    if given is None:
        given = only_series(snapshot)
    require_series(snapshot, given)
    return given


def only_series(snapshot: Snapshot) -> str:
    """The file's one series, for a call that names none and has no default."""
    names = series_names(snapshot)
    if not names:
        raise DatabaseError(f"{snapshot.path} has no puzzles yet. {how_to_add_puzzles()}")
    if len(names) > 1:
        raise UsageError(f"Use {arg('series')} to say which series. The database has: {listed(names)}.")
    return names[0]


def how_to_add_puzzles() -> str:
    return f"Run {call('series.generate')} or {call('series.import_')} to add some."


def require_series(snapshot: Snapshot, series: str) -> Span:
    found = spans(snapshot)
    if series in found:
        return found[series]
    problem = f"{snapshot.path} has no puzzles in series '{series}'"
    if series == DEFAULT_SERIES:
        problem += ", which is the default"
    if not found:
        raise DatabaseError(f"{problem}. {how_to_add_puzzles()}")
    raise DatabaseError(f"{problem}. Use {arg('series')} to choose from: {listed(found)}.")


def _bounds(first: datetime.date | None, last: datetime.date | None) -> dict[str, str]:
    return {"first": str(first or datetime.date.min), "last": str(last or datetime.date.max)}


def days_between(
    snapshot: Snapshot,
    series: str | None,
    first: datetime.date | None = None,
    last: datetime.date | None = None,
    word: str | None = None,
) -> list[Day]:
    """The days of one series, or of all. With a word, only those that have it as an answer."""
    sql = """
        SELECT series, date, letters, center, score, word_count, pangram_count FROM puzzles
        WHERE series = coalesce(:series, series) AND date BETWEEN :first AND :last
          AND (:word IS NULL
               OR (series, date) IN (SELECT series, date FROM puzzle_answers WHERE word = :word))
        ORDER BY series, date"""
    if word is not None:
        word = snapshot.alphabet.normalise(word.strip())
    return [Day(*row) for row in snapshot.rows(sql, series=series, word=word, **_bounds(first, last))]


def calendar(
    snapshot: Snapshot, series: str | None, first: datetime.date | None, last: datetime.date | None
) -> Calendar:
    if series is None:
        found = spans(snapshot)
    else:
        found = {series: require_series(snapshot, series)}
    return Calendar(days_between(snapshot, series, first, last), found, gaps(snapshot, found))


def gaps(snapshot: Snapshot, found: dict[str, Span]) -> dict[str, int]:
    """How many days each series lacks between its first and its last, among those that are played."""
    return {series: len(gaps_from(snapshot, series, span.first)) for series, span in found.items()}


def gaps_from(snapshot: Snapshot, series: str, first: datetime.date) -> list[datetime.date]:
    stored = set(snapshot.column("SELECT date FROM puzzles WHERE series = :series", series=series))
    if not stored:
        return []
    ends = max(first, _stored_date(min(stored))), _stored_date(max(stored))
    return [date for date in played_days(plan_of(snapshot, series)).between(*ends) if str(date) not in stored]


def honeycombs_of(snapshot: Snapshot, series: str) -> dict[datetime.date, Honeycomb]:
    days = days_between(snapshot, series)
    return {_stored_date(day.date): Honeycomb(day.letters, day.center) for day in days}


def _queries_between(
    snapshot: Snapshot, series: str, first: datetime.date | None, last: datetime.date | None
) -> list[PuzzleQuery]:
    sql = """
        SELECT date, letters, center, rules, alphabet, keeps_sensitive
        FROM puzzles LEFT JOIN beedb_fitted_days USING (series, date)
        WHERE series = :series AND date BETWEEN :first AND :last
        ORDER BY date"""
    alphabets = cache(Alphabet)
    found = []
    for day, letters, center, rules, name, keeps in snapshot.rows(sql, series=series, **_bounds(first, last)):
        alphabet = alphabets(name, snapshot.alphabet.joins_hyphens)
        blank = Puzzle(
            Honeycomb(letters, center), (), snapshot.require_rules(rules), alphabet, _stored_date(day)
        )
        if keeps is not None:
            blank.keeps_sensitive = bool(keeps)
        found.append(from_series(snapshot, series, blank))
    return found


def puzzles_between(
    snapshot: Snapshot, series: str, first: datetime.date | None = None, last: datetime.date | None = None
) -> list[Puzzle]:
    return [query.puzzle() for query in _queries_between(snapshot, series, first, last)]


def require_puzzles(
    snapshot: Snapshot, series: str, first: datetime.date | None, last: datetime.date | None
) -> list[Puzzle]:
    """The puzzles between two dates. It is an error if there are none."""
    return [query.puzzle() for query in require_days(snapshot, series, first, last)]


def require_days(
    snapshot: Snapshot, series: str, first: datetime.date | None, last: datetime.date | None
) -> list[PuzzleQuery]:
    if found := _queries_between(snapshot, series, first, last):
        return found
    span = require_series(snapshot, series)
    when = f"on {first}"
    if first != last:
        when = f"from {first or 'its start'} to {last or 'its end'}"
    raise DatabaseError(
        f"Series '{series}' has no puzzle {when}. It runs from {span.first} to {span.last}. "
        f"Run {call('series.list', series=series)} to see its days."
    )


def stored_day(snapshot: Snapshot, result: Any, honeycomb: Honeycomb, series: str | None) -> PuzzleQuery:
    """The day that a result with a `date` is about. A `Review` does not name its series, but has a score."""
    sql = """
        SELECT series FROM puzzles
        WHERE date = :date AND letters = :letters AND center = :center AND series = coalesce(:series, series)
        ORDER BY series"""
    date = parse_date(result.date)
    series = getattr(result, "series", series and series_named(snapshot, series))
    names = snapshot.column(sql, date=str(date), series=series, **honeycomb._asdict())
    days = [require_days(snapshot, name, date, date)[0] for name in names]
    if not days:
        raise DatabaseError(
            f"{snapshot.path} has no stored puzzle '{honeycomb}' on {date}. "
            f"Use the text '{honeycomb}' to get its answers from the word list."
        )
    solved = [(day, day.puzzle()) for day in days]
    score = getattr(result, "score", None)
    solved = [(day, puzzle) for day, puzzle in solved if puzzle.score == score] or solved
    if len({puzzle for _, puzzle in solved}) > 1:
        raise UsageError(
            f"The series {listed(names)} have '{honeycomb}' on {date}, with different answers. "
            f"Use {arg('date')} and {arg('series')} to choose one."
        )
    return solved[0][0]


def puzzle_before(snapshot: Snapshot, series: str, date: datetime.date) -> Puzzle | None:
    sql = "SELECT max(date) FROM puzzles WHERE series = :series AND date < :date"
    earlier = snapshot.value(sql, series=series, date=str(date))
    return puzzle_on(snapshot, series, _stored_date(earlier)) if earlier else None


def puzzle_on(snapshot: Snapshot, series: str, date: datetime.date) -> Puzzle:
    return require_puzzles(snapshot, series, date, date)[0]
