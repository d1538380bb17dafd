"""The formats of the file, and the views that let a query read an earlier one as if it were the newest."""

import sqlite3

# Each format, with the tables that it adds and their columns. Tests hold this equal to the migrations,
# which readers must not pay to import.
TABLES: dict[str, dict[str, str]] = {
    "0001": {},
    "0002": {"rank_levels": "percent rank"},
    "0003": {"word_edits": "word action origin reason in_list"},
    "0004": {
        "puzzles": "series date letters center score word_count pangram_count rules alphabet",
        "puzzle_answers": "series date word score is_pangram",
    },
    "0005": {},
    "0006": {
        "beedb_settings": "name value",
        "bonus_words": "word mask",
        "beedb_bonus_list": "word",
        "word_frequencies": "word zipf",
        "beedb_frequency_list": "word zipf",
        "honeycomb_grades": "letters center ease pangram_zipf",
    },
    "0007": {
        "beedb_rules": "name definition",
        "beedb_ranks": "rules rank percent",
        "spellings": "word spelling",
        "beedb_spelling_list": "word origin spelling",
        "beedb_puzzle_spellings": "series date word spelling",
    },
    "0008": {"beedb_rare_words": "word in_bonus_list"},
    "0009": {"credits": "name credit notice"},
    "0010": {
        "definitions": "word headword definition",
        "beedb_spare_definitions": "word headword definition",
        "beedb_definition_edits": "word definition reason",
    },
    "0011": {
        "beedb_own_lists": "kind name content",
        "beedb_filed_words": "word",
        "beedb_fitted_days": "series date keeps_sensitive",
    },
    "0012": {
        "beedb_plans": "series options start",
        "beedb_dropped_letters": "series letters",
        "beedb_featured_words": "series date word",
        "beedb_approved_words": "series word",
    },
    "0013": {
        "games": "id series date letters center score word_count pangram_count max_score max_word_count "
        "max_pangram_count rank is_drill is_certain gave_up played_on day_ends rules alphabet",
        "found_words": "game_id played_on word score is_pangram",
        "beedb_words_left": "game_id date word score is_pangram",
        "beedb_pages": "game_id counts",
    },
}
DROPPED = {"rank_levels": "0007"}
REVISIONS = tuple(TABLES)
HEAD = REVISIONS[-1]
FIRST_RELEASED = "0004"  # queries read every format from this one on, as it is

# A file that stores no rules has presets, which all have the same ranks.
_RULES = "(SELECT rules FROM beedb_info UNION SELECT rules FROM puzzles)"
_NOT_EMPTY = {
    "beedb_rules": f"SELECT rules AS name, beedb_preset(rules) AS definition FROM {_RULES}",
    "beedb_ranks": f"SELECT rules, rank, percent FROM {_RULES}, rank_levels",
}


def stand_in(connection: sqlite3.Connection, revision: str) -> dict[str, str]:
    """Make a view for each table that the file lacks, and return their queries.

    The views are temporary, so they need no right to write, and the end of the transaction removes them.
    """
    queries = {
        table: _NOT_EMPTY.get(table) or f"SELECT NULL AS {', NULL AS '.join(columns.split())} WHERE 0"
        for later, tables in TABLES.items()
        if later > revision
        for table, columns in tables.items()
    }
    if queries:
        connection.create_function("beedb_preset", 1, _preset)
    for table, query in queries.items():
        connection.execute(f"CREATE TEMP VIEW {table} AS {query}")
    return queries


def _preset(name: str) -> str | None:
    """A preset's definition, in JSON. Only an old file needs it, so `top` is spared these imports."""
    import json

    from beedb.game.rulebook import rules_named

    rules = rules_named(name)
    return rules and json.dumps(rules.definition)
