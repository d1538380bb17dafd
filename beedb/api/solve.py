"""Questions about one puzzle. It is named by a honeycomb, a date in a series, or an earlier result."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from beedb.api.connection import Connection, Date
from beedb.errors import BeedbError, UsageError
from beedb.game.honeycomb import Honeycomb, parse_honeycomb
from beedb.game.puzzle import DEFAULT_SERIES, Answer, Puzzle, parse_date
from beedb.phrases import as_list, listed
from beedb.terms import arg

if TYPE_CHECKING:
    from beedb.game.clues import Clue
    from beedb.game.hints import Hints
    from beedb.game.ranks import Rank
    from beedb.read.profiles import HintsLeft, Listing, Profile
    from beedb.read.review import Review
    from beedb.read.series import Day
    from beedb.read.snapshot import Snapshot
    from beedb.read.solve import GivenPuzzle, PuzzleQuery
    from beedb.read.top import Totals

    Letters = str | Honeycomb | Puzzle | Totals | Profile | Hints | Day | Review


class Solving(Connection):
    def solve(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str | None = None
    ) -> Puzzle:
        """The answers to any letters, or to the stored puzzle of a date."""
        with self._reading() as snapshot:
            return self._find(snapshot, honeycomb, date, series).filtered()

    def answers(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        starts: str = "",
        length: int | None = None,
        pangrams: bool = False,
        guesses: Iterable[str] = (),
        placed: bool = False,
        define: bool = False,
    ) -> Listing:
        """The answers that pass these filters and are not among the guesses.

        `placed` adds the position, and `define` the definitions.
        """
        from beedb.read.definitions import meanings_of
        from beedb.read.profiles import Listing, placing

        with self._reading() as snapshot:
            found = self._find(snapshot, honeycomb, date, series)
            puzzle = found.puzzle()
            some = found.filtered(puzzle.alphabet.parse_letters(starts), length, pangrams)
            guesses = self._checked_guesses(snapshot, puzzle, guesses)
            place = placing(snapshot, puzzle) if placed and puzzle.date is None else None
            left = some.without(guesses)
            return Listing(puzzle, left.answers, place, meanings_of(snapshot, left.words if define else ()))

    def pangrams(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str | None = None
    ) -> list[Answer]:
        """The answers that use every letter."""
        return self.answers(honeycomb, date=date, series=series, pangrams=True).answers

    def hints(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str | None = None
    ) -> Hints:
        """The totals, the grid and the two-letter list of what `solve` finds."""
        with self._reading() as snapshot:
            found = self._find(snapshot, honeycomb, date, series)
            return found.hints(found.puzzle(), [])

    def hints_left(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        guesses: Iterable[str] = (),
        number: int = 1,
        step: int = 1,
    ) -> HintsLeft:
        """The hints for the answers that are not among the guesses, and a nudge, as `Game.nudge` gives."""
        from beedb.game.nudges import nudge_for
        from beedb.read.profiles import HintsLeft

        with self._reading() as snapshot:
            found = self._find(snapshot, honeycomb, date, series)
            puzzle = found.puzzle()
            guesses = self._checked_guesses(snapshot, puzzle, guesses)
            nudge = nudge_for(puzzle.without(guesses).words, number, step)
            return HintsLeft(found.hints(puzzle, guesses), nudge, puzzle.alphabet)

    def clue(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        guesses: Iterable[str] = (),
        number: int = 1,
    ) -> Clue | None:
        """A clue to an answer that is not among the guesses, as `Game.clue` gives."""
        from beedb.game.clues import clue_for
        from beedb.read.definitions import definitions_of

        with self._reading() as snapshot:
            puzzle = self._find(snapshot, honeycomb, date, series).puzzle()
            left = puzzle.without(self._checked_guesses(snapshot, puzzle, guesses)).words
            return clue_for(left, definitions_of(snapshot, left), puzzle.alphabet, number)

    def ranks(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str | None = None
    ) -> list[Rank]:
        """The score that a player needs for each rank."""
        with self._reading() as snapshot:
            return self._find(snapshot, honeycomb, date, series).ranks()

    def _checked_guesses(self, snapshot: Snapshot, puzzle: Puzzle, guesses: Iterable[str]) -> list[str]:
        """The guesses, after a warning of those that count for nothing."""
        if not (made := as_list(guesses)):
            return []
        from beedb.game.play import Game
        from beedb.read.bonus import bonus_words_of

        if rejected := Game(puzzle, made, bonus_words_of(snapshot, puzzle)).rejected:
            reasons = [f"{word} ({reason.lower()})" for word, reason in rejected.items()]
            self._warn_of(f"These guesses are not answers, so they were not counted: {listed(reasons, 10)}.")
        return made

    def _find(
        self, snapshot: Snapshot, honeycomb: Letters | None, date: Date | None, series: str | None
    ) -> PuzzleQuery | GivenPuzzle:
        if date is not None and honeycomb is None:
            from beedb.read.series import require_days, series_named

            day = parse_date(date)
            name = series_named(snapshot, DEFAULT_SERIES if series is None else series)
            return require_days(snapshot, name, day, day)[0]
        if honeycomb is None or date is not None:
            but = "" if date is None else ", but not both"
            raise UsageError(f"Give a honeycomb, such as 'c ahiort', or a {arg('date')}{but}.")
        from beedb.read.solve import GivenPuzzle, from_words

        puzzle = getattr(honeycomb, "puzzle", honeycomb)  # a `Game` and a `Listing` have one
        dated = honeycomb_of(honeycomb) if getattr(honeycomb, "date", None) else None
        if dated and not isinstance(puzzle, Puzzle):
            from beedb.read.series import stored_day

            return stored_day(snapshot, honeycomb, dated, series)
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
            self._warn_of(snapshot.totals_problem)
        return from_words(snapshot, parsed)


def honeycomb_of(result: object) -> Honeycomb | None:
    """That of any result that has one, such as a row of SQL with the columns `letters` and `center`."""
    holder = getattr(result, "honeycomb", result)
    letters, center = getattr(holder, "letters", None), getattr(holder, "center", None)
    return Honeycomb(letters, center) if isinstance(letters, str) and isinstance(center, str) else None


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
