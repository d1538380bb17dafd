"""Write beedb/write/schema.sql from the migrations. `make schema` runs this."""

import tempfile
from pathlib import Path

from beedb.write.migrate import upgrade
from beedb.write.transaction import create_engine

TARGET = Path(__file__).resolve().parent.parent / "beedb" / "write" / "schema.sql"
_HEADING = "-- A new, empty beedb file. `make schema` writes this from the migrations: do not edit it."
_LINE = 100


def _insert(table: str, rows: list[str]) -> str:
    lines = [" "]
    for row in rows:
        if len(lines[-1]) + len(row) > _LINE:
            lines.append(" ")
        lines[-1] += f" ({row}),"
    return f"INSERT INTO {table} VALUES\n" + "\n".join(lines).removesuffix(",")


def script() -> str:
    """Each table with its rows, then the indexes, the views, and last the triggers, which must not fire."""
    statements = []
    with tempfile.TemporaryDirectory() as folder, create_engine(f"{folder}/bee.db").begin() as connection:
        upgrade(connection)
        run = connection.exec_driver_sql
        for kind in ("table", "index", "view", "trigger"):
            objects = "SELECT name, sql FROM sqlite_master WHERE type = ? AND sql NOT NULL ORDER BY name"
            for name, sql in run(objects, (kind,)).all():
                statements.append(sql)
                if kind == "table":
                    row = " || ', ' || ".join(f'quote("{c.name}")' for c in run(f"PRAGMA table_info({name})"))
                    if rows := list(run(f"SELECT {row} FROM {name} ORDER BY rowid").scalars()):
                        statements.append(_insert(name, rows))
    return _HEADING + "\n\n" + ";\n\n".join(statements) + ";\n"


if __name__ == "__main__":
    TARGET.write_text(script(), "utf-8")
