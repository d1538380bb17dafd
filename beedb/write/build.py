"""Replacing the word list, with the edits laid over the new one."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, update

from beedb.game.alphabet import Spelled, combined
from beedb.kernel import Measures
from beedb.lexicon.editorial import flagged, offensive
from beedb.phrases import counted, listed
from beedb.read.definitions import definition_edits
from beedb.read.origins import is_for_children
from beedb.read.settings import min_zipf_of
from beedb.read.spellings import LIST, spellings_from
from beedb.read.words import histories, ingested_list
from beedb.sources.options import SourceReport
from beedb.terms import call
from beedb.write import bulk, grades, schema
from beedb.write.bonus import store_bonus_list
from beedb.write.settings import Settings, store_settings
from beedb.write.spellings import publish_spellings, store_spellings
from beedb.write.transaction import Transaction
from beedb.write.word_rows import CHANGED_OUTSIDE, insert_words, mend_words


class Intake(NamedTuple):
    """What was read, and how to store it."""

    words: list[str]  # sorted and playable
    bonus: set[str]
    spelled: Spelled
    sources: Sequence[SourceReport]
    settings: Settings


class Ingested(NamedTuple):
    measures: Measures
    zipfs: list[float] | None
    bonus_count: int
    edited_count: int
    warnings: tuple[str, ...]


def ingest(transaction: Transaction, intake: Intake) -> Ingested:
    """Store the words, and empty the totals."""
    warnings: tuple[str, ...] = ()
    if intake.settings.append:
        mended = mend_words(transaction)
        warnings += mended.warnings
        intake = _with_stored_list(transaction, intake, mended.words)
    elif transaction.totals == "stale" or transaction.setting(CHANGED_OUTSIDE):
        transaction.store_setting(CHANGED_OUTSIDE, None)
        warnings += (
            "Changes that were made to the words outside beedb have been replaced. "
            f"Use {call('words.add', 'WORD')} for edits that last through a rebuild.",
        )
    warnings += store_settings(transaction, intake.settings, intake.sources)
    store_spellings(transaction, intake.spelled)

    words, bonus = _without_rare(transaction, intake)
    if is_for_children(transaction):
        bonus = bonus - flagged(transaction.alphabet).among(bonus)
    words, edited, unplayable = _with_edits(transaction, words)
    edited |= {edit.word for edit in definition_edits(transaction)}
    if unplayable:
        warnings += (
            f"The edits of {counted(len(unplayable), 'word')} are kept but have no effect, "
            "because those words cannot be played with these rules and this alphabet: "
            f"{listed(unplayable, 10)}.",
        )
    with bulk.reloading(transaction, schema.words):
        measures = insert_words(transaction, words)
    bonus_count = store_bonus_list(transaction, bonus, words, histories(transaction))
    publish_spellings(transaction)
    zipfs = grades.store_frequencies(transaction, words)
    with bulk.reloading(transaction, schema.honeycombs), bulk.reloading(transaction, schema.honeycomb_grades):
        transaction.core.execute(delete(schema.letter_sets))
    transaction.record(totals="missing")
    return Ingested(measures, zipfs, bonus_count, len(edited.difference(unplayable)), warnings)


def _with_stored_list(transaction: Transaction, intake: Intake, stored: list[str]) -> Intake:
    """Add the lists that the file was built from, as they were before any edit or limit."""
    rare = dict(transaction.rows("SELECT word, in_bonus_list FROM beedb_rare_words"))
    words = ingested_list(transaction, stored).union(rare)
    bonus = {word for word in transaction.column("SELECT word FROM beedb_bonus_list") if rare.get(word, True)}
    spelled = combined(
        [({*intake.words, *intake.bonus}, intake.spelled), (words | bonus, spellings_from(transaction, LIST))]
    )
    return intake._replace(
        words=sorted(words.union(intake.words)), bonus=bonus | intake.bonus, spelled=spelled
    )


def _without_rare(transaction: Transaction, intake: Intake) -> tuple[list[str], set[str]]:
    """The list's answers and bonus words, once those below the lowest zipf have moved across."""
    if (lowest := min_zipf_of(transaction)) is not None:
        rare = {word for word, zipf in grades.look_up(transaction, intake.words).items() if zipf < lowest}
    else:
        # Appending may end the grades, and what was rare by them stays so.
        rare = set(transaction.column("SELECT word FROM beedb_rare_words") if intake.settings.append else ())
    transaction.core.execute(delete(schema.rare_words))
    if not rare:
        return intake.words, intake.bonus
    ordered = sorted(rare)
    in_bonus_list = [word in intake.bonus for word in ordered]
    bulk.insert_columns(transaction, schema.rare_words, word=ordered, in_bonus_list=in_bonus_list)
    bonus = intake.bonus | (rare - offensive(transaction.alphabet).among(rare))
    return [word for word in intake.words if word not in rare], bonus


def _with_edits(transaction: Transaction, words: list[str]) -> tuple[list[str], set[str], list[str]]:
    """The words once edited; the words that have edits; and those whose edits cannot be in force."""
    edited = histories(transaction)
    if not edited:
        return words, set(), []
    ingested = set(words)
    transaction.for_each(
        update(schema.word_edits).where(schema.word_edits.c.word == bindparam("key")),
        ({"key": word, "in_list": word in ingested} for word in edited),
    )
    unplayable = [word for word in edited if transaction.rules.fault(word, transaction.alphabet)]
    answers = {
        word for word, history in edited.items() if history._replace(in_list=word in ingested).is_answer
    }
    return sorted((ingested - edited.keys()) | answers.difference(unplayable)), set(edited), unplayable
