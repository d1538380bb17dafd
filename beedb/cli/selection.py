"""How a command is told which puzzle: a honeycomb, or a date in a series."""

import datetime
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import click

from beedb.api import held_still
from beedb.cli.base import PATH, F, a_date, database_path, options, series_option
from beedb.cli.output import warn
from beedb.errors import BeedbError, UsageError
from beedb.puzzle import DEFAULT_SERIES, Puzzle
from beedb.read.answers import answers_query, frozen_answers_query
from beedb.read.query import Query
from beedb.read.snapshot import Snapshot

date_options = options(
    click.option("--date", type=a_date, metavar="DATE", help="The stored puzzle of this day, or of 'today'."),
    series_option(f"The series that the date is in.  [default: {DEFAULT_SERIES}]", None),
)
puzzle_options = options(click.argument("letters", nargs=-1, metavar="[HONEYCOMB]"), date_options)


def guesses_option(text: str) -> Callable[[F], F]:
    return click.option("--guesses", type=PATH, metavar="FILE", help=text)


class Selection(NamedTuple):
    letters: Sequence[str]
    date: datetime.date | None
    series: str | None

    @contextmanager
    def opened(self) -> Iterator[tuple[Puzzle, Snapshot]]:
        if self.series is not None and self.date is None:
            raise UsageError("--series needs a --date, such as --date today.")
        if not self.letters and self.date is None:
            raise UsageError("Give a honeycomb, such as 'c ahiort', or a --date.")
        with held_still(database_path()) as (database, snapshot):
            text = " ".join(self.letters) if self.letters else None
            puzzle = database.solve(text, date=self.date, series=self.series or DEFAULT_SERIES)
            if self.date is None and snapshot.totals == "stale":
                warn(str(snapshot.totals_problem))
            yield puzzle, snapshot

    def puzzle(self) -> Puzzle:
        with self.opened() as (puzzle, _):
            return puzzle

    def playable_puzzle(self) -> Puzzle:
        puzzle = self.puzzle()
        if not puzzle.answers:
            raise BeedbError(f"'{puzzle.honeycomb}' has no answers in this word list. Choose other letters.")
        return puzzle

    def query(self, puzzle: Puzzle) -> Query:
        if self.date is None:
            return answers_query(puzzle.alphabet, puzzle.honeycomb)
        return frozen_answers_query(self.series or DEFAULT_SERIES, self.date)


def split_arguments(
    arguments: Sequence[str], date: datetime.date | None, series: str | None
) -> tuple[Selection, list[str]]:
    """Part the honeycomb from the words after it. A lone first letter is a center, with six to follow."""
    taken = 0 if date or not arguments else 2 if len(unicodedata.normalize("NFC", arguments[0])) == 1 else 1
    return Selection(arguments[:taken], date, series), " ".join(arguments[taken:]).replace(",", " ").split()
