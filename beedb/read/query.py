"""A query as a value, which can be run, or printed by `--show-sql`."""

import re
from typing import Any, NamedTuple

from beedb.read.snapshot import Snapshot


class Query(NamedTuple):
    sql: str
    parameters: dict[str, int | str]

    def rows(self, snapshot: Snapshot) -> list[Any]:
        return snapshot.rows(self.sql, **self.parameters)

    def pasteable(self) -> str:
        """The statement with its values written in, for the `sqlite3` shell."""
        return re.sub(r":(\w+)", lambda name: _literal(self.parameters[name[1]]), self.sql.strip()) + ";"


def _literal(value: int | str) -> str:
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else str(int(value))
