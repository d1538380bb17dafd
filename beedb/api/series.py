"""Dated puzzles under one name."""

from __future__ import annotations

import builtins
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from beedb import api
from beedb.api.arguments import Date, PathName
from beedb.api.days import series_name
from beedb.api.transactions import OpenFile
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle, optional_date
from beedb.game.rulebook import DEFAULT_RULES
from beedb.read import series as read
from beedb.read.learn import Comparison, comparable_puzzles, compare
from beedb.read.review import Review, review
from beedb.read.series import Span as Span
from beedb.read.series import how_to_add_puzzles as how_to_add_puzzles
from beedb.sources.options import DATE_ORDERS as DATE_ORDERS

if TYPE_CHECKING:
    from beedb.api.arguments import Dates, Letters
    from beedb.game.assist import Assistance
    from beedb.generate.wishes import Wishes
    from beedb.read.top import Filters
    from beedb.write.results import Imported, Outcome, Refreshed


class Series:
    """A series of a database. It need not have any days yet. `first` and `last` are inclusive."""

    def __init__(self, file: OpenFile, name: str | None) -> None:
        self._file = file
        self.name = DEFAULT_SERIES if name is None else series_name(file, name)
        self._is_named = name is not None

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Series {self.name!r} of {self._file.path!r}>"

    def list(self, first: Date | None = None, last: Date | None = None) -> builtins.list[read.Day]:
        """The days, with their totals."""
        with self._file.reading() as snapshot:
            return read.calendar(snapshot, self.name, optional_date(first), optional_date(last)).days

    def puzzles(self, first: Date | None = None, last: Date | None = None) -> builtins.list[Puzzle]:
        """The days, with their answers."""
        with self._file.reading() as snapshot:
            return read.require_puzzles(snapshot, self.name, optional_date(first), optional_date(last))

    def review(self, first: Date | None = None, last: Date | None = None) -> builtins.list[Review]:
        """Each day's pangrams, ease, rarest answers, and offensive or sensitive words."""
        with self._file.reading() as snapshot:
            puzzles = read.require_puzzles(snapshot, self.name, optional_date(first), optional_date(last))
            return [review(snapshot, puzzle) for puzzle in puzzles]

    def compare(self, first: Date | None = None, last: Date | None = None) -> Comparison:
        """Measure the word list against these days' answers."""
        with self._file.reading() as snapshot:
            puzzles = comparable_puzzles(snapshot, self.name, optional_date(first), optional_date(last))
            return compare(snapshot, puzzles)

    def import_(
        self,
        paths: PathName | Iterable[PathName],
        *,
        replace: bool = False,
        encoding: str | None = None,
        date_order: str | None = None,
        rules: PathName = DEFAULT_RULES,
    ) -> Imported:
        """Store the published puzzles in these files or folders. A day that differs needs `replace`."""
        return api.importing.import_(self._file, self.name, paths, replace, encoding, date_order, rules)

    def save(self, date: Date, assistance: Assistance, *, replace: bool = False) -> Puzzle:
        """Store a day from its hints page, once the guesses fill it exactly."""
        return api.importing.save(self._file, self.name, date, assistance, replace)

    def generate(
        self,
        days: int,
        wishes: Wishes | Filters | None = None,
        *,
        start: Date | None = None,
        seed: str | int | None = None,
        **keywords: Any,
    ) -> builtins.list[Puzzle]:
        """Store a puzzle for each day: from `start`, else from the day after the last, else from today.

        The keywords are those of `Database.pick`.
        """
        return api.scheduling.generate(self._file, self.name, days, wishes, start, seed, keywords)

    def set(
        self,
        date: Date,
        honeycomb: Letters,
        *,
        replace: bool = False,
        force: bool = False,
        keep_sensitive: bool | None = None,
    ) -> Puzzle:
        """Give a day this honeycomb, with its answers from the word list.

        `force` allows letters that the series has used, and a honeycomb whose pangrams are all barred.
        By default, `keep_sensitive` is as it was for the day that is replaced.
        """
        return api.scheduling.set_(
            self._file, self.name, self._is_named, date, honeycomb, replace, force, keep_sensitive
        )

    def remove(self, dates: Dates) -> builtins.list[Puzzle]:
        """Remove days, and return their puzzles."""
        return api.scheduling.remove(self._file, self.name, dates)

    def refresh(
        self, dates: Dates = (), *, keep_sensitive: bool | None = None, dry_run: bool = False
    ) -> Refreshed:
        """Take the answers of these days, or else of those after today, from the word list again.

        By default, `keep_sensitive` stays as it was for each day.
        """
        return api.scheduling.refresh(self._file, self.name, dates, keep_sensitive, dry_run)

    def learn(
        self,
        first: Date | None = None,
        last: Date | None = None,
        *,
        undo: bool = False,
        dry_run: bool = False,
    ) -> Outcome:
        """Edit the word list to agree with these days, in the place of all that was learned before."""
        return api.editing.learn(self._file, self.name, first, last, undo, dry_run)
