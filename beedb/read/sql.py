"""Running someone's own SQL, with no way for it to write, or to open a file that its caller did not name."""

import os
import sqlite3
from collections import namedtuple
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from beedb.errors import BeedbError, DatabaseError, UsageError
from beedb.phrases import counted, listed
from beedb.read import faults
from beedb.read.connection import uri_of
from beedb.read.snapshot import Snapshot, native
from beedb.terms import arg

_READS = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)
# The argument of the first kind names what to describe. An argument to the second would set something.
_DESCRIBING_PRAGMAS = frozenset(
    "table_info table_xinfo table_list index_list index_info index_xinfo foreign_key_list "
    "foreign_key_check integrity_check quick_check".split()
)
_SETTING_PRAGMAS = frozenset(
    "application_id collation_list compile_options database_list encoding freelist_count "
    "function_list journal_mode module_list page_count page_size pragma_list schema_version "
    "user_version".split()
)

_TOTALS = ("honeycombs", "letter_sets", "honeycomb_grades")
_ROWS_DRAWN = 60

Parameters = Sequence[object] | Mapping[str, object]


@cache
def _row_type(columns: tuple[str, ...]) -> Any:
    """The named tuple for rows with these columns."""

    class Row(namedtuple("Row", columns, rename=True)):  # type: ignore[misc]
        __slots__ = ()
        # `max(score)` is not a valid attribute, but it is still the name of the column.
        _fields = columns  # type: ignore[assignment]

        def __reduce__(self) -> tuple[object, ...]:
            return _row, (columns, tuple(self))

    return Row


def _row(columns: tuple[str, ...], values: Iterable[Any]) -> Any:
    return _row_type(columns)(*values)


class Rows(list[tuple[Any, ...]]):
    """The result of a query: a list of named tuples, with the names of its `columns`."""

    def __init__(self, columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
        self.columns = list(columns)
        super().__init__(map(_row_type(tuple(columns))._make, rows))

    def to_pandas(self) -> Any:
        """A `pandas.DataFrame`. Unlike `DataFrame(rows)`, it has the columns even if there are no rows."""
        try:
            import pandas
        except ImportError as error:
            raise BeedbError("pandas is not installed. Run 'pip install pandas'.") from error
        return pandas.DataFrame(self, columns=self.columns)

    def _repr_html_(self) -> str:
        from beedb.game.notebook import table_html

        caption = counted(len(self), "row")
        if len(self) > _ROWS_DRAWN:
            caption += f", of which the first {_ROWS_DRAWN} are shown"
        return f"{table_html(self.columns, self[:_ROWS_DRAWN])}<p>{caption}</p>"


class Statement:
    """A running statement, with its columns and its rows. It needs a connection of its own.

    `attached` has the path of each other database that the statement may read, by its name there.
    """

    def __init__(
        self, snapshot: Snapshot, sql: str, parameters: Parameters, attached: Mapping[str, str]
    ) -> None:
        self._paths = {"main": snapshot.path, **attached}
        self._totals_read: set[str] = set()  # the names of those databases, in lower case
        self._refused = False
        connection = snapshot.connection
        _check_names(attached, connection.getlimit(sqlite3.SQLITE_LIMIT_ATTACHED))
        for name, path in attached.items():
            _attach(connection, name, path)
        # People's SQL sees the file as it is, in which a table of theirs may have a stand-in's name.
        for table in snapshot.stand_ins:
            connection.execute(f"DROP VIEW temp.{table}")
        connection.execute("PRAGMA query_only = ON")
        # A read-only connection may still ATTACH or VACUUM INTO another file, but not past this limit.
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        connection.set_authorizer(self._authorize)
        # Python notices Ctrl-C only while it runs, and the exception then stops the statement.
        connection.set_progress_handler(lambda: 0, 10_000)
        connection.text_factory = lambda data: data.decode(errors="backslashreplace")
        if isinstance(parameters, Mapping):
            parameters = {name: native(value) for name, value in parameters.items()}
        else:
            parameters = [native(value) for value in parameters]
        try:
            self._cursor = connection.execute(sql, parameters)
        except (sqlite3.Error, ValueError, OverflowError) as error:
            raise self._explain(error) from error
        if self._cursor.description is None:
            raise UsageError('The query is empty. Give one, such as "SELECT count(*) FROM words".')
        self.columns = [column[0] for column in self._cursor.description]

    def __repr__(self) -> str:
        return f"<Statement with the columns {', '.join(self.columns)}>"

    def reads_totals(self, database: str) -> bool:
        """Whether it reads the stored totals of `main`, or of the database with this name."""
        return database.lower() in self._totals_read

    def _authorize(
        self, action: int, first: str | None, second: str | None, database: str | None, view: str | None
    ) -> int:
        name = (first or "").lower()
        if action == sqlite3.SQLITE_READ and name in _TOTALS:
            self._totals_read.add((database or "main").lower())
        allowed = (
            action in _READS
            or (action == sqlite3.SQLITE_PRAGMA and name in _DESCRIBING_PRAGMAS)
            or (action == sqlite3.SQLITE_PRAGMA and name in _SETTING_PRAGMAS and second is None)
            # SQLite asks this as it sets up a table-valued function, and writes nothing.
            or (action == sqlite3.SQLITE_UPDATE and name == "sqlite_master")
            # The reader ends its own transaction this way.
            or (action == sqlite3.SQLITE_TRANSACTION and name == "rollback")
        )
        if allowed:
            return sqlite3.SQLITE_OK
        self._refused = True
        return sqlite3.SQLITE_DENY

    def __iter__(self) -> Iterator[Any]:
        try:
            while (row := self._cursor.fetchone()) is not None:
                yield row
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def _explain(self, error: Exception) -> BaseException:
        code = 0
        if isinstance(error, sqlite3.Error):
            code = faults.code_of(error) & 0xFF
        if code == sqlite3.SQLITE_INTERRUPT:
            return KeyboardInterrupt()
        if self._refused or code == sqlite3.SQLITE_READONLY or "VACUUM" in str(error):
            return BeedbError(
                "SQL in beedb is read-only, and this statement would change the file or open another. "
                f"To read another database, use {arg('attach')}. To change one, use the sqlite3 shell."
            )
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_IOERR) and len(self._paths) > 1:
            # SQLite does not say which file it was reading.
            return faults.damaged(f"One of {listed(list(self._paths.values()))}", error)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY):
            return error  # the file's fault, which the reader explains
        return BeedbError(
            f"The query failed: {str(error).rstrip('.')}. "
            "To see the tables and their columns, run the query SELECT sql FROM sqlite_master."
        )


def _check_names(names: Collection[str], most: int) -> None:
    if len(names) > most:
        raise UsageError(f"{arg('attach')} names {len(names)} databases. Give at most {most}.")
    taken = set()
    for name in names:
        if not (isinstance(name, str) and name.isidentifier()):
            raise UsageError(
                f"{name!r} cannot name an attached database. "
                "Use letters, digits and underscores, and start with a letter."
            )
        if name.lower() in ("main", "temp"):
            raise UsageError(
                f"SQLite keeps the name '{name}' for itself. Give the attached database another."
            )
        if name.lower() in taken:  # SQL ignores case
            raise UsageError(f"Two attached databases are called '{name}'. Give each a name of its own.")
        taken.add(name.lower())


def _attach(connection: sqlite3.Connection, name: str, path: str) -> None:
    """Open any SQLite file under this name, read-only, and hold it unchanged until the transaction ends."""
    remedy = f"Name a database with {arg('attach')}."
    if not os.path.exists(path):
        raise DatabaseError(f"There is no file at '{path}'. {remedy}")
    if not os.path.isfile(path):
        raise DatabaseError(f"{path} is a folder, a device or a pipe. {remedy}")
    try:
        connection.execute("ATTACH ? AS ?", (uri_of(path, "ro"), name))
        tables = connection.execute(f'SELECT name FROM "{name}".sqlite_master').fetchall()
    except sqlite3.Error as error:
        code = faults.code_of(error)
        if code == sqlite3.SQLITE_NOTADB:
            raise DatabaseError(f"{path} is not a SQLite file. {remedy}") from error
        if code == sqlite3.SQLITE_READONLY_ROLLBACK:
            raise DatabaseError(
                f"{path} has an unfinished write. To clear that, open it once by itself, with {arg('path')}."
            ) from error
        if code == sqlite3.SQLITE_ERROR:
            raise DatabaseError(f"{path} cannot be attached ({error}). Name another file.") from error
        raise faults.explain(error, path) from error
    if not tables:
        raise DatabaseError(f"{path} has no tables. {remedy}")
