"""Storing the kernel's totals: all of them, or only those that some words touch."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import delete

from beedb import kernel
from beedb.errors import DatabaseError
from beedb.game.honeycomb import with_article
from beedb.game.rules import SIZE_NAMES, USUAL_SIZE
from beedb.progress import Progress
from beedb.read.settings import min_zipf_of
from beedb.read.top import COLUMNS, Totals
from beedb.read.words import knows_a_frequency, zipfs_of
from beedb.sources.options import FrequencyList
from beedb.terms import arg, call
from beedb.write import bulk, grades, schema
from beedb.write.bonus import mend_bonus
from beedb.write.results import Move
from beedb.write.transaction import Transaction
from beedb.write.word_rows import mend_words


def precompute(transaction: Transaction, progress: Progress) -> tuple[int, tuple[str, ...]]:
    """Recompute every total. Returns the number of honeycombs, and what had to be mended first."""
    transaction.require_words()
    progress("Reading words", 0, None)
    mended = mend_words(transaction)
    mend_bonus(transaction, mended.words)
    zipfs = grades.store_frequencies(transaction, mended.words)
    return store_totals(transaction, mended.measures, zipfs, progress), mended.warnings


def regrade(
    transaction: Transaction, given: FrequencyList | None, keeps_list: bool, progress: Progress
) -> tuple[int, tuple[str, ...]]:
    """Recompute every total, graded by the given list, or a stored one that is kept, or else by wordfreq."""
    before = transaction.graded_by
    if not (keeps_list and before):
        grades.grade_by(transaction, given)
    count, warnings = precompute(transaction, progress)
    if given:
        grades.require_a_match(transaction, given)
        warnings += given.warnings
    elif not knows_a_frequency(transaction):
        warnings += ("None of the words has a known frequency. Check that the language is right.",)
    lowest = min_zipf_of(transaction)
    if lowest is not None and (given or before != transaction.graded_by):
        warnings += (
            f"The answers stay those that {arg('min_zipf', lowest)} chose by the earlier frequencies. "
            f"To choose them by these, run {call('build', append=True, path=transaction.path)}.",
        )
    return count, warnings


def store_totals(
    transaction: Transaction, measures: kernel.Measures, zipfs: list[float] | None, progress: Progress
) -> int:
    alphabet, size = transaction.alphabet, transaction.rules.size
    sets = valid_sets(transaction, measures)
    # Rows that arrive in the order of the primary key only ever extend its index, which saves 3%
    # of a build. `verify` expects that order too, and needs more memory for any other.
    sets = sets[np.argsort(kernel.names_of(sets, alphabet, size))]
    transaction.core.execute(delete(schema.letter_sets))
    with bulk.reloading(transaction, schema.honeycombs), bulk.reloading(transaction, schema.honeycomb_grades):
        for number, chunk in enumerate(kernel.totals(sets, measures, transaction.rules, zipfs)):
            progress("Computing totals", number * kernel.SETS_AT_ONCE, len(sets))
            _insert(transaction, chunk)
    transaction.record(totals="current")
    # The views need statistics to choose their plans, and rough ones do.
    transaction.core.exec_driver_sql("PRAGMA analysis_limit = 1000")
    for table in (
        schema.words,
        schema.honeycombs,
        schema.letter_sets,
        schema.subsets,
        schema.honeycomb_grades,
    ):
        transaction.core.exec_driver_sql(f"ANALYZE {table.name}")
    return len(sets) * size


def valid_sets(transaction: Transaction, measures: kernel.Measures) -> NDArray[np.int64]:
    """The masks of the letter sets that have a pangram. There has to be one."""
    alphabet, size, path = transaction.alphabet, transaction.rules.size, transaction.path
    banned = transaction.banned
    sets = kernel.pangram_masks(measures, alphabet.mask(banned), size)
    if len(sets):
        return sets
    rare = kernel.measure(transaction.column("SELECT word FROM beedb_rare_words"), alphabet)
    if len(kernel.pangram_masks(rare, alphabet.mask(banned), size)):
        raise DatabaseError(
            f"Every pangram is rarer than {arg('min_zipf', min_zipf_of(transaction))}, "
            "so no honeycomb is valid. Use a lower number."
        )
    if measures.is_pangram(size).any():
        raise DatabaseError(
            f"Every pangram in the word list has {' or '.join(map(with_article, banned))}, "
            "so no honeycomb is valid. "
            f"Use {arg('allow_s', True)} to allow those honeycombs."
        )
    raise DatabaseError(
        f"The word list has no pangram (a word of exactly {SIZE_NAMES[size]} different letters), "
        "so no honeycomb is valid. Use a larger list. "
        "To solve or print letters of your own, you need no pangram, "
        f"and {call('ingest', 'LIST', path=path)} is enough."
    )


def _insert(transaction: Transaction, chunk: kernel.LetterSets) -> None:
    size = transaction.rules.size
    names = kernel.names_of(chunk.mask, transaction.alphabet, size).tolist()
    letters = [name for name in names for _ in name]
    centers = list("".join(names))
    if chunk.ease is not None and chunk.pangram_zipf is not None:
        bulk.insert_columns(
            transaction,
            schema.honeycomb_grades,
            letters=letters,
            center=centers,
            ease=chunk.ease.ravel().tolist(),
            pangram_zipf=chunk.pangram_zipf.repeat(size).tolist(),
        )
    bulk.insert_columns(
        transaction,
        schema.honeycombs,
        letters=letters,
        center=centers,
        score=chunk.score.ravel().tolist(),
        word_count=chunk.word_count.ravel().tolist(),
        pangram_count=chunk.pangram_count.repeat(size).tolist(),
        perfect_count=chunk.perfect_count.repeat(size).tolist(),
        is_bingo=chunk.is_bingo.astype(int).ravel().tolist(),
    )
    # The first seven columns have no default.
    columns = chunk.bits.T.tolist() + [[0] * len(names)] * (USUAL_SIZE - size)
    bits = {f"bit{place}": column for place, column in enumerate(columns, 1)}
    bulk.insert_columns(transaction, schema.letter_sets, letters=names, mask=chunk.mask.tolist(), **bits)


def update_totals(transaction: Transaction, changed: Iterable[str]) -> list[Move]:
    """Bring current totals up to date with these words, just added to or removed from `words`."""
    alphabet, size = transaction.alphabet, transaction.rules.size
    banned = alphabet.mask(transaction.banned)
    edited = kernel.measure(list(changed), alphabet)
    known = {
        *transaction.column("SELECT mask FROM letter_sets"),
        *kernel.pangram_masks(edited, banned, size).tolist(),
    }
    touched = kernel.sets_holding(edited.mask, np.fromiter(known, np.int64))

    fitting = transaction.rows_among(
        "SELECT word FROM words WHERE mask IN (...)", kernel.masks_within(touched, size).tolist()
    )
    words = [word for (word,) in fitting]
    measures, known_zipfs = kernel.measure(words, alphabet), zipfs_of(transaction, words)
    zipfs = None
    if transaction.graded_by:
        zipfs = [known_zipfs.get(word, 0.0) for word in words]
    with_pangram = set(kernel.pangram_masks(measures, banned, size).tolist())
    valid = np.array(sorted(with_pangram.intersection(touched.tolist())), np.int64)

    names = kernel.names_of(touched, alphabet, size).tolist()
    before = _stored(transaction, names)
    for table in (schema.honeycombs, schema.letter_sets, schema.honeycomb_grades):
        transaction.delete_matching(table.c.letters, names)
    for chunk in kernel.totals(valid, measures, transaction.rules, zipfs):
        _insert(transaction, chunk)
    after = _stored(transaction, names)
    return [
        Move(*key, _score(before.get(key)), _score(after.get(key)))
        for key in sorted(before.keys() | after.keys())
        if before.get(key) != after.get(key)
    ]


def _score(totals: Totals | None) -> int | None:
    return totals.score if totals else None


def _stored(transaction: Transaction, names: list[str]) -> dict[tuple[str, str], Totals]:
    rows = transaction.rows_among(f"SELECT {COLUMNS} FROM honeycombs WHERE letters IN (...)", names)
    return {row[:2]: Totals(*row) for row in rows}
