"""Making and undoing edits, with only the honeycombs that they touch recomputed."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import insert

from beedb.errors import BeedbError
from beedb.game.alphabet import Spelled
from beedb.game.edits import ARCHIVE, DEFINE, USER, Edit, History
from beedb.phrases import listed
from beedb.read.definitions import definition_edits
from beedb.read.review import days_out_of_step
from beedb.read.words import histories, histories_of, stored_among
from beedb.terms import call
from beedb.write import schema
from beedb.write.bonus import update_bonus_words
from beedb.write.definitions import update_definitions
from beedb.write.grades import update_frequencies
from beedb.write.precompute import update_totals
from beedb.write.results import Outcome
from beedb.write.spellings import update_spellings
from beedb.write.transaction import Transaction
from beedb.write.word_rows import insert_words


def apply_edits(transaction: Transaction, edits: Iterable[Edit], typed: Spelled | None = None) -> Outcome:
    """`typed` is how the user wrote the words."""
    edits = list(edits)
    found = histories_of(transaction, {edit.word for edit in edits})
    wanted = _with_edits(found, (edit for edit in edits if edit.action != DEFINE))
    defining = [edit for edit in edits if edit.action == DEFINE]
    return replace(_store_histories(transaction, wanted, typed, defining), edits=edits)


def reset_words(transaction: Transaction, texts: Iterable[str]) -> Outcome:
    """Undo the user's edits of each word or, if there are none, what was learned about it."""
    defined = {edit.word for edit in definition_edits(transaction)}
    edited = histories_of(transaction, defined) | histories(transaction)
    alphabet = transaction.alphabet
    # An edit from another alphabet is known by its own spelling, which this one might fold away.
    words = [word if (word := alphabet.lower(text)) in edited else alphabet.normalise(text) for text in texts]
    if unknown := [word for word in words if word not in edited]:
        raise BeedbError(f"There is no edit of {listed(unknown)}. Run {call('words.list')} to see the edits.")
    undone = {}
    for word in words:
        by_user = word in defined or any(edit.origin == USER for edit in edited[word].edits)
        undone[word] = edited[word].without(USER if by_user else ARCHIVE)
    return _store_histories(transaction, undone, undefining=defined.intersection(words))


def replace_learned(transaction: Transaction, edits: list[Edit]) -> Outcome:
    """Put these in the place of all that was learned before."""
    words = {
        *transaction.column("SELECT word FROM word_edits WHERE origin = 'archive'"),
        *(e.word for e in edits),
    }
    forgotten = {word: history.without(ARCHIVE) for word, history in histories_of(transaction, words).items()}
    return replace(_store_histories(transaction, _with_edits(forgotten, edits)), edits=edits)


def _with_edits(found: dict[str, History], edits: Iterable[Edit]) -> dict[str, History]:
    for edit in edits:
        found[edit.word] = found[edit.word].with_edits([edit])
    return found


def _store_histories(
    transaction: Transaction,
    wanted: Mapping[str, History],
    typed: Spelled | None = None,
    defining: Sequence[Edit] = (),
    undefining: Collection[str] = (),
) -> Outcome:
    """Store these histories, and make the words and the totals agree with them."""
    transaction.require_words()
    transaction.delete_matching(schema.word_edits.c.word, wanted)
    transaction.for_each(
        insert(schema.word_edits),
        ({**edit.columns, "in_list": wanted[w].in_list} for w in sorted(wanted) for edit in wanted[w].edits),
    )

    unplayable = {word for word in wanted if transaction.rules.fault(word, transaction.alphabet)}
    answers = {word for word, history in wanted.items() if history.is_answer} - unplayable
    stored = stored_among(transaction, wanted.keys() - unplayable)
    added, removed = sorted(answers - stored), sorted(stored - answers)

    state = transaction.totals
    transaction.delete_matching(schema.words.c.word, removed)
    insert_words(transaction, added)
    bonus_added, bonus_removed = update_bonus_words(transaction, wanted)
    update_spellings(transaction, wanted, typed or {})
    update_definitions(transaction, wanted, defining, undefining)
    bonus = {
        word for (word,) in transaction.rows_among("SELECT word FROM bonus_words WHERE word IN (...)", wanted)
    }
    changed = {*added, *removed, *update_frequencies(transaction, wanted, answers | bonus)}
    moves = update_totals(transaction, changed) if state == "current" and changed else []
    transaction.record(totals=state)  # the triggers cannot tell beedb's changes from anyone else's
    return Outcome(
        added=added,
        removed=removed,
        absent=sorted(wanted.keys() - answers),
        dormant=sorted(unplayable),
        moves=moves,
        totals_problem=transaction.totals_problem,
        bonus_added=bonus_added,
        bonus_removed=bonus_removed,
        defined=sorted({edit.word for edit in defining}),
        undefined=sorted(undefining),
        days_to_refresh=days_out_of_step(transaction, [*added, *removed], set(added)),
    )
