"""Questions about words: their edits, their frequencies, and the honeycombs that they fit."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from beedb.game.edits import Edit, History
from beedb.game.honeycomb import Honeycomb, submasks
from beedb.game.rulebook import JUNIOR
from beedb.lexicon.editorial import Marked, flagged
from beedb.read.bonus import bonus_words_of, is_bonus
from beedb.read.origins import is_for_children
from beedb.read.snapshot import Snapshot
from beedb.read.solve import solve

RARE_BELOW, _RARE_FOR_A_CLASS = 2.0, 3.0  # zipfs

_SELECT = """
SELECT word, action, origin, reason, in_list,
  origin = 'user' AND action != 'bar' AND word IN (SELECT word FROM beedb_filed_words)
FROM word_edits"""


def _as_histories(rows: Iterable[Any]) -> dict[str, History]:
    found: dict[str, History] = {}
    for word, action, origin, reason, in_list, from_file in rows:
        edit = Edit(word, action, origin, reason, from_file=bool(from_file))
        earlier = found[word].edits if word in found else ()
        found[word] = History(bool(in_list), (*earlier, edit))
    return found


def _judged(snapshot: Snapshot, found: dict[str, History]) -> dict[str, History]:
    """The histories, with each flagged word marked as unfit if the file is for children."""
    if not is_for_children(snapshot):
        return found
    unfit = flagged(snapshot.alphabet).among(found)
    return found | {word: found[word]._replace(is_unfit=True) for word in unfit}


def histories(snapshot: Snapshot) -> dict[str, History]:
    """The history of every word that has an edit."""
    return _judged(snapshot, _as_histories(snapshot.rows(f"{_SELECT} ORDER BY word, action, origin")))


def histories_of(snapshot: Snapshot, words: Collection[str]) -> dict[str, History]:
    """The history of each of these words. One with no edits was ingested if the table `words` has it."""
    edited = _as_histories(snapshot.rows_among(f"{_SELECT} WHERE word IN (...)", words))
    stored = stored_among(snapshot, words)
    return _judged(snapshot, {word: edited.get(word) or History(word in stored) for word in words})


def stored_among(snapshot: Snapshot, words: Iterable[str]) -> set[str]:
    return snapshot.words_among("SELECT word FROM words WHERE word IN (...)", words)


def spelled_out(snapshot: Snapshot, marked: Marked) -> set[str]:
    """The marked words, with the file's own answers and bonus words in the place of each stem."""
    sql = """
        SELECT word FROM words WHERE word GLOB :pattern
        UNION SELECT word FROM bonus_words WHERE word GLOB :pattern"""
    return {*marked.words, *(w for stem in marked.stems for w in snapshot.column(sql, pattern=f"{stem}*"))}


def ingested_list(snapshot: Snapshot, stored: Iterable[str]) -> set[str]:
    """The list as it was ingested: the stored words with every edit undone."""
    edited = histories(snapshot)
    unedited = {word for word in stored if word not in edited}
    return unedited | {word for word, history in edited.items() if history.in_list}


def barred_words(snapshot: Snapshot) -> set[str]:
    return set(snapshot.column("SELECT word FROM word_edits WHERE action = 'bar'"))


def word_finder(words: Iterable[str], snapshot: Snapshot) -> Callable[[Honeycomb], list[str]]:
    """A function that finds which of these words fit a honeycomb."""
    alphabet = snapshot.alphabet
    by_mask = defaultdict(list)
    for word in sorted(words):
        if not snapshot.rules.fault(word, alphabet):
            by_mask[alphabet.mask(word)].append(word)

    @cache
    def within(letters: str) -> list[str]:
        return [word for mask in by_mask.keys() & submasks(alphabet.mask(letters)) for word in by_mask[mask]]

    return lambda honeycomb: [word for word in within(honeycomb.letters) if honeycomb.center in word]


def zipfs_of(snapshot: Snapshot, words: Iterable[str]) -> dict[str, float]:
    """The zipf of each word that has one. In a file that is not graded, none has."""
    if not snapshot.graded_by:
        return {}
    return dict(snapshot.rows_among("SELECT word, zipf FROM word_frequencies WHERE word IN (...)", words))


def rare_among(snapshot: Snapshot, zipfs: Mapping[str, float]) -> set[str]:
    """The words that few of this file's readers will know."""
    least = RARE_BELOW
    if snapshot.rules.name.startswith(JUNIOR):
        least = _RARE_FOR_A_CLASS
    return {word for word, zipf in zipfs.items() if zipf < least}


def knows_a_frequency(snapshot: Snapshot) -> bool:
    return bool(snapshot.value("SELECT max(zipf) FROM word_frequencies"))


def unknown_among(snapshot: Snapshot, words: Sequence[str]) -> list[str]:
    """The words that the list could have, and that are neither its answers nor its bonus words."""
    if not snapshot.has_words:
        return []
    known = stored_among(snapshot, words)
    return [
        word
        for word in words
        if not (word in known or is_bonus(snapshot, word) or snapshot.rules.fault(word, snapshot.alphabet))
    ]


def likeliest_first(snapshot: Snapshot, honeycomb: Honeycomb) -> list[str]:
    """The words that a hints page may be counting: answers before bonus words, commoner before rarer.

    Words that an edit removed are left out.
    """
    snapshot.require_words()
    if not snapshot.alphabet.holds(honeycomb.letters):
        return []
    puzzle = solve(snapshot, honeycomb)
    bonus = bonus_words_of(snapshot, puzzle)
    sql = "SELECT word FROM word_edits WHERE action = 'remove' AND word IN (...)"
    groups = (puzzle.words, bonus - snapshot.words_among(sql, bonus))
    zipfs = zipfs_of(snapshot, [*puzzle.words, *bonus])
    return [word for group in groups for word in sorted(group, key=lambda word: (-zipfs.get(word, 0), word))]
