"""Opening the file. A reader never creates or changes it."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

from beedb.errors import NoDatabase, UsageError
from beedb.read import faults
from beedb.read.formats import FIRST_RELEASED, stand_in
from beedb.read.snapshot import Snapshot, revision_of

_WAIT_SECONDS = 10

T = TypeVar("T")


def uri_of(path: str, mode: str) -> str:
    # `Path.as_uri` would do this, but importing pathlib adds 7% to the time of `top`.
    return f"file:%{os.fsencode(os.path.abspath(path)).hex('%')}?mode={mode}"


def connect(path: str, mode: str) -> sqlite3.Connection:
    return sqlite3.connect(uri_of(path, mode), uri=True, isolation_level=None, timeout=_wait())


def _wait() -> float:
    setting = os.environ.get("BEEDB_TIMEOUT") or _WAIT_SECONDS
    try:
        return float(setting)
    except ValueError:
        raise UsageError(
            f"BEEDB_TIMEOUT is '{setting}', which is not a number. Set it to a number of seconds."
        ) from None


class Reader:
    """A read-only connection, which holds no lock between snapshots."""

    def __init__(self, path: str) -> None:
        self.path = path
        faults.require_file(path)
        if not os.path.exists(path):
            raise faults.missing(path)
        try:
            self._connection = connect(path, "ro")
            self._connection.execute("PRAGMA temp_store = MEMORY")
        except sqlite3.Error as error:
            raise faults.explain(error, path) from error

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def snapshot(self, *, any_format: bool = False) -> Iterator[Snapshot]:
        """One unchanging state of the file, so that no answer mixes old rows with new."""
        try:
            yield self._begin(any_format)
        except sqlite3.Error as error:
            raise faults.explain(error, self.path) from error
        finally:
            self._connection.rollback()

    def _begin(self, any_format: bool) -> Snapshot:
        self._connection.execute("BEGIN")
        try:
            revision = revision_of(self._connection, self.path)
        except sqlite3.Error as error:
            if faults.code_of(error) != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
            # A writer died in mid-commit, and only a read-write connection may play its journal back.
            with closing(connect(self.path, "rw")) as rescuer:
                rescuer.execute("SELECT count(*) FROM sqlite_master").fetchall()
            revision = revision_of(self._connection, self.path)
        if revision is None:
            raise faults.missing(self.path)
        if revision < FIRST_RELEASED and not any_format:
            raise faults.older(self.path)
        return Snapshot(self._connection, self.path, revision, stand_in(self._connection, revision))


def look_ahead(path: str, question: Callable[[Snapshot], T]) -> T | None:
    """Ask before a write, which may be the file's first. A file that no write may touch is refused."""
    try:
        with closing(Reader(path)) as reader, reader.snapshot(any_format=True) as snapshot:
            return question(snapshot)
    except NoDatabase:
        return None
