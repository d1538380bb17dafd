"""How words are really written."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from beedb.read.snapshot import Snapshot

LIST = "list"  # the origin of the spellings that were ingested

# A word has its plain form too if the list says so, or if the list has it and only the user gave another.
_WITH_PLAIN = """
SELECT s.word, s.spelling,
  coalesce((SELECT max(spelling = word) FROM beedb_spelling_list WHERE word = s.word AND origin = 'list'),
           (SELECT max(in_list) FROM word_edits WHERE word = s.word))
FROM spellings AS s
WHERE s.word IN (...)"""


def _grouped(rows: Iterable[Any]) -> dict[str, list[str]]:
    found = defaultdict(set)
    for word, spelling, *is_plain_too in rows:
        found[word].add(spelling)
        if any(is_plain_too):
            found[word].add(word)
    return {word: sorted(ways, key=lambda way: (way != word, way)) for word, ways in found.items()}


def spellings_of(snapshot: Snapshot, words: Iterable[str]) -> dict[str, list[str]]:
    if not snapshot.value("SELECT 1 FROM spellings LIMIT 1"):
        return {}
    return _grouped(snapshot.rows_among(_WITH_PLAIN, words))


def spellings_of_day(snapshot: Snapshot, series: str, date: str) -> dict[str, list[str]]:
    sql = "SELECT word, spelling FROM beedb_puzzle_spellings WHERE series = :series AND date = :date"
    return _grouped(snapshot.rows(sql, series=series, date=date))


def spellings_from(snapshot: Snapshot, origin: str) -> dict[str, list[str]]:
    """The spellings of one origin: the list, or the user."""
    sql = "SELECT word, spelling FROM beedb_spelling_list WHERE origin = :origin"
    return _grouped(snapshot.rows(sql, origin=origin))
