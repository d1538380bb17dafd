"""Dated puzzles under one name."""

from __future__ import annotations

import builtins
import datetime
import os
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from beedb.api import PathName, path_list
from beedb.api.connection import Connection, Date
from beedb.api.solve import honeycomb_text
from beedb.errors import UsageError
from beedb.game.alphabet import ENGLISH
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle, optional_date, parse_date
from beedb.game.rulebook import DEFAULT_RULES
from beedb.phrases import listed
from beedb.read import series as read
from beedb.read.connection import look_ahead
from beedb.read.learn import Comparison, comparable_puzzles, compare, learned_edits
from beedb.read.review import Review, review
from beedb.read.series import Span as Span
from beedb.read.series import how_to_add_puzzles as how_to_add_puzzles
from beedb.sources.options import DATE_ORDERS as DATE_ORDERS
from beedb.terms import arg, call

if TYPE_CHECKING:
    from beedb.api.solve import Letters
    from beedb.game.assist import Assistance
    from beedb.generate.wishes import Wishes
    from beedb.read.top import Filters
    from beedb.write.results import Imported, Outcome, Refreshed

    Dated = Date | Puzzle | read.Day | Review
    Dates = Dated | Iterable[Dated]


class Series:
    """A series of a database. It need not have any days yet. `first` and `last` are inclusive."""

    def __init__(self, database: Connection, name: str | None) -> None:
        self._database = database
        self.name = DEFAULT_SERIES if name is None else name
        self._is_named = name is not None

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Series {self.name!r} of {self._database.path!r}>"

    def list(self, first: Date | None = None, last: Date | None = None) -> builtins.list[read.Day]:
        """The days, with their totals."""
        with self._database._reading() as snapshot:
            return read.calendar(snapshot, self.name, optional_date(first), optional_date(last)).days

    def puzzles(self, first: Date | None = None, last: Date | None = None) -> builtins.list[Puzzle]:
        """The days, with their answers."""
        with self._database._reading() as snapshot:
            return read.require_puzzles(snapshot, self.name, optional_date(first), optional_date(last))

    def review(self, first: Date | None = None, last: Date | None = None) -> builtins.list[Review]:
        """Each day's pangrams, ease, rarest answers, and offensive or sensitive words."""
        with self._database._reading() as snapshot:
            puzzles = read.require_puzzles(snapshot, self.name, optional_date(first), optional_date(last))
            return [review(snapshot, puzzle) for puzzle in puzzles]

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
        from beedb.sources.options import ReadOptions
        from beedb.sources.puzzles import read_puzzles
        from beedb.sources.settings import read_rules
        from beedb.write.series import import_puzzles

        if date_order not in (None, *DATE_ORDERS):
            raise UsageError(f"{arg('date_order', date_order)} is not a choice. Use dmy or mdy.")
        self._database._require_writable()
        alphabet = look_ahead(self._database.path, lambda snapshot: snapshot.alphabet)
        puzzles = read_puzzles(
            path_list(paths),
            alphabet or ENGLISH,
            read_rules(os.fspath(rules)),
            ReadOptions(encoding).encoding,
            date_order,
        )
        with self._database._writing(create=True) as transaction:
            done = import_puzzles(transaction, self.name, puzzles, replace)
        if lacking := [str(puzzle.date) for puzzle in puzzles if not puzzle.pangrams]:
            self._database._warn_of(
                f"No answer is a pangram on {listed(lacking)}. Check that the file has all the answers."
            )
        return done

    def save(self, date: Date, assistance: Assistance, *, replace: bool = False) -> Puzzle:
        """Store a day from its hints page, once the guesses fill it exactly."""
        from beedb.game.assist import unknown_warning
        from beedb.read.words import unknown_among
        from beedb.write.series import import_puzzles

        puzzle = assistance.puzzle().on(parse_date(date))
        with self._database._writing(create=True) as transaction:
            if unknown := unknown_among(transaction, puzzle.words):
                undo = call("series.remove", str(puzzle.date), series=self.name)
                self._database._warn_of(f"{unknown_warning(unknown)} If not, run {undo} to remove this day.")
            import_puzzles(transaction, self.name, [puzzle], replace)
        return puzzle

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
        from beedb.generate.schedule import seed_of
        from beedb.generate.wishes import as_wishes
        from beedb.write.generate import generate_days

        if days < 1:
            raise UsageError(f"{arg('days', days)} is too few days. Ask for 1 or more.")
        wishes = as_wishes(wishes, keywords)
        with self._database._writing() as transaction:
            puzzles, warnings = generate_days(
                transaction, self.name, optional_date(start), days, wishes, seed_of(seed)
            )
        self._database._warn_of(*warnings)
        return puzzles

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
        from beedb.write.generate import set_day

        with self._database._writing() as transaction:
            if not self._is_named and self.name not in (names := read.spans(transaction)):
                known = f" The database has: {listed(names)}." if names else ""
                raise UsageError(f"Use {arg('series')} to say which series the day is for.{known}")
            puzzle, warnings = set_day(
                transaction,
                self.name,
                parse_date(date),
                honeycomb_text(honeycomb),
                replace,
                force,
                keep_sensitive,
            )
        self._database._warn_of(*warnings)
        return puzzle

    def remove(self, dates: Dates) -> builtins.list[Puzzle]:
        """Remove days, and return their puzzles."""
        from beedb.write.series import remove_days

        with self._database._writing() as transaction:
            return remove_days(transaction, self.name, _dates(dates))

    def refresh(
        self, dates: Dates = (), *, keep_sensitive: bool | None = None, dry_run: bool = False
    ) -> Refreshed:
        """Take the answers of these days, or else of those after today, from the word list again.

        By default, `keep_sensitive` stays as it was for each day.
        """
        from beedb.write.generate import refresh_days

        with self._database._writing(dry_run) as transaction:
            return refresh_days(transaction, self.name, _dates(dates), keep_sensitive)

    def compare(self, first: Date | None = None, last: Date | None = None) -> Comparison:
        """Measure the word list against these days' answers."""
        with self._database._reading() as snapshot:
            puzzles = comparable_puzzles(snapshot, self.name, optional_date(first), optional_date(last))
            return compare(snapshot, puzzles)

    def learn(
        self,
        first: Date | None = None,
        last: Date | None = None,
        *,
        undo: bool = False,
        dry_run: bool = False,
    ) -> Outcome:
        """Edit the word list to agree with these days, in the place of all that was learned before."""
        from beedb.write.words import replace_learned

        with self._database._writing(dry_run) as transaction:
            if undo:
                return replace_learned(transaction, [])
            puzzles = comparable_puzzles(transaction, self.name, optional_date(first), optional_date(last))
            edits = learned_edits(transaction, self.name, puzzles)
            return replace(replace_learned(transaction, edits), days=len(puzzles))


def _dates(given: Any) -> list[datetime.date]:
    """Of dates, or of results that have one."""

    def date_of(item: Any) -> Any:
        return item if isinstance(item, datetime.date) else getattr(item, "date", item)

    dates = date_of(given)
    return [
        parse_date(date_of(item))
        for item in ([dates] if isinstance(dates, str | datetime.date | None) else dates)
    ]
