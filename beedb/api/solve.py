"""Questions about one puzzle. It is named by a honeycomb, or by a date in a series."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from beedb.api.connection import Connection, Date, Letters
from beedb.errors import BeedbError, UsageError
from beedb.game.honeycomb import parse_honeycomb
from beedb.game.puzzle import DEFAULT_SERIES, Answer, Puzzle, parse_date
from beedb.phrases import as_list, listed
from beedb.terms import arg

if TYPE_CHECKING:
    from beedb.game.hints import Hints
    from beedb.game.ranks import Rank
    from beedb.read.hints import HintsLeft
    from beedb.read.profiles import Listing
    from beedb.read.snapshot import Snapshot
    from beedb.read.solve import Asked


class Solving(Connection):
    def solve(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str = DEFAULT_SERIES
    ) -> Puzzle:
        """The answers to any letters, or to the stored puzzle of a date."""
        with self._reading() as snapshot:
            return self._ask(snapshot, honeycomb, date, series).listed(snapshot, "", None, False)

    def answers(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str = DEFAULT_SERIES,
        starts: str = "",
        length: int | None = None,
        pangrams: bool = False,
        guesses: Iterable[str] = (),
        placed: bool = False,
    ) -> Listing:
        """The answers that pass these filters and are not among the guesses. `placed` adds the position."""
        from beedb.read.profiles import Listing, placing

        with self._reading() as snapshot:
            asked = self._ask(snapshot, honeycomb, date, series)
            puzzle = asked.solved(snapshot)
            some = asked.listed(snapshot, puzzle.alphabet.parse_letters(starts), length, pangrams)
            guesses = self._heeded(snapshot, puzzle, guesses)
            place = placing(snapshot, puzzle) if placed and date is None else None
        return Listing(puzzle, some.without(guesses).answers, place)

    def pangrams(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str = DEFAULT_SERIES
    ) -> list[Answer]:
        """The answers that use every letter."""
        return self.answers(honeycomb, date=date, series=series, pangrams=True).answers

    def hints(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str = DEFAULT_SERIES
    ) -> Hints:
        """The totals, the grid and the two-letter list of what `solve` finds."""
        return self.hints_left(honeycomb, date=date, series=series).hints

    def hints_left(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str = DEFAULT_SERIES,
        guesses: Iterable[str] = (),
        number: int = 1,
        step: int = 1,
    ) -> HintsLeft:
        """The hints for the answers that are not among the guesses, and a nudge, as `Game.nudge` gives."""
        from beedb.read.hints import hints_left

        with self._reading() as snapshot:
            asked = self._ask(snapshot, honeycomb, date, series)
            puzzle = asked.solved(snapshot)
            return hints_left(
                snapshot, asked, puzzle, self._heeded(snapshot, puzzle, guesses), (number, step)
            )

    def ranks(
        self, honeycomb: Letters | None = None, *, date: Date | None = None, series: str = DEFAULT_SERIES
    ) -> list[Rank]:
        """The score that each rank takes."""
        from beedb.read.ranks import ranks

        with self._reading() as snapshot:
            return ranks(snapshot, self._ask(snapshot, honeycomb, date, series))

    def _heeded(self, snapshot: Snapshot, puzzle: Puzzle, guesses: Iterable[str]) -> list[str]:
        """The guesses, after a warning of those that count for nothing."""
        if not (made := as_list(guesses)):
            return []
        from beedb.game.play import Game
        from beedb.read.bonus import bonus_words_of

        if rejected := Game(puzzle, made, bonus_words_of(snapshot, puzzle)).rejected:
            reasons = [f"{word} ({reason.lower()})" for word, reason in rejected.items()]
            self._warn_of(f"These guesses are no answers, and were not counted: {listed(reasons, 10)}.")
        return made

    def _ask(self, snapshot: Snapshot, honeycomb: Letters | None, date: Date | None, series: str) -> Asked:
        if date is not None and honeycomb is None:
            from beedb.read.series import require_days, series_named

            day = parse_date(date)
            return require_days(snapshot, series_named(snapshot, series), day, day)[0]
        if honeycomb is None or date is not None:
            but = "" if date is None else ", but not both"
            raise UsageError(f"Give a honeycomb, such as 'c ahiort', or a {arg('date')}{but}.")
        from beedb.read.solve import from_words

        parsed = parse_honeycomb(str(honeycomb), snapshot.alphabet, snapshot.rules.size)
        snapshot.require_words()
        if snapshot.totals == "stale":
            self._warn_of(snapshot.totals_problem)
        return from_words(snapshot, parsed)


def require_answers(puzzle: Puzzle) -> Puzzle:
    if not puzzle.answers:
        raise BeedbError(f"'{puzzle.honeycomb}' has no answers in this word list. Choose other letters.")
    return puzzle
