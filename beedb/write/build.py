"""Replacing the word list, with the edits laid over the new one."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, update

from beedb.errors import DatabaseError
from beedb.game.alphabet import Alphabet
from beedb.game.rules import Rules
from beedb.kernel import Spellings
from beedb.phrases import counted, listed
from beedb.read.words import histories, ingested_list
from beedb.sources.report import SourceReport
from beedb.terms import call
from beedb.write import bulk, schema
from beedb.write.transaction import Transaction
from beedb.write.word_rows import insert_words, mend_words


class Ingested(NamedTuple):
    spellings: Spellings
    edited_count: int
    warnings: tuple[str, ...]


def ingest(
    transaction: Transaction,
    words: list[str],
    sources: Sequence[SourceReport],
    rules: Rules,
    alphabet: Alphabet,
    append: bool,
) -> Ingested:
    """Store sorted, playable words, and empty the totals."""
    warnings = _changes_of_setting(transaction, rules, alphabet)
    if append and warnings:
        raise DatabaseError(
            f"{transaction.path} was rebuilt while the list was being read. Run the command again."
        )
    if append:
        mended = mend_words(transaction)
        warnings += mended.warnings
        words = sorted(ingested_list(transaction, mended.words).union(words))
    else:
        if transaction.totals == "stale":
            warnings += (
                "Changes made to words outside beedb were replaced. "
                f"{call('words.add')} makes edits that last.",
            )
        transaction.core.execute(delete(schema.sources))

    transaction.record(rules=rules.name, alphabet=alphabet.name)
    transaction.core.execute(delete(schema.alphabet))
    transaction.for_each(insert(schema.alphabet), ({"letter": c, "bit": b} for c, b in alphabet.bits.items()))
    columns = ("name", "sha256", "format", "encoding")
    transaction.core.execute(
        insert(schema.sources), [{c: getattr(source, c) for c in columns} for source in sources]
    )

    words, edited, dormant = _with_edits(transaction, words)
    if dormant:
        warnings += (
            f"The edits of {counted(len(dormant), 'word')} are kept but have no effect, as these rules "
            f"and this alphabet cannot hold them: {listed(dormant, 10)}.",
        )
    with bulk.reloading(transaction, schema.words):
        spellings = insert_words(transaction, words)
    with bulk.reloading(transaction, schema.honeycombs):
        transaction.core.execute(delete(schema.letter_sets))
    transaction.record(totals="missing")
    return Ingested(spellings, edited, warnings)


def _changes_of_setting(transaction: Transaction, rules: Rules, alphabet: Alphabet) -> tuple[str, ...]:
    """Forgetting the language on a second ingest is an easy mistake."""
    settings = (
        ("rules", transaction.rules.name, rules.name),
        ("alphabet", transaction.alphabet.name, alphabet.name),
    )
    return tuple(
        f"This changed the file's {kind} from {old} to {new}."
        for kind, old, new in settings
        if old != new and transaction.has_words
    )


def _with_edits(transaction: Transaction, words: list[str]) -> tuple[list[str], int, list[str]]:
    """The words once edited; how many words have edits in force; and those whose edits cannot be."""
    edited = histories(transaction)
    if not edited:
        return words, 0, []
    ingested = set(words)
    transaction.for_each(
        update(schema.word_edits).where(schema.word_edits.c.word == bindparam("key")),
        ({"key": word, "in_list": word in ingested} for word in edited),
    )
    dormant = [word for word in edited if transaction.rules.fault(word, transaction.alphabet)]
    answers = {
        word for word, history in edited.items() if history._replace(in_list=word in ingested).is_answer
    }
    return (
        sorted((ingested - edited.keys()) | answers.difference(dormant)),
        len(edited) - len(dormant),
        dormant,
    )
