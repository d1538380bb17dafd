"""Keeping `spellings` in step with the list, the edits and the words."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, exists, insert, select

from beedb.game.alphabet import Spelled
from beedb.game.edits import USER
from beedb.read.spellings import LIST
from beedb.write import bulk, schema
from beedb.write.transaction import Transaction

_given, _edits = schema.spelling_list, schema.word_edits


def store_spellings(transaction: Transaction, spelled: Spelled) -> None:
    """Replace the list's spellings."""
    transaction.core.execute(delete(_given).where(_given.c.origin == LIST))
    words = sorted(spelled)
    ways = [way for word in words for way in spelled[word]]
    repeated = [word for word in words for _ in spelled[word]]
    bulk.insert_columns(transaction, _given, word=repeated, origin=[LIST] * len(ways), spelling=ways)


def publish_spellings(transaction: Transaction) -> None:
    """Refill `spellings`, once the words and bonus words are stored."""
    transaction.core.execute(delete(schema.spellings))
    _publish(transaction, None)


def update_spellings(transaction: Transaction, edited: Collection[str], typed: Spelled) -> None:
    """Follow edits of these words. The user's own spelling lasts as long as the user has an edit of it."""
    if not (typed or transaction.value("SELECT 1 FROM beedb_spelling_list LIMIT 1")):
        return
    rows = ({"word": word, "origin": USER, "spelling": way} for word, ways in typed.items() for way in ways)
    transaction.for_each(insert(_given).prefix_with("OR IGNORE"), rows)
    is_edited = exists().where(_edits.c.word == _given.c.word, _edits.c.origin == USER)
    forget = delete(_given).where(_given.c.word == bindparam("key"), _given.c.origin == USER, ~is_edited)
    transaction.for_each(forget, ({"key": word} for word in edited))
    transaction.delete_matching(schema.spellings.c.word, edited)
    _publish(transaction, edited)


def _publish(transaction: Transaction, words: Collection[str] | None) -> None:
    """Fill `spellings` for these words, or for all."""
    is_answer = _given.c.word.in_(select(schema.words.c.word))
    is_bonus = _given.c.word.in_(select(schema.bonus_words.c.word))
    differs = _given.c.spelling != _given.c.word
    rows = select(_given.c.word, _given.c.spelling).distinct().where(differs, is_answer | is_bonus)
    if words is None:
        transaction.core.execute(insert(schema.spellings).from_select(["word", "spelling"], rows))
    else:
        statement = insert(schema.spellings).from_select(
            ["word", "spelling"], rows.where(_given.c.word == bindparam("key"))
        )
        transaction.for_each(statement, ({"key": word} for word in words))
