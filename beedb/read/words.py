"""Questions about the edits to the word list."""

from collections.abc import Collection, Iterable
from typing import Any

from beedb.game.edits import Edit, History
from beedb.read.snapshot import Snapshot

_SELECT = "SELECT word, action, origin, reason, in_list FROM word_edits"


def _as_histories(rows: Iterable[Any]) -> dict[str, History]:
    found: dict[str, History] = {}
    for *edit, in_list in rows:
        earlier = found[edit[0]].edits if edit[0] in found else ()
        found[edit[0]] = History(bool(in_list), (*earlier, Edit(*edit)))
    return found


def histories(snapshot: Snapshot) -> dict[str, History]:
    """Of every word that has an edit."""
    return _as_histories(snapshot.rows(f"{_SELECT} ORDER BY word, action, origin"))


def histories_of(snapshot: Snapshot, words: Collection[str]) -> dict[str, History]:
    """Of these words, edited or not. One with no edits is in the ingested list if it is in `words`."""
    edited = _as_histories(snapshot.rows_among(f"{_SELECT} WHERE word IN (...)", words))
    stored = stored_among(snapshot, words)
    return {word: edited.get(word) or History(word in stored) for word in words}


def stored_among(snapshot: Snapshot, words: Iterable[str]) -> set[str]:
    return {word for (word,) in snapshot.rows_among("SELECT word FROM words WHERE word IN (...)", words)}


def ingested_list(snapshot: Snapshot, stored: Iterable[str]) -> set[str]:
    """The list as it was ingested: the stored words with every edit undone."""
    edited = histories(snapshot)
    return {word for word in stored if word not in edited} | {
        w for w, history in edited.items() if history.in_list
    }


def barred_words(snapshot: Snapshot) -> set[str]:
    return set(snapshot.column("SELECT word FROM word_edits WHERE action = 'bar'"))
