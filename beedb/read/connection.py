"""Opening the file. A reader never creates or changes it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from beedb.errors import NoDatabase, UsageError
from beedb.game.alphabet import Alphabet
from beedb.game.rules import Rules
from beedb.read import faults
from beedb.read.snapshot import FIRST_RELEASED, Snapshot, revision_of

_WAIT_SECONDS = 10


def connect(path: str, mode: str) -> sqlite3.Connection:
    # `Path.as_uri` would do this, but importing pathlib adds 7% to the time of `top`.
    escaped = "".join(f"%{byte:02x}" for byte in os.fsencode(os.path.abspath(path)))
    return sqlite3.connect(f"file:{escaped}?mode={mode}", uri=True, isolation_level=None, timeout=_wait())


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
        return Snapshot(self._connection, self.path, revision)


def stored_settings(path: str) -> tuple[Rules, Alphabet] | None:
    """Those of the file's words, if it has any. A file that no write may touch is refused."""
    try:
        with closing(Reader(path)) as reader, reader.snapshot(any_format=True) as snapshot:
            return (snapshot.rules, snapshot.alphabet) if snapshot.has_words else None
    except NoDatabase:
        return None
