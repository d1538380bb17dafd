"""Replacing the word list, with the edits laid over the new one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, update

from beedb.game.alphabet import Spelled, combined
from beedb.game.edits import left_out
from beedb.kernel import Measures, playable
from beedb.lexicon.editorial import flagged, offensive
from beedb.lexicon.named import CHILDREN
from beedb.phrases import counted, listed
from beedb.read.definitions import definition_edits
from beedb.read.origins import is_for_children
from beedb.read.settings import bonus_sources
from beedb.read.spellings import LIST, spellings_from
from beedb.read.words import histories, ingested_list
from beedb.sources.options import FrequencyList, SourceReport
from beedb.sources.verdict import WordList
from beedb.terms import call
from beedb.write import bulk, grades, schema
from beedb.write.bonus import store_bonus_list
from beedb.write.own_lists import Content, store_own_lists
from beedb.write.recipe import Recipe
from beedb.write.settings import store_settings
from beedb.write.spellings import publish_spellings, store_spellings
from beedb.write.transaction import Transaction
from beedb.write.word_rows import CHANGED_OUTSIDE, insert_words, mend_words


class Intake(NamedTuple):
    """All that a build has read from its lists."""

    words: list[str]  # sorted and playable
    bonus: set[str]
    spelled: Spelled
    sources: Sequence[SourceReport]
    bonus_lists: Mapping[str, WordList]  # the user's, by name
    frequencies: FrequencyList | None


class Ingested(NamedTuple):
    measures: Measures
    zipfs: list[float] | None
    bonus_count: int
    edited_count: int
    warnings: tuple[str, ...]


def ingest(transaction: Transaction, recipe: Recipe, intake: Intake) -> Ingested:
    """Store the words, and empty the totals."""
    warnings: tuple[str, ...] = ()
    was_for_children = is_for_children(transaction)
    intake = _with_bonus_lists(transaction, recipe, intake)
    if recipe.append:
        mended = mend_words(transaction)
        warnings += mended.warnings
        intake = _with_stored_list(transaction, intake, mended.words)
    elif transaction.totals == "stale" or transaction.setting(CHANGED_OUTSIDE):
        transaction.store_setting(CHANGED_OUTSIDE, None)
        warnings += (
            "Changes that were made to the words outside beedb have been replaced. "
            f"Use {call('words.add', 'WORD')} for edits that last through a rebuild.",
        )
    store_settings(transaction, recipe, intake.sources, intake.frequencies)
    store_spellings(transaction, intake.spelled)

    if is_for_children(transaction):
        if unfit := flagged(transaction.alphabet).among({*intake.words, *intake.bonus}):
            words = [word for word in intake.words if word not in unfit]
            intake = intake._replace(words=words, bonus=intake.bonus - unfit)
            warnings += (left_out(len(unfit), ", because the database is for children"),)
    elif was_for_children:
        warnings += (f"The database is no longer for children, because '{CHILDREN}' is not among its lists.",)
    words, bonus = _without_rare(transaction, recipe, intake)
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


def _with_bonus_lists(transaction: Transaction, recipe: Recipe, intake: Intake) -> Intake:
    """Add the user's bonus words: those just read, and those that the file keeps."""

    def with_spellings(words: Iterable[str], spelled: Spelled) -> Content:
        return {word: spelled.get(word, ()) for word in words}

    lists = store_own_lists(
        transaction,
        "bonus",
        recipe,
        bonus_sources(transaction),
        {name: with_spellings(one.words, one.spelled) for name, one in intake.bonus_lists.items()},
        lambda: with_spellings(_stored_bonus(transaction), spellings_from(transaction, LIST)),
    )
    if not lists:
        return intake
    bonus, spelled = set(intake.bonus), [({*intake.words, *intake.bonus}, intake.spelled)]
    for content in lists.values():
        words = set(playable(list(content), recipe.alphabet, recipe.rules))
        bonus |= words
        spelled.append((words, {word: content[word] for word in words if content[word]}))
    return intake._replace(bonus=bonus, spelled=combined(spelled))


def _stored_bonus(transaction: Transaction) -> set[str]:
    """The stored bonus list, without the words that are there only because they are rare."""
    sql = "SELECT word FROM beedb_bonus_list EXCEPT SELECT word FROM beedb_rare_words WHERE NOT in_bonus_list"
    return set(transaction.column(sql))


def _with_stored_list(transaction: Transaction, intake: Intake, stored: list[str]) -> Intake:
    """Add the lists that the file was built from, as they were before any edit or limit."""
    words = ingested_list(transaction, stored).union(transaction.column("SELECT word FROM beedb_rare_words"))
    bonus = _stored_bonus(transaction)
    spelled = combined(
        [({*intake.words, *intake.bonus}, intake.spelled), (words | bonus, spellings_from(transaction, LIST))]
    )
    return intake._replace(
        words=sorted(words.union(intake.words)), bonus=bonus | intake.bonus, spelled=spelled
    )


def _without_rare(transaction: Transaction, recipe: Recipe, intake: Intake) -> tuple[list[str], set[str]]:
    """The list's answers and bonus words, once those below the lowest zipf have moved across."""
    lowest = recipe.choices.min_zipf
    rare = set()
    if lowest is not None:
        rare = {word for word, zipf in grades.look_up(transaction, intake.words).items() if zipf < lowest}
    elif recipe.append:
        # Appending may end the grades, and what was rare by them stays so.
        rare = set(transaction.column("SELECT word FROM beedb_rare_words"))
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
