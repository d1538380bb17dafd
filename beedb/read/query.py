"""A query as a value, so that the very statement that gives a result can be shown."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from beedb.read.snapshot import Snapshot

_LARGEST = (1 << 63) - 1


class Query(NamedTuple):
    sql: str
    parameters: Mapping[str, float | str]

    def rows(self, snapshot: Snapshot) -> list[Any]:
        if snapshot.traced is not None:
            snapshot.traced.append(self.pasteable())
        return snapshot.rows(self.sql, **self.parameters)

    def pasteable(self) -> str:
        """The statement with its values written in, for the `sqlite3` shell."""
        return re.sub(r":(\w+)", lambda name: _literal(self.parameters[name[1]]), self.sql.strip()) + ";"


def joined(parts: Iterable[Query], separator: str) -> Query:
    parts = list(parts)
    parameters = {name: value for part in parts for name, value in part.parameters.items()}
    return Query(separator.join(part.sql for part in parts), parameters)


def bindable(number: int) -> int:
    """The nearest integer that SQLite can bind."""
    return max(-_LARGEST, min(number, _LARGEST))


def _literal(value: float | str) -> str:
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else repr(value + 0)
