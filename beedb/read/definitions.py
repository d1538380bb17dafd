"""What words mean."""

import json
from collections.abc import Iterable, Sequence

from beedb.game.edits import DEFINE, USER, Edit
from beedb.game.puzzle import Defined
from beedb.read.snapshot import Snapshot

PUBLIC = "SELECT word, headword, definition FROM definitions"
SPARE = "SELECT word, headword, definition FROM beedb_spare_definitions"
EDITED = "SELECT word, word, definition FROM beedb_definition_edits"
_IN_ORDER = (PUBLIC, EDITED, SPARE)  # the first that has a word defines it


def definitions_of(snapshot: Snapshot, words: Iterable[str]) -> Defined:
    """The definition of each word that has one. That includes an imported answer that the list lacks."""
    found: Defined = {}
    wanted = set(words)
    for sql in _IN_ORDER:
        found |= selected(snapshot, sql, wanted - found.keys())
    return found


def definition_texts(snapshot: Snapshot, words: Sequence[str]) -> dict[str, str]:
    """Just the definitions, in the order of the words."""
    found: dict[str, str] = {}
    for query in _IN_ORDER:
        sql = f"SELECT word, CAST(definition AS TEXT) FROM ({query}) WHERE word IN (...)"
        found.update(snapshot.rows_among(sql, sorted(word for word in words if word not in found)))
    return {word: found[word] for word in words if word in found}


def selected(snapshot: Snapshot, sql: str, words: Iterable[str] | None) -> Defined:
    """The rows of one of the queries above, for these words or for all."""
    if words is None:
        return _defined(snapshot.rows(sql))
    return _defined(snapshot.rows_among(f"{sql} WHERE word IN (...)", words))


def _defined(rows: Iterable[tuple[str, object, object]]) -> Defined:
    return {word: (str(headword), str(text)) for word, headword, text in rows}


def definition_edits(snapshot: Snapshot, word: str | None = None) -> list[Edit]:
    """The user's own definition of this word, or of every word."""
    sql = "SELECT word, reason, definition FROM beedb_definition_edits WHERE coalesce(word = :word, 1)"
    rows = snapshot.rows(sql, word=word)
    return [Edit(word, DEFINE, USER, reason, definition=text) for word, reason, text in rows]


def forms_of(snapshot: Snapshot, headword: str) -> list[str]:
    """The other words that have this word's definition because they are forms of it."""
    sql = """
        SELECT word FROM definitions
        WHERE headword = :word AND word != :word
          AND definition = (SELECT definition FROM definitions WHERE word = :word)
        ORDER BY word"""
    return snapshot.column(sql, word=headword)


def answers_under(snapshot: Snapshot, headwords: Iterable[str]) -> list[str]:
    sql = "SELECT word FROM definitions JOIN words USING (word) WHERE headword IN (...)"
    return sorted(word for (word,) in snapshot.rows_among(sql, headwords))


def definition_count(snapshot: Snapshot) -> int:
    return int(snapshot.value("SELECT count(*) FROM definitions"))


def definition_sources(snapshot: Snapshot) -> list[str]:
    """The glossaries that the user named, in order."""
    return list(json.loads(snapshot.setting("definitions") or "[]"))
