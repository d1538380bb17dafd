"""People's own tables, views, indexes and triggers that stand in the way of a write."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from beedb.read.snapshot import STALENESS_TRIGGERS

# The names that each format adds. A test holds these equal to the migrations.
ADDED = {
    "0002": ["rank_levels", "ranks"],
    "0003": ["word_edits"],
    "0004": ["puzzles", "puzzle_answers", "ix_puzzle_answers_word", "puzzle_ranks"],
    "0005": ["ix_honeycombs_score"],
    "0006": [
        *"beedb_settings bonus_words ix_bonus_words_mask beedb_bonus_list".split(),
        *"word_frequencies beedb_frequency_list honeycomb_grades".split(),
        *(name for name, (table, _) in STALENESS_TRIGGERS.items() if table not in ("words", "honeycombs")),
    ],
    "0007": ["beedb_rules", "beedb_ranks", "spellings", "beedb_spelling_list", "beedb_puzzle_spellings"],
    "0008": ["beedb_rare_words"],
    "0009": ["credits"],
    "0010": ["definitions", "beedb_spare_definitions", "beedb_definition_edits"],
}
_FIRST_TABLES = "beedb_info sources alphabet words honeycombs letter_sets subsets".split()
_DROPPED = {"0007": "rank_levels"}

REMEDY = "Run that SQL in the sqlite3 shell or any other SQLite program, and then try again."


def clashes(connection: sqlite3.Connection, revision: str) -> Iterator[str]:
    """Each obstacle to upgrading a file of this format, with the SQL that clears it."""
    needed = {name for later, names in ADDED.items() if later > revision for name in names}
    dropped = {table for later, table in _DROPPED.items() if later > revision}
    objects = "SELECT type, name, lower(tbl_name) FROM sqlite_master WHERE sql NOT NULL ORDER BY name"
    found = connection.execute(objects).fetchall()
    taken = {name.lower() for _, name, _ in found}
    for kind, name, table in found:
        # Triggers have names of their own, and the index on score is made only if there is none.
        is_rival = (kind == "trigger") == (name.lower() in STALENESS_TRIGGERS)
        if name.lower() in needed and is_rival and (kind, name) != ("index", "ix_honeycombs_score"):
            free = next(new for n in count(1) if (new := "my_" * n + name).lower() not in taken)
            remedy = (
                f"Rename it with: ALTER TABLE {name} RENAME TO {free};"
                if kind == "table"
                else f"Make it again under another name. Remove this one with: DROP {kind.upper()} {name};"
            )
            yield f"Your {kind} '{name}' has a name that beedb now needs. {remedy}"
        elif table in dropped and kind != "table":
            yield (
                f"Your {kind} '{name}' is on the table {table}, which beedb no longer has. "
                f"Remove it with: DROP {kind.upper()} {_quoted(name)};"
            )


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
                connection.execute("EXPLAIN " + statement.format(table)).fetchall()
        except sqlite3.OperationalError as error:
            drops = " or ".join(f"DROP TRIGGER {_quoted(name)};" for name in names)
            yield f"Your trigger on {table} fails ({error}). Mend it, or remove it with: {drops}"


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
