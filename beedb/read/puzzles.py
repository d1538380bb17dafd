"""Questions about dated puzzles and their series."""

import datetime
from typing import NamedTuple

from beedb.alphabet import Alphabet
from beedb.errors import DatabaseError
from beedb.honeycomb import Honeycomb
from beedb.phrases import listed
from beedb.puzzle import Puzzle
from beedb.read.answers import answers_of, frozen_answers_query
from beedb.read.snapshot import Snapshot
from beedb.rules import rules_named


class Day(NamedTuple):
    """A row of `puzzles`."""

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


class Span(NamedTuple):
    days: int
    first: datetime.date
    last: datetime.date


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


def require_series(snapshot: Snapshot, series: str) -> Span:
    found = spans(snapshot)
    if series not in found:
        remedy = (
            f"Choose from {listed(found)} with --series."
            if found
            else "Add some with 'beedb archive import' or 'beedb generate --days'."
        )
        raise DatabaseError(f"{snapshot.path} has no puzzles in series '{series}'. {remedy}")
    return found[series]


def _bounds(first: datetime.date | None, last: datetime.date | None) -> dict[str, str]:
    return {"first": str(first or datetime.date.min), "last": str(last or datetime.date.max)}


def days_between(
    snapshot: Snapshot,
    series: str | None,
    first: datetime.date | None = None,
    last: datetime.date | None = None,
) -> list[Day]:
    """The days of one series, or of all."""
    sql = f"""
        SELECT {", ".join(Day._fields)} FROM puzzles
        WHERE series = coalesce(:series, series) AND date BETWEEN :first AND :last
        ORDER BY series, date"""
    return [Day(*row) for row in snapshot.rows(sql, series=series, **_bounds(first, last))]


def calendar_of(snapshot: Snapshot, series: str) -> dict[datetime.date, Honeycomb]:
    days = days_between(snapshot, series)
    return {_stored_date(day.date): Honeycomb(day.letters, day.center) for day in days}


def puzzles_between(
    snapshot: Snapshot, series: str, first: datetime.date | None = None, last: datetime.date | None = None
) -> list[Puzzle]:
    sql = """
        SELECT date, letters, center, rules, alphabet FROM puzzles
        WHERE series = :series AND date BETWEEN :first AND :last
        ORDER BY date"""
    found = []
    for day, letters, center, rules, alphabet in snapshot.rows(sql, series=series, **_bounds(first, last)):
        date = _stored_date(day)
        answers = answers_of(snapshot, frozen_answers_query(series, date))
        found.append(
            Puzzle(Honeycomb(letters, center), answers, rules_named(rules), Alphabet(alphabet), date)
        )
    return found


def require_puzzles(
    snapshot: Snapshot, series: str, first: datetime.date | None, last: datetime.date | None
) -> list[Puzzle]:
    """As `puzzles_between`, for someone who expects to find some."""
    if found := puzzles_between(snapshot, series, first, last):
        return found
    span = require_series(snapshot, series)
    when = f"on {first}" if first == last else f"from {first or 'its start'} to {last or 'its end'}"
    raise DatabaseError(
        f"Series '{series}' has no puzzle {when}. It runs from {span.first} to {span.last}; "
        "'beedb archive list' shows its days."
    )


def puzzle_on(snapshot: Snapshot, series: str, date: datetime.date) -> Puzzle:
    return require_puzzles(snapshot, series, date, date)[0]
