"""A write: opened, checked, migrated if need be, and then committed whole or not at all."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, cast

import sqlalchemy
from sqlalchemy import (
    Column,
    Connection,
    Engine,
    Executable,
    NullPool,
    bindparam,
    delete,
    event,
    insert,
    update,
)
from sqlalchemy.exc import DBAPIError

from beedb.errors import DatabaseError, NoDatabase
from beedb.read import faults
from beedb.read.clashes import REMEDY, clashes
from beedb.read.connection import Reader, connect
from beedb.read.formats import HEAD
from beedb.read.origins import credit_rows
from beedb.read.snapshot import Snapshot, revision_of
from beedb.write import schema


def _open_file(path: str) -> sqlite3.Connection:
    return connect(path, "rwc")


def create_engine(path: str, opener: Callable[[str], sqlite3.Connection] = _open_file) -> Engine:
    def open_for_writing() -> sqlite3.Connection:
        connection = opener(path)
        # Changes stay in memory until the commit, so readers are kept out only for that moment.
        connection.execute("PRAGMA cache_spill = OFF")
        # Only a new file takes this up. Larger pages save 4% of a build.
        connection.execute("PRAGMA page_size = 16384")
        return connection

    engine = sqlalchemy.create_engine("sqlite://", creator=open_for_writing, poolclass=NullPool)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # The driver's own transactions leave DDL out, and take the write lock too late to wait for it.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


class Transaction(Snapshot):
    """A write in progress. Every query in `beedb.read` works on it too, and sees the changes so far."""

    def __init__(self, core: Connection, path: str, opened_at: str | None) -> None:
        super().__init__(_driver(core), path, HEAD, {})
        self.core = core
        self.opened_at = opened_at  # the file's revision before this write; None if it is new

    def record(self, **settings: str | bool) -> None:
        """Store these columns of `beedb_info`."""
        self.core.execute(update(schema.beedb_info).values(settings))
        self.load_settings()

    def store_setting(self, name: str, value: str | None) -> None:
        """Store a row of `beedb_settings`, or remove it if the value is None."""
        self.delete_matching(schema.settings.c.name, [name])
        if value is not None:
            self.core.execute(insert(schema.settings).values(name=name, value=value))

    def for_each(self, statement: Executable, rows: Iterable[Mapping[str, object]]) -> None:
        """Run a statement once for each row of parameters, of which there may be none."""
        if listed := list(rows):
            self.core.execute(statement, listed)

    def delete_matching(self, column: Column[Any], values: Iterable[object]) -> None:
        self.for_each(delete(column.table).where(column == bindparam("key")), ({"key": v} for v in values))


@contextmanager
def part_of(whole: Transaction, dry_run: bool) -> Iterator[Transaction]:
    """One call's share of a larger write. If it fails or is a dry run, it alone is undone."""
    whole.connection.execute("SAVEPOINT part")
    is_kept = False
    try:
        yield Transaction(whole.core, whole.path, whole.opened_at)
        is_kept = not dry_run
    finally:
        if whole.connection.in_transaction:  # a full disk may have ended it
            if not is_kept:
                whole.connection.execute("ROLLBACK TO part")
            whole.connection.execute("RELEASE part")
            whole.load_settings()


@contextmanager
def writing(path: str, *, create: bool = False, dry_run: bool = False) -> Iterator[Transaction]:
    existed = os.path.exists(path)
    if not (existed or create):
        raise faults.missing(path)
    faults.require_writable(path)
    try:
        with _begun(create_engine(path), path, create) as transaction:
            yield transaction
            if not dry_run:
                _store_credits(transaction)
                transaction.core.commit()
    finally:
        # SQLite makes an empty file on opening, and a failed first write should leave nothing.
        with suppress(OSError):
            if not existed and os.path.getsize(path) == 0:
                os.remove(os.path.realpath(path))
    if not dry_run and not os.path.exists(path):
        raise DatabaseError(f"{path} was deleted while it was being written. Run the command again.")


def _store_credits(transaction: Transaction) -> None:
    """Store the credits that are owed. A build, a grading and an upgrade can each change them."""
    owed = set(credit_rows(transaction))
    stored = set(transaction.rows("SELECT name, credit, notice FROM credits"))
    transaction.delete_matching(schema.credits.c.name, (name for name, _, _ in stored - owed))
    rows = (
        {"name": name, "credit": credit, "notice": notice} for name, credit, notice in sorted(owed - stored)
    )
    transaction.for_each(insert(schema.credits), rows)


def rehearsing(path: str) -> AbstractContextManager[Transaction]:
    """A write to a copy in memory, so that the file need not exist or be writable."""
    return _begun(create_engine(path, _copy_of), path, create=True)


def _copy_of(path: str) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None)
    with suppress(NoDatabase), closing(Reader(path)) as reader, reader.snapshot(any_format=True) as snapshot:
        snapshot.connection.backup(copy)
    return copy


@contextmanager
def _begun(engine: Engine, path: str, create: bool) -> Iterator[Transaction]:
    try:
        with engine.connect() as core:
            core.begin()
            revision = revision_of(_driver(core), path)
            if revision is None and not create:
                raise faults.missing(path)
            if revision is None:
                _create(core)
            elif revision != HEAD:
                _upgrade(core, path, revision)
            yield Transaction(core, path, revision)
    except DBAPIError as error:
        raise faults.explain(cast(sqlite3.Error, error.orig), path, writing=True) from error
    except sqlite3.Error as error:
        raise faults.explain(error, path, writing=True) from error


def _upgrade(core: Connection, path: str, revision: str) -> None:
    from beedb.write.migrate import upgrade  # Alembic is slow to import

    if found := list(clashes(_driver(core), revision)):
        raise DatabaseError(" ".join([f"{path} cannot be upgraded, so nothing was changed.", *found, REMEDY]))
    upgrade(core)


@contextmanager
def keeping_attachments(core: Connection) -> Iterator[None]:
    """Put back the triggers and indexes that go when a table or view is dropped, to be made again."""
    attached = "SELECT type, name, sql FROM sqlite_master WHERE type IN ('index', 'trigger') AND sql NOT NULL"
    before = core.exec_driver_sql(attached).all()
    yield
    after = {(kind, name) for kind, name, _ in core.exec_driver_sql(attached)}
    for kind, name, sql in before:
        if (kind, name) not in after:
            _driver(core).execute(sql)


def _create(core: Connection) -> None:
    """Make a new file as the migrations would, without the wait for Alembic."""
    script = (Path(__file__).parent / "schema.sql").read_text("utf-8")
    # `executescript` would end the transaction.
    for statement in script.split(";\n\n"):
        _driver(core).execute(statement)


def _driver(core: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, core.connection.driver_connection)
