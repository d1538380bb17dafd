"""Where a file's frequencies come from, and keeping `word_frequencies` in step with its words."""

import os
from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import delete

from beedb.errors import UsageError
from beedb.game.alphabet import LANGUAGES, Alphabet
from beedb.lexicon.frequencies import Bands, matched, wordfreq_bands, zipf_of_counts
from beedb.sources.frequencies import read_counts
from beedb.sources.locate import label_of
from beedb.terms import arg
from beedb.write import bulk, schema
from beedb.write.transaction import Transaction

_WORDFREQ = "wordfreq"


class FrequencyList(NamedTuple):
    name: str
    zipfs: dict[str, float]  # of words as they are written


def frequency_list(
    path: str | os.PathLike[str] | None, alphabet: Alphabet, encoding: str | None
) -> FrequencyList | None:
    if path is None:
        return None
    name = os.fspath(path)
    return FrequencyList(label_of(name), zipf_of_counts(read_counts(name, alphabet, encoding)))


def grade_by(transaction: Transaction, given: FrequencyList | None) -> None:
    """From now on, take frequencies from this list or else from wordfreq."""
    if given is None and transaction.alphabet.name not in LANGUAGES:
        raise UsageError(
            f"beedb has no word frequencies for this alphabet. Use {arg('frequencies')} to give your own."
        )
    stop_grading(transaction)
    transaction.store_setting("grades", f"the file {given.name}" if given else _WORDFREQ)
    if given:
        words = sorted(given.zipfs)
        bulk.insert_columns(
            transaction, schema.frequency_list, word=words, zipf=[given.zipfs[w] for w in words]
        )


def stop_grading(transaction: Transaction) -> None:
    transaction.store_setting("grades", None)
    transaction.core.execute(delete(schema.frequency_list))


def has_lost_its_language(transaction: Transaction) -> bool:
    return transaction.graded_by == _WORDFREQ and transaction.alphabet.name not in LANGUAGES


def look_up(transaction: Transaction, words: Collection[str]) -> dict[str, float]:
    """The zipf of each word, from the source that the file is graded by."""
    return matched(words, _bands(transaction), transaction.alphabet) if words else {}


def _bands(transaction: Transaction) -> Bands:
    if transaction.graded_by == _WORDFREQ:
        return wordfreq_bands(transaction.alphabet.name)
    rows = transaction.rows("SELECT zipf, word FROM beedb_frequency_list ORDER BY zipf DESC")
    return ((zipf, [word for _, word in band]) for zipf, band in groupby(rows, lambda row: row[0]))


def store_frequencies(transaction: Transaction, answers: list[str]) -> list[float] | None:
    """Refill the table for these answers and the bonus words. Returns the answers' zipfs, if it is graded."""
    with bulk.reloading(transaction, schema.word_frequencies):
        if not transaction.graded_by:
            return None
        zipfs = _insert(transaction, sorted(answers + transaction.column("SELECT word FROM bonus_words")))
    return [zipfs[word] for word in answers]


def update_frequencies(transaction: Transaction, arrived: set[str], gone: set[str]) -> None:
    """Follow an edit. A word that moved between the answers and the bonus words is in both sets."""
    if transaction.graded_by:
        transaction.delete_matching(schema.word_frequencies.c.word, arrived ^ gone)
        _insert(transaction, sorted(arrived - gone))


def _insert(transaction: Transaction, words: list[str]) -> dict[str, float]:
    zipfs = look_up(transaction, words)
    bulk.insert_columns(transaction, schema.word_frequencies, word=list(zipfs), zipf=list(zipfs.values()))
    return zipfs
