"""An open database: the transactions that its calls run in."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Self

from beedb.api import PathName, database_path
from beedb.errors import NoDatabase, UsageError
from beedb.read.connection import Reader
from beedb.read.snapshot import Snapshot

if TYPE_CHECKING:
    from beedb.write.transaction import Transaction

Date = datetime.date | str
Warn = Callable[[str], object]


def _log(message: str) -> None:
    import logging

    logging.getLogger("beedb").warning(message)


class Connection:
    def __init__(
        self,
        path: PathName | None = None,
        *,
        writable: bool = False,
        create: bool = False,
        warn: Warn | None = None,
    ) -> None:
        self._given = database_path(path)
        self._absolute = os.path.abspath(self._given)
        self._writable, self._may_create = writable, create
        self._warn = warn or _log
        self._traced: list[str] | None = None
        self._closed = False
        self._reader = None if create else Reader(self._given)

    def __repr__(self) -> str:
        state = "closed" if self._closed else "writable" if self._writable else "read-only"
        return f"<Database {self.path!r}, {state}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._closed = True
        if self._reader:
            self._reader.close()

    @property
    def path(self) -> str:
        """The file, as it was named if that name still leads to it."""
        return self._given if os.path.abspath(self._given) == self._absolute else self._absolute

    @contextmanager
    def trace(self) -> Iterator[list[str]]:
        """Collect the statements that give the calls' results, fit to paste into the `sqlite3` shell."""
        self._traced = []
        try:
            yield self._traced
        finally:
            self._traced = None

    def _require_open(self) -> None:
        if self._closed:
            raise UsageError(f"{self.path} has been closed. Use beedb.open to open it again.")

    @contextmanager
    def _reading(self, *, any_format: bool = False) -> Iterator[Snapshot]:
        self._require_open()
        self._reader = self._reader or Reader(self.path)
        with self._reader.snapshot(any_format=any_format) as snapshot:
            snapshot.traced = self._traced
            yield snapshot

    def _require_writable(self) -> None:
        self._require_open()
        if not self._writable:
            raise UsageError(f"{self.path} is open for reading only. Open it with writable=True.")

    @contextmanager
    def _writing(self, dry_run: bool = False, *, create: bool = False) -> Iterator[Transaction]:
        self._require_writable()
        from beedb.write.transaction import writing

        with writing(self.path, create=create and self._may_create, dry_run=dry_run) as transaction:
            yield transaction

    def _series_name(self, given: str) -> str:
        name = str(given)  # it may be a `Series`
        if name != name.strip():
            from beedb.read.series import series_named

            with suppress(NoDatabase), self._reading() as snapshot:
                return series_named(snapshot, name)
        return name.strip()

    def _warn_of(self, *messages: str | None) -> None:
        for message in filter(None, messages):
            self._warn(message)
