"""Keeping `bonus_words` in step with the bonus list, the answers and the edits."""

from collections.abc import Collection, Mapping
from itertools import filterfalse

from sqlalchemy import delete

from beedb.game.edits import History
from beedb.kernel import measure, playable
from beedb.read.bonus import bonus_among
from beedb.write import bulk, schema
from beedb.write.transaction import Transaction


def store_bonus_list(
    transaction: Transaction, listed: set[str], answers: Collection[str], edited: Mapping[str, History]
) -> int:
    """Replace the bonus list, and return how many bonus words it and the edits make."""
    transaction.core.execute(delete(schema.bonus_list))
    ordered = sorted(listed)
    bulk.insert_columns(transaction, schema.bonus_list, word=ordered)
    # Keeping them in order makes the later sorts quick.
    words = list(filterfalse({*answers, *edited}.__contains__, ordered))
    words += (word for word in set(edited).difference(answers) if edited[word].is_bonus(word in listed))
    with bulk.reloading(transaction, schema.bonus_words):
        return len(_insert(transaction, words))


def update_bonus_words(
    transaction: Transaction, wanted: Mapping[str, History]
) -> tuple[list[str], list[str]]:
    """Follow the histories of these words. Returns the words that became bonus words, and that ceased to."""
    listed = transaction.words_among("SELECT word FROM beedb_bonus_list WHERE word IN (...)", wanted)
    before = bonus_among(transaction, wanted)
    after = {word for word, history in wanted.items() if history.is_bonus(word in listed)}
    transaction.delete_matching(schema.bonus_words.c.word, before - after)
    return _insert(transaction, after - before), sorted(before - after)


def mend_bonus(transaction: Transaction, answers: Collection[str]) -> None:
    """Correct the masks that someone's own SQL left, and drop the words that are answers or unplayable."""
    stored = transaction.column("SELECT word FROM bonus_words WHERE typeof(word) = 'text'")
    with bulk.reloading(transaction, schema.bonus_words):
        _insert(transaction, set(map(transaction.alphabet.normalise, stored)).difference(answers))


def _insert(transaction: Transaction, words: Collection[str]) -> list[str]:
    alphabet = transaction.alphabet
    kept = playable(sorted(words), alphabet, transaction.rules)
    bulk.insert_columns(
        transaction, schema.bonus_words, word=kept, mask=measure(kept, alphabet).mask.tolist()
    )
    return kept
