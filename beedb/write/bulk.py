"""Moving many rows in and out of tables quickly."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Table, delete
from sqlalchemy.schema import CreateIndex, DropIndex

from beedb.read.snapshot import STALENESS_TRIGGERS
from beedb.write.transaction import Transaction

_ROWS_AT_ONCE = 200


def insert_columns(transaction: Transaction, table: Table, **columns: Sequence[object]) -> None:
    """Insert many rows, given column by column.

    Multi-row statements save 18% of a build over `executemany`. They go straight to the driver, because
    compiling them would cost SQLAlchemy more than running them costs SQLite.
    """
    width, length = len(columns), max(map(len, columns.values()))
    most = min(_ROWS_AT_ONCE, transaction.connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER) // width)
    # A statement that may abort keeps a journal of its own. A fault here ends the transaction anyway.
    head = f"INSERT OR FAIL INTO {table.name} ({', '.join(table.c[name].name for name in columns)}) VALUES "
    row = f"({', '.join('?' * width)})"
    for start in range(0, length, most):
        count = min(most, length - start)
        values: list[object] = [None] * (count * width)
        for place, column in enumerate(columns.values()):
            values[place::width] = column[start : start + count]
        transaction.connection.execute(head + ", ".join([row] * count), values)


@contextmanager
def reloading(transaction: Transaction, table: Table) -> Iterator[None]:
    """Empty a table, and set beedb's indexes and triggers on it aside until it is full again.

    The table itself stays, and with it the views, indexes and triggers that people have added.
    """
    for name, (watched, _) in STALENESS_TRIGGERS.items():
        if watched == table.name:
            transaction.core.exec_driver_sql(f"DROP TRIGGER IF EXISTS {name}")
    for index in table.indexes:
        transaction.core.execute(DropIndex(index, if_exists=True))
    transaction.core.execute(delete(table))
    yield
    guard(transaction, table)


def guard(transaction: Transaction, table: Table) -> None:
    """Create those of beedb's indexes and triggers that the table lacks."""
    for index in table.indexes:
        transaction.core.execute(CreateIndex(index, if_not_exists=True))
    for name, (watched, event) in STALENESS_TRIGGERS.items():
        if watched == table.name:
            transaction.core.exec_driver_sql(
                f"CREATE TRIGGER IF NOT EXISTS {name} AFTER {event} ON {watched} "
                "BEGIN UPDATE beedb_info SET totals = 'stale'; END"
            )
