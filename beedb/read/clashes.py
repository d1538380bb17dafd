"""People's own tables, views, indexes and triggers that stand in the way of a write."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator

from beedb.read.formats import DROPPED, TABLES
from beedb.read.snapshot import STALENESS_TRIGGERS

_VIEWS_AND_INDEXES = {
    "0002": ["ranks"],
    "0004": ["ix_puzzle_answers_word", "puzzle_ranks"],
    "0005": ["ix_honeycombs_score"],
    "0006": ["ix_bonus_words_mask"],
    "0013": ["ix_games_day", "ix_found_words_word", "ix_beedb_words_left_word", "missed_words"],
}
# The names that each format adds. A test holds these equal to the migrations.
ADDED = {
    revision: [
        *tables,
        *_VIEWS_AND_INDEXES.get(revision, ()),
        *(name for name, (table, _) in STALENESS_TRIGGERS.items() if table in tables),
    ]
    for revision, tables in TABLES.items()
}
_FIRST_TABLES = "beedb_info sources alphabet words honeycombs letter_sets subsets".split()

REMEDY = "Run that SQL in the sqlite3 shell or any other SQLite program, and then try again."


def clashes(connection: sqlite3.Connection, revision: str) -> Iterator[str]:
    """Each obstacle to upgrading a file of this format, with the SQL that clears it."""
    needed = {name for later, names in ADDED.items() if later > revision for name in names}
    dropped = {table for table, later in DROPPED.items() if later > revision}
    objects = "SELECT type, name, lower(tbl_name) FROM sqlite_master WHERE sql NOT NULL ORDER BY name"
    found = connection.execute(objects).fetchall()
    taken = {name.lower() for _, name, _ in found}
    for kind, name, table in found:
        # Triggers have names of their own, and the index on score is made only if there is none.
        is_rival = (kind == "trigger") == (name.lower() in STALENESS_TRIGGERS)
        if name.lower() in needed and is_rival and (kind, name) != ("index", "ix_honeycombs_score"):
            if kind == "table":
                remedy = f"Rename it with: ALTER TABLE {name} RENAME TO {_free_name(name, taken)};"
            else:
                drop = f"DROP {kind.upper()} {name};"
                remedy = f"Make it again under another name. Remove this one with: {drop}"
            yield f"Your {kind} '{name}' has a name that beedb now needs. {remedy}"
        elif table in dropped and kind != "table":
            yield (
                f"Your {kind} '{name}' is on the table {table}, which beedb no longer has. "
                f"Remove it with: DROP {kind.upper()} {_quoted(name)};"
            )


def _free_name(name: str, taken: set[str]) -> str:
    while name.lower() in taken:
        name = "my_" + name
    return name


def broken_triggers(connection: sqlite3.Connection) -> Iterator[str]:
    """The tables that cannot be changed, because a trigger on them needs something that is gone."""
    ours = {*_FIRST_TABLES, *(name for names in ADDED.values() for name in names)}
    own = defaultdict(list)
    for name, table in connection.execute(
        "SELECT t.name, m.name FROM sqlite_master AS t JOIN sqlite_master AS m "
        "ON m.name = t.tbl_name COLLATE NOCASE WHERE t.type = 'trigger' AND m.type = 'table'"
    ).fetchall():
        if name not in STALENESS_TRIGGERS and table in ours:
            own[table].append(name)
    for table, names in own.items():
        try:
            for statement in ("INSERT INTO {} DEFAULT VALUES", "UPDATE {} SET rowid = 0", "DELETE FROM {}"):
                connection.execute("EXPLAIN " + statement.format(f"main.{table}")).fetchall()
        except sqlite3.OperationalError as error:
            drops = " or ".join(f"DROP TRIGGER {_quoted(name)};" for name in names)
            yield f"Your trigger on {table} fails ({error}). Mend it, or remove it with: {drops}"


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
