"""The public face of an open database."""

import datetime
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Self

from beedb.errors import UsageError
from beedb.hints import Hints, hints_for
from beedb.honeycomb import parse_honeycomb
from beedb.puzzle import DEFAULT_SERIES, Puzzle, parse_date
from beedb.read import answers, honeycombs, puzzles
from beedb.read.connection import Reader, default_path
from beedb.read.honeycombs import Filters, Totals
from beedb.read.snapshot import Snapshot


class Database:
    """A beedb file, open for reading. Each call sees the file as it is at that moment."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self._reader = Reader(default_path() if path is None else os.fspath(path))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._reader.close()

    def top(
        self, count: int = 10, filters: Filters | None = None, *, by: str = "score", bottom: bool = False
    ) -> list[Totals]:
        """The best honeycombs by `score`, `words` or `pangrams`, or with `bottom` the worst."""
        with self._reader.snapshot() as snapshot:
            return honeycombs.top(snapshot, count, filters or Filters(), by, bottom)

    def solve(
        self,
        honeycomb: str | None = None,
        *,
        date: datetime.date | str | None = None,
        series: str = DEFAULT_SERIES,
    ) -> Puzzle:
        """The answers to any seven letters, or to the stored puzzle of a date."""
        with self._reader.snapshot() as snapshot:
            if honeycomb is not None and date is None:
                parsed = parse_honeycomb(honeycomb, snapshot.alphabet)
                snapshot.require_words()
                return answers.solve(snapshot, parsed)
            if date is not None and honeycomb is None:
                return puzzles.puzzle_on(snapshot, series, parse_date(str(date)))
        raise UsageError("Give a honeycomb, such as 'c ahiort', or a --date, but not both.")

    def hints(
        self,
        honeycomb: str | None = None,
        *,
        date: datetime.date | str | None = None,
        series: str = DEFAULT_SERIES,
    ) -> Hints:
        """The totals, the grid and the two-letter list of what `solve` finds."""
        return hints_for(self.solve(honeycomb, date=date, series=series))


def open(path: str | os.PathLike[str] | None = None) -> Database:
    """Open a database, by default `BEEDB_DB` or `./bee.db`, and check that it is one."""
    database = Database(path)
    try:
        with database._reader.snapshot():
            return database
    except BaseException:
        database.close()
        raise


@contextmanager
def held_still(path: str) -> Iterator[tuple[Database, Snapshot]]:
    """For the commands: the public calls and the private queries, all on one state of the file."""
    with closing(Database(path)) as database, database._reader.snapshot() as snapshot:
        yield database, snapshot
