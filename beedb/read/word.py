"""All that the file knows about one word."""

import datetime
from typing import NamedTuple

from beedb.edits import Edit
from beedb.read.edits import histories_of, stored_among
from beedb.read.honeycombs import Totals, as_totals, holding_count, holding_query
from beedb.read.snapshot import Snapshot
from beedb.rules import is_pangram


class WordFacts(NamedTuple):
    word: str
    is_playable: bool
    reason: str | None  # why not
    score: int | None
    is_pangram: bool
    edits: tuple[Edit, ...]
    last_accepted: dict[str, str]  # each series to a date
    honeycomb_count: int | None  # None without current totals
    honeycombs: list[Totals]


def word_facts(snapshot: Snapshot, text: str, count: int) -> WordFacts:
    word = snapshot.alphabet.normalise(text.strip())
    accepted = _last_accepted(snapshot, word)
    if not accepted:
        snapshot.require_words()
    reason = snapshot.rules.fault(word, snapshot.alphabet)
    if reason is None and not stored_among(snapshot, [word]):
        reason = "it is not in the word list"
    edits = histories_of(snapshot, [word])[word].edits
    if reason:
        return WordFacts(word, False, reason, None, False, edits, accepted, 0, [])
    facts = WordFacts(
        word, True, None, snapshot.rules.score(word), is_pangram(word), edits, accepted, None, []
    )
    if snapshot.totals_problem:
        return facts
    best = as_totals(holding_query(snapshot.alphabet, word, count).rows(snapshot))
    return facts._replace(honeycomb_count=holding_count(snapshot, word), honeycombs=best)


def _last_accepted(snapshot: Snapshot, word: str) -> dict[str, str]:
    """Days still to come are left out: naming one would spoil it."""
    sql = """
        SELECT series, max(date) FROM puzzle_answers
        WHERE word = :word AND date <= :today
        GROUP BY series ORDER BY series"""
    return dict(snapshot.rows(sql, word=word, today=datetime.date.today().isoformat()))
