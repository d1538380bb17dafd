"""Running someone's own SQL, with no way for it to write, attach or create a file."""

import sqlite3
from collections import namedtuple
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from beedb.errors import BeedbError, UsageError
from beedb.phrases import counted
from beedb.read import faults
from beedb.read.snapshot import Snapshot, native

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

_ROWS_DRAWN = 60

Parameters = Sequence[object] | Mapping[str, object]


@cache
def _row_type(columns: tuple[str, ...]) -> Any:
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

        shown = f", of which the first {_ROWS_DRAWN} are shown" if len(self) > _ROWS_DRAWN else ""
        return f"{table_html(self.columns, self[:_ROWS_DRAWN])}<p>{counted(len(self), 'row')}{shown}</p>"


class Statement:
    """A running statement, with its columns and its rows. It needs a connection of its own."""

    def __init__(self, snapshot: Snapshot, sql: str, parameters: Parameters) -> None:
        self.tables_read: set[str] = set()
        self._refused = False
        connection = snapshot.connection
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

    def _authorize(self, action: int, first: str | None, second: str | None, *where: str | None) -> int:
        if action == sqlite3.SQLITE_READ and first:
            self.tables_read.add(first.lower())
        name = (first or "").lower()
        allowed = (
            action in _READS
            or (action == sqlite3.SQLITE_PRAGMA and name in _DESCRIBING_PRAGMAS)
            or (action == sqlite3.SQLITE_PRAGMA and name in _SETTING_PRAGMAS and second is None)
            # SQLite asks this as it sets up a table-valued function, and writes nothing.
            or (action == sqlite3.SQLITE_UPDATE and name == "sqlite_master")
            # The reader ends its own transaction this way.
            or (action == sqlite3.SQLITE_TRANSACTION and name == "rollback")
        )
        self._refused |= not allowed
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

    def __iter__(self) -> Iterator[Any]:
        try:
            while (row := self._cursor.fetchone()) is not None:
                yield row
        except sqlite3.Error as error:
            raise self._explain(error) from error

    def _explain(self, error: Exception) -> BaseException:
        code = faults.code_of(error) & 0xFF if isinstance(error, sqlite3.Error) else 0
        if code == sqlite3.SQLITE_INTERRUPT:
            return KeyboardInterrupt()
        if self._refused or code == sqlite3.SQLITE_READONLY or "VACUUM" in str(error):
            return BeedbError(
                "SQL in beedb is read-only, and this statement would change the file or open another. "
                "Use the sqlite3 shell for that."
            )
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY):
            return error  # the file's fault, which the reader explains
        return BeedbError(
            f"The query failed: {str(error).rstrip('.')}. "
            "To see the tables and their columns, run the query SELECT sql FROM sqlite_master."
        )
