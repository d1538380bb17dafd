"""One state of the file: its format, its settings, and whether it is ready for a question."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from beedb.errors import DatabaseError
from beedb.game.alphabet import Alphabet
from beedb.game.rules import Rules
from beedb.read import faults
from beedb.read.formats import REVISIONS
from beedb.terms import call

# They mark the totals stale when someone's own SQL changes a table. Each is: its table, its event.
STALENESS_TRIGGERS = {
    f"beedb_{table}_{event.lower()}": (table, event)
    for table in ("words", "honeycombs", "word_frequencies", "honeycomb_grades")
    for event in ("INSERT", "UPDATE", "DELETE")
}

_VALUES_AT_ONCE = 500  # within the limit on parameters of any SQLite


def _object_names(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


def revision_of(connection: sqlite3.Connection, path: str) -> str | None:
    """The file's format, or None if it is empty. A foreign or newer file is refused."""
    names = _object_names(connection)
    if not names:
        return None
    if not {"beedb_info", "alembic_version"} <= names:
        raise faults.foreign(path)
    found = connection.execute("SELECT version_num FROM alembic_version").fetchall()
    if len(found) != 1:
        raise faults.damaged(path, "it does not record its format")
    revision = str(found[0][0])
    if revision not in REVISIONS:
        raise faults.newer(path, revision)
    return revision


class Snapshot:
    """An open transaction on a file. `stand_ins` has the query that stands for each table that it lacks."""

    def __init__(
        self, connection: sqlite3.Connection, path: str, revision: str, stand_ins: Mapping[str, str]
    ) -> None:
        self.connection = connection
        self.path = path
        self.revision = revision
        self.stand_ins = stand_ins
        self.traced: list[str] | None = None  # where the queries that give results are noted
        self._rule_sets: dict[str, Rules | None] = {}
        self.load_settings()

    def load_settings(self) -> None:
        found = self.rows("SELECT rules, alphabet, totals, allow_s FROM beedb_info")
        if len(found) != 1 or not all(found[0][:2]):
            raise faults.damaged(self.path, "its settings in beedb_info are not valid")
        rules, alphabet, totals, allow_s = found[0]
        self._rules_name = str(rules)
        self.alphabet = Alphabet(str(alphabet), joins_hyphens=self.setting("hyphens") == "join")
        self.allow_s = bool(allow_s)
        # Replacing a table, as pandas does, takes its triggers away without firing them.
        names = _object_names(self.connection)
        watched = all(
            name in names or table in self.stand_ins for name, (table, _) in STALENESS_TRIGGERS.items()
        )
        self.totals: str = totals
        if not watched:
            self.totals = "stale"

    def rows(self, sql: str, /, **parameters: object) -> list[Any]:
        return self.connection.execute(sql, parameters).fetchall()

    def column(self, sql: str, /, **parameters: object) -> list[Any]:
        return [row[0] for row in self.connection.execute(sql, parameters)]

    def value(self, sql: str, /, **parameters: object) -> Any:
        """The first column of the first row, or None if there is no row."""
        found = self.column(sql, **parameters)
        return found[0] if found else None

    def rows_among(self, sql: str, values: Iterable[object]) -> Iterator[Any]:
        """Run a query that says `IN (...)`, for any number of distinct values."""
        rest = iter(values)
        while chunk := list(islice(rest, _VALUES_AT_ONCE)):
            yield from self.connection.execute(sql.replace("...", ", ".join("?" * len(chunk))), chunk)

    def words_among(self, sql: str, values: Iterable[object]) -> set[str]:
        """The words that a query of one column gives, where it says `IN (...)`."""
        return {word for (word,) in self.rows_among(sql, values)}

    @property
    def rules(self) -> Rules:
        """The file's rules. They are loaded on first use, because `top` does not need them."""
        return self.require_rules(self._rules_name)

    def rules_named(self, name: str) -> Rules | None:
        if not self._rule_sets.get(name):
            from beedb.game.rulebook import stored_rules  # `top` starts faster without it

            sql = "SELECT definition FROM beedb_rules WHERE name = :name"
            self._rule_sets[name] = stored_rules(name, self.value(sql, name=name))
        return self._rule_sets[name]

    def require_rules(self, name: str) -> Rules:
        if rules := self.rules_named(name):
            return rules
        raise faults.damaged(self.path, f"it has no valid rules called '{name}'")

    def setting(self, name: str) -> str | None:
        value: str | None = self.value("SELECT value FROM beedb_settings WHERE name = :name", name=name)
        return value

    @property
    def graded_by(self) -> str | None:
        """Where the file's frequencies come from, if it is graded."""
        return self.setting("grades")

    def require_grades(self) -> None:
        if not self.graded_by:
            raise DatabaseError(
                f"{self.path} is not graded, so it does not know how easy a puzzle is. Run {call('grade')}."
            )

    @property
    def banned(self) -> str:
        """The letters that none of this file's honeycombs has."""
        if self.allow_s:
            return ""
        return self.rules.banned_in(self.alphabet)

    @property
    def has_words(self) -> bool:
        return bool(self.value("SELECT EXISTS (SELECT 1 FROM sources) OR EXISTS (SELECT 1 FROM words)"))

    def require_words(self) -> None:
        if not self.has_words:
            raise DatabaseError(
                f"{self.path} has no word list yet. "
                f"Run {call('build', path=self.path)} or {call('ingest', path=self.path)}."
            )

    @property
    def totals_problem(self) -> str | None:
        """Why the stored totals cannot be used, if they cannot."""
        if self.totals == "current":
            return None
        command = call("precompute")
        if self.totals == "missing":
            return f"{self.path} has no totals yet. Run {command}."
        return (
            f"The totals in {self.path} are stale, because its tables were changed outside beedb. "
            f"Run {command}."
        )

    def require_totals(self) -> None:
        self.require_words()
        if self.totals_problem:
            raise DatabaseError(self.totals_problem)


_LARGEST = (1 << 63) - 1


class Query(NamedTuple):
    """A statement, or part of one, with the values that it binds."""

    sql: str
    parameters: Mapping[str, float | str]

    def rows(self, snapshot: Snapshot) -> list[Any]:
        if snapshot.traced is not None:
            snapshot.traced.append(self.pasteable(snapshot.stand_ins))
        return snapshot.rows(self.sql, **self.parameters)

    def pasteable(self, stand_ins: Mapping[str, str]) -> str:
        """The statement with its values and any stand-ins written in, for the `sqlite3` shell."""
        sql = self.sql.strip()
        for table, query in stand_ins.items():
            sql = re.sub(rf"FROM {table}\b", f"FROM ({query})", sql)
        return re.sub(r":(\w+)", lambda name: _literal(self.parameters[name[1]]), sql) + ";"


def joined(parts: Iterable[Query], separator: str) -> Query:
    parts = list(parts)
    parameters = {name: value for part in parts for name, value in part.parameters.items()}
    return Query(separator.join(part.sql for part in parts), parameters)


def native(value: Any) -> Any:
    """Python's own number for one of NumPy's, which SQLite would take for a blob and match with nothing."""
    return value.item() if hasattr(value, "item") else value


def bindable(number: int) -> int:
    """The nearest integer that SQLite can bind."""
    nearest: int = max(-_LARGEST, min(native(number), _LARGEST))
    return nearest


def _literal(value: float | str) -> str:
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    return repr(value + 0)  # adding 0 writes a bool or an enum as a plain number
