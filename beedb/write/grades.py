"""Where a file's frequencies come from, and keeping `word_frequencies` in step with its words."""

import json
from collections.abc import Collection

from sqlalchemy import delete

from beedb.errors import SourceError, UsageError
from beedb.game.alphabet import LANGUAGES
from beedb.lexicon.frequencies import WORDFREQ, with_commonest, wordfreq_zipfs
from beedb.phrases import listed
from beedb.read.words import knows_a_frequency, zipfs_of
from beedb.sources.options import FrequencyList
from beedb.terms import arg
from beedb.write import bulk, schema
from beedb.write.transaction import Transaction


def grade_by(transaction: Transaction, given: FrequencyList | None) -> None:
    """From now on, take frequencies from this list or else from wordfreq."""
    if given is None and transaction.alphabet.name not in LANGUAGES:
        raise UsageError(
            f"beedb has no word frequencies for this alphabet. Use {arg('frequencies')} to give your own."
        )
    stop_grading(transaction)
    if given is None:
        transaction.store_setting("grades", WORDFREQ)
        return
    transaction.store_setting("grades", f"the file {given.report.name}")
    transaction.store_setting("frequencies", json.dumps(vars(given.report)))
    words = sorted(given.zipfs)
    bulk.insert_columns(transaction, schema.frequency_list, word=words, zipf=[given.zipfs[w] for w in words])


def require_a_match(transaction: Transaction, given: FrequencyList) -> None:
    """Refuse a list that has just graded every word as unknown."""
    if not knows_a_frequency(transaction):
        raise SourceError(
            f"{given.report.name}: it has none of the words of the word list. Its commonest are "
            f"{listed(given.report.commonest)}. Check its language, and that each row is a word and a count."
        )


def stop_grading(transaction: Transaction) -> None:
    transaction.store_setting("grades", None)
    transaction.store_setting("frequencies", None)
    transaction.core.execute(delete(schema.frequency_list))


def look_up(transaction: Transaction, words: Collection[str]) -> dict[str, float]:
    """The zipf of each word, from the source that the file is graded by."""
    if not words:
        return {}
    if transaction.graded_by != WORDFREQ:
        rows = transaction.rows("SELECT word, zipf FROM beedb_frequency_list")
        return with_commonest(dict.fromkeys(words, 0.0), rows, transaction.alphabet)
    sql = "SELECT spelling FROM beedb_spelling_list WHERE spelling GLOB '*[‐‑-]*' AND word IN (...)"
    hyphenated = []
    if transaction.alphabet.joins_hyphens:
        hyphenated = [way for (way,) in transaction.rows_among(sql, words)]
    return wordfreq_zipfs(words, hyphenated, transaction.alphabet)


def store_frequencies(transaction: Transaction, answers: list[str]) -> list[float] | None:
    """Refill the table for these answers and the bonus words. Returns the answers' zipfs, if it is graded."""
    with bulk.reloading(transaction, schema.word_frequencies):
        if not transaction.graded_by:
            return None
        zipfs = _insert(transaction, sorted(answers + transaction.column("SELECT word FROM bonus_words")))
    return [zipfs[word] for word in answers]


def update_frequencies(transaction: Transaction, edited: Collection[str], stored: set[str]) -> list[str]:
    """Follow edits, after which `stored` are answers or bonus words. Returns those whose zipf changed."""
    if not transaction.graded_by:
        return []
    before = zipfs_of(transaction, edited)
    kept = before.keys() & stored
    if transaction.alphabet.joins_hyphens:
        kept = set()  # an edit can add or undo a spelling, and one with a hyphen has a zipf of its own
    transaction.delete_matching(schema.word_frequencies.c.word, before.keys() - kept)
    after = _insert(transaction, sorted(stored - kept))
    return [word for word, zipf in after.items() if zipf != before.get(word, zipf)]


def _insert(transaction: Transaction, words: list[str]) -> dict[str, float]:
    zipfs = look_up(transaction, words)
    bulk.insert_columns(transaction, schema.word_frequencies, word=list(zipfs), zipf=list(zipfs.values()))
    return zipfs
