"""Replacing the word list, with the edits laid over the new one."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, update

from beedb.errors import DatabaseError
from beedb.game.alphabet import Alphabet, Spelled, combined
from beedb.game.rules import Rules
from beedb.kernel import Measures
from beedb.lexicon.editorial import offensive
from beedb.phrases import counted, listed
from beedb.read.spellings import listed_spellings
from beedb.read.words import histories, ingested_list
from beedb.sources.options import SourceReport
from beedb.terms import arg, call
from beedb.write import bulk, grades, schema
from beedb.write.bonus import store_bonus_list
from beedb.write.rules import fit_solutions, store_rules
from beedb.write.spellings import store_spellings
from beedb.write.transaction import Transaction
from beedb.write.word_rows import CHANGED_OUTSIDE, insert_words, mend_words


class Intake(NamedTuple):
    """What was read, and how to store it."""

    words: list[str]  # sorted and playable
    bonus: set[str]
    sources: Sequence[SourceReport]
    rules: Rules
    alphabet: Alphabet
    append: bool
    grade: bool | None  # None leaves the file as it is
    frequencies: grades.FrequencyList | None
    min_zipf: float | None
    spelled: Spelled


class Ingested(NamedTuple):
    measures: Measures
    zipfs: list[float] | None
    bonus_count: int
    edited_count: int
    warnings: tuple[str, ...]


def ingest(transaction: Transaction, intake: Intake) -> Ingested:
    """Store the words, and empty the totals."""
    words, bonus, append = intake.words, intake.bonus, intake.append
    rules, alphabet = intake.rules, intake.alphabet
    warnings = _changes_of_setting(transaction, rules, alphabet)
    if append and warnings:
        raise DatabaseError(
            f"{transaction.path} was rebuilt while the list was being read. Run the command again."
        )
    earlier: set[str] = set()
    if append:
        mended = mend_words(transaction)
        warnings += mended.warnings
        earlier = ingested_list(transaction, mended.words)
        bonus = bonus.union(transaction.column("SELECT word FROM beedb_bonus_list"))
    else:
        if transaction.totals == "stale" or transaction.setting(CHANGED_OUTSIDE):
            transaction.store_setting(CHANGED_OUTSIDE, None)
            warnings += (
                "Changes that were made to the words outside beedb have been replaced. "
                f"Use {call('words.add', 'WORD')} for edits that last through a rebuild.",
            )
        transaction.core.execute(delete(schema.sources))

    spelled = intake.spelled
    if append:
        spelled = combined(
            [
                ({*words, *intake.bonus}, spelled),
                (earlier | (bonus - intake.bonus), listed_spellings(transaction)),
            ]
        )
    if rules.size != transaction.rules.size:
        fit_solutions(transaction, rules.size)
    store_rules(transaction, rules)
    transaction.store_setting("hyphens", "join" if alphabet.joins_hyphens else None)
    transaction.record(rules=rules.name, alphabet=alphabet.name)
    transaction.core.execute(delete(schema.alphabet))
    transaction.for_each(insert(schema.alphabet), ({"letter": c, "bit": b} for c, b in alphabet.bits.items()))
    columns = ("name", "sha256", "format", "encoding")
    transaction.core.execute(
        insert(schema.sources), [{c: getattr(source, c) for c in columns} for source in intake.sources]
    )

    warnings += _update_grading(transaction, intake)
    if intake.min_zipf is not None:
        rare = {word for word, zipf in grades.look_up(transaction, words).items() if zipf < intake.min_zipf}
        words, bonus = [word for word in words if word not in rare], bonus | (rare - offensive(alphabet))
    words, edited, unplayable = _with_edits(transaction, sorted(earlier.union(words)) if append else words)
    if unplayable:
        warnings += (
            f"The edits of {counted(len(unplayable), 'word')} are kept but have no effect, "
            "because those words cannot be played with these rules and this alphabet: "
            f"{listed(unplayable, 10)}.",
        )
    with bulk.reloading(transaction, schema.words):
        measures = insert_words(transaction, words)
    bonus_count = store_bonus_list(transaction, bonus, words, histories(transaction))
    store_spellings(transaction, spelled)
    zipfs = grades.store_frequencies(transaction, words)
    with bulk.reloading(transaction, schema.honeycombs), bulk.reloading(transaction, schema.honeycomb_grades):
        transaction.core.execute(delete(schema.letter_sets))
    transaction.record(totals="missing")
    return Ingested(measures, zipfs, bonus_count, edited, warnings)


def _update_grading(transaction: Transaction, intake: Intake) -> tuple[str, ...]:
    if intake.frequencies or (intake.grade and not transaction.graded_by):
        grades.grade_by(transaction, intake.frequencies)
    elif intake.grade is False:
        grades.stop_grading(transaction)
    elif grades.has_lost_its_language(transaction):
        grades.stop_grading(transaction)
        if intake.grade:
            grades.grade_by(transaction, None)  # which explains the refusal
        return (
            "The database is no longer graded, because beedb has no word frequencies for this alphabet. "
            f"Use {arg('frequencies')} to give your own.",
        )
    return ()


def _changes_of_setting(transaction: Transaction, rules: Rules, alphabet: Alphabet) -> tuple[str, ...]:
    """Forgetting the language on a second ingest is an easy mistake."""
    settings = (
        ("rules", transaction.rules.name, rules.name),
        ("alphabet", transaction.alphabet.name, alphabet.name),
    )
    return tuple(
        f"This changed the database's {kind} from {old} to {new}."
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
    unplayable = [word for word in edited if transaction.rules.fault(word, transaction.alphabet)]
    answers = {
        word for word, history in edited.items() if history._replace(in_list=word in ingested).is_answer
    }
    return (
        sorted((ingested - edited.keys()) | answers.difference(unplayable)),
        len(edited) - len(unplayable),
        unplayable,
    )
