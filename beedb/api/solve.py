"""Questions about one puzzle. It is named by a honeycomb, a date in a series, or an earlier result."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from beedb import api
from beedb.api.arguments import Date
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, UsageError
from beedb.game.hints import Hints
from beedb.game.honeycomb import Honeycomb, parse_honeycomb
from beedb.game.puzzle import Puzzle
from beedb.phrases import as_list
from beedb.read.snapshot import Snapshot
from beedb.read.solve import GivenPuzzle, PuzzleQuery, from_words
from beedb.terms import arg

if TYPE_CHECKING:
    from beedb.api.arguments import Letters
    from beedb.game.ranks import Rank


def solve(file: OpenFile, honeycomb: Letters | None, date: Date | None, series: str | None) -> Puzzle:
    with file.reading() as snapshot:
        return find(file, snapshot, honeycomb, date, series).filtered()


def hints(file: OpenFile, honeycomb: Letters | None, date: Date | None, series: str | None) -> Hints:
    with file.reading() as snapshot:
        found = find(file, snapshot, honeycomb, date, series)
        return found.hints(found.puzzle(), [])


def ranks(file: OpenFile, honeycomb: Letters | None, date: Date | None, series: str | None) -> list[Rank]:
    with file.reading() as snapshot:
        return find(file, snapshot, honeycomb, date, series).ranks()


def find(
    file: OpenFile, snapshot: Snapshot, honeycomb: Letters | None, date: Date | None, series: str | None
) -> PuzzleQuery | GivenPuzzle:
    """The puzzle that a call's arguments name."""
    if honeycomb is None:
        if date is None:
            raise UsageError(f"Give a honeycomb, such as 'c ahiort', or a {arg('date')}.")
        return api.days.day_on(snapshot, date, series)
    if date is not None:
        raise UsageError(f"Give a honeycomb, such as 'c ahiort', or a {arg('date')}, but not both.")

    puzzle = getattr(honeycomb, "puzzle", honeycomb)  # a `Game` and a `Listing` have one
    if getattr(honeycomb, "date", None) and not isinstance(puzzle, Puzzle):
        letters = honeycomb_of(honeycomb)
        if letters:
            return api.days.stored_day(snapshot, honeycomb, letters, series)
    if series is not None:
        raise UsageError(
            f"{arg('series')} only says where to look for a date. "
            f"Leave it out, or give a {arg('date')} in place of the honeycomb."
        )
    if isinstance(puzzle, Puzzle):
        return GivenPuzzle(puzzle)

    parsed = parse_honeycomb(honeycomb_text(honeycomb), snapshot.alphabet, snapshot.rules.size)
    snapshot.require_words()
    if snapshot.totals == "stale":
        file.warn(snapshot.totals_problem)
    return from_words(snapshot, parsed)


def checked_guesses(file: OpenFile, snapshot: Snapshot, puzzle: Puzzle, guesses: Iterable[str]) -> list[str]:
    """The guesses, after a warning of those that count for nothing."""
    made = as_list(guesses)
    if made:
        file.warn(api.check.rejected_warning(snapshot, puzzle, made))
    return made


def honeycomb_of(result: object) -> Honeycomb | None:
    """The honeycomb of any result that has one, such as a row of SQL with `letters` and `center`."""
    holder = getattr(result, "honeycomb", result)
    letters, center = getattr(holder, "letters", None), getattr(holder, "center", None)
    if isinstance(letters, str) and isinstance(center, str):
        return Honeycomb(letters, center)
    return None


def honeycomb_text(given: object) -> str:
    if honeycomb := honeycomb_of(given):
        return str(honeycomb)
    if type(given).__str__ is object.__str__:  # it has no text of its own
        raise UsageError(
            f"This {type(given).__name__} is not a honeycomb. "
            "Use text such as 'c ahiort', a Puzzle, or one result that has `letters` and a `center`."
        )
    return str(given)


def require_answers(puzzle: Puzzle) -> Puzzle:
    if not puzzle.answers:
        raise BeedbError(f"'{puzzle.honeycomb}' has no answers in this word list. Choose other letters.")
    return puzzle
