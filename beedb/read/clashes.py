"""People's own tables, views, indexes and triggers that stand in the way of an upgrade."""

import sqlite3
from collections.abc import Iterator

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
}
_DROPPED = {"0007": "rank_levels"}

REMEDY = "Run that SQL in the sqlite3 shell or any other SQLite program, and then try again."


def clashes(connection: sqlite3.Connection, revision: str) -> Iterator[str]:
    """Each obstacle to upgrading a file of this format, with the SQL that clears it."""
    needed = {name for later, names in ADDED.items() if later > revision for name in names}
    dropped = {table for later, table in _DROPPED.items() if later > revision}
    objects = "SELECT type, name, lower(tbl_name) FROM sqlite_master WHERE sql NOT NULL ORDER BY name"
    for kind, name, table in connection.execute(objects).fetchall():
        # Triggers have names of their own, and the index on score is made only if there is none.
        is_rival = (kind == "trigger") == (name.lower() in STALENESS_TRIGGERS)
        if name.lower() in needed and is_rival and (kind, name) != ("index", "ix_honeycombs_score"):
            remedy = (
                f"Rename it with: ALTER TABLE {name} RENAME TO my_{name};"
                if kind == "table"
                else f"Make it again under another name. Remove this one with: DROP {kind.upper()} {name};"
            )
            yield f"Your {kind} '{name}' has a name that beedb now needs. {remedy}"
        elif table in dropped and kind != "table":
            quoted = name.replace('"', '""')
            yield (
                f"Your {kind} '{name}' is on the table {table}, which beedb no longer has. "
                f'Remove it with: DROP {kind.upper()} "{quoted}";'
            )
