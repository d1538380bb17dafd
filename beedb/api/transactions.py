"""The transactions that a database's calls run in."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from beedb.api.arguments import PathName, Warn, database_path
from beedb.errors import UsageError
from beedb.read.connection import Reader
from beedb.read.snapshot import Snapshot

if TYPE_CHECKING:
    from beedb.write.transaction import Transaction


def _log(message: str) -> None:
    import logging  # slow to load, and no command needs it

    logging.getLogger("beedb").warning(message)


class OpenFile:
    """The file of a `Database`. It starts each transaction, and passes warnings to the caller."""

    def __init__(self, path: PathName | None, writable: bool, create: bool, warn: Warn | None) -> None:
        self._given = database_path(path)
        self._absolute = os.path.abspath(self._given)
        self.is_writable = writable
        self._may_create = create
        self._warn = warn or _log
        self._traced: list[str] | None = None
        self._closed = False
        self._whole: Transaction | None = None  # the write that the calls are sharing
        self._reader = None if create else Reader(self._given)

    @property
    def path(self) -> str:
        """The name that was given, or the whole path if the working folder has changed since."""
        if os.path.abspath(self._given) == self._absolute:
            return self._given
        return self._absolute

    @property
    def state(self) -> str:
        if self._closed:
            return "closed"
        return "writable" if self.is_writable else "read-only"

    def close(self) -> None:
        self._closed = True
        if self._reader:
            self._reader.close()

    def check_format(self) -> None:
        """Refuse and close a file that is no beedb database. Any old format will do for a writer."""
        try:
            with self.reading(any_format=self.is_writable):
                pass
        except BaseException:
            self.close()
            raise

    def require_open(self) -> None:
        if self._closed:
            raise UsageError(f"{self.path} has been closed. Use beedb.open to open it again.")

    def require_writable(self) -> None:
        self.require_open()
        if not self.is_writable:
            raise UsageError(f"{self.path} is open for reading only. Open it with writable=True.")

    def require_own_transaction(self, name: str) -> None:
        if self._whole:
            raise UsageError(f"`{name}` cannot be part of a transaction. Call it after the block.")

    @contextmanager
    def reading(self, *, any_format: bool = False) -> Iterator[Snapshot]:
        self.require_open()
        if self._whole:
            self._whole.traced = self._traced
            yield self._whole
            return
        self._reader = self._reader or Reader(self.path)
        with self._reader.snapshot(any_format=any_format) as snapshot:
            snapshot.traced = self._traced
            yield snapshot

    @contextmanager
    def writing(self, dry_run: bool = False, *, create: bool = False) -> Iterator[Transaction]:
        self.require_writable()
        from beedb.write.transaction import part_of, writing  # with SQLAlchemy

        if self._whole:
            opening = part_of(self._whole, dry_run)
        else:
            opening = writing(self.path, create=create and self._may_create, dry_run=dry_run)
        with opening as transaction:
            yield transaction

    @contextmanager
    def transaction(self) -> Iterator[None]:
        outer = self._whole
        with self.writing() as self._whole:
            try:
                yield
            finally:
                self._whole = outer

    @contextmanager
    def trace(self) -> Iterator[list[str]]:
        self._traced = []
        try:
            yield self._traced
        finally:
            self._traced = None

    def warn(self, *messages: str | None) -> None:
        for message in messages:
            if message:
                self._warn(message)
