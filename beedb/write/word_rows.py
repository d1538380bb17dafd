"""The rows of `words`: storing them, and mending those that someone's own SQL left wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, literal_column, update

from beedb.game.rules import Rules
from beedb.kernel import WORDS_AT_ONCE, Measures, measure
from beedb.phrases import counted, listed
from beedb.write import bulk, schema
from beedb.write.transaction import Transaction

CHANGED_OUTSIDE = "changed outside"


class Mended(NamedTuple):
    """The words once they are mended, and the rows that had to change."""

    words: list[str]
    measures: Measures
    corrected: list[str]
    dropped: list[str]

    @property
    def warnings(self) -> tuple[str, ...]:
        found = []
        if self.corrected:
            found.append(
                f"Corrected {counted(len(self.corrected), 'row')} of the table words: "
                f"{listed(self.corrected, 20)}."
            )
        if self.dropped:
            rows = counted(len(self.dropped), "row")
            found.append(
                f"Removed {rows} of the table words that cannot be played or that repeat another: "
                f"{listed(self.dropped, 100)}."
            )
        return tuple(found)


def _figures(measures: Measures, rules: Rules) -> dict[str, list[int]]:
    """The columns after `word`."""
    return {
        "mask": measures.mask.tolist(),
        "length": measures.length.tolist(),
        "score": measures.scores(rules).tolist(),
        "is_pangram": measures.is_pangram(rules.size).astype(int).tolist(),
    }


def insert_words(transaction: Transaction, words: Sequence[str]) -> Measures:
    measures = measure(words, transaction.alphabet)
    for start in range(0, len(words), WORDS_AT_ONCE):
        chunk = slice(start, start + WORDS_AT_ONCE)
        figures = _figures(Measures(*(array[chunk] for array in measures)), transaction.rules)
        bulk.insert_columns(transaction, schema.words, word=words[chunk], **figures)
    return measures


def mend_words(transaction: Transaction) -> Mended:
    """Make every row right for its spelling."""
    alphabet, rules = transaction.alphabet, transaction.rules
    if transaction.totals == "stale":
        transaction.store_setting(CHANGED_OUTSIDE, "yes")  # for the ingest that will replace those changes
    rows = transaction.rows("SELECT rowid, word, mask, length, score, is_pangram FROM words")
    kept, others, dropped = {}, [], []
    # Rows that are spelled as they should be go first, so that `Able` gives way to `able`.
    for row in rows:
        word = row[1]
        if isinstance(word, str) and word not in kept and not rules.fault(word, alphabet):
            kept[word] = row
        else:
            others.append(row)
    for row in others:
        word = ""
        if isinstance(row[1], str):
            word = alphabet.normalise(row[1].strip())
        if word in kept or rules.fault(word, alphabet):
            dropped.append(row)
        else:
            kept[word] = row
    words = list(kept)
    measures = measure(words, alphabet)
    columns = {"word": words, **_figures(measures, rules)}
    corrected = [row for row in zip(*columns.values(), strict=True) if row != kept[row[0]][1:]]

    is_the_row = literal_column("rowid") == bindparam("key")
    transaction.for_each(delete(schema.words).where(is_the_row), ({"key": row[0]} for row in dropped))
    transaction.for_each(
        update(schema.words).where(is_the_row),
        ({"key": kept[row[0]][0], **dict(zip(columns, row, strict=True))} for row in corrected),
    )
    bulk.guard(transaction, schema.words)
    return Mended(words, measures, [row[0] for row in corrected], [repr(row[1]) for row in dropped])
