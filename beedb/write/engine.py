"""The one way that a writing connection is made, for beedb and for the `alembic` command alike."""

import sqlite3

import sqlalchemy
from sqlalchemy import Connection, Engine, NullPool, event

from beedb.read.connection import connect


def create_engine(path: str) -> Engine:
    def open_for_writing() -> sqlite3.Connection:
        connection = connect(path, "rwc")
        # Changes stay in memory until the commit, so readers are kept out only for that moment.
        connection.execute("PRAGMA cache_spill = OFF")
        # Only a new file takes this up. Larger pages are quicker to fill and to write.
        connection.execute("PRAGMA page_size = 16384")
        return connection

    engine = sqlalchemy.create_engine("sqlite://", creator=open_for_writing, poolclass=NullPool)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # The driver's own transactions leave DDL out, and take the write lock too late to wait for it.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
