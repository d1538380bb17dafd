"""Making and undoing edits, with only the honeycombs that they touch recomputed."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import insert

from beedb.errors import BeedbError
from beedb.game.alphabet import Spelled
from beedb.game.edits import ADD, ARCHIVE, BONUS, DEFINE, USER, Edit, History
from beedb.lexicon.editorial import Marked, flagged, offensive
from beedb.phrases import listed
from beedb.read.behind import days_out_of_step
from beedb.read.bonus import bonus_among
from beedb.read.definitions import definition_edits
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


def apply_edits(
    transaction: Transaction, edits: Iterable[Edit], typed: Spelled | None = None, named: Collection[str] = ()
) -> Outcome:
    """Make these edits. `typed` is how the user wrote the words, and `named` are those added by name."""
    edits = list(edits)
    return _apply(transaction, histories_of(transaction, {edit.word for edit in edits}), edits, typed, named)


def _apply(
    transaction: Transaction,
    found: dict[str, History],
    edits: list[Edit],
    typed: Spelled | None = None,
    named: Collection[str] = (),
) -> Outcome:
    """Lay these edits over the histories, but for any that would let in an unfit word or undo another."""
    rude = offensive(transaction.alphabet)
    made, unfit, resisted = [], set(), set()
    for edit in edits:
        history = found[edit.word]
        if _lets_in_unfit(edit, history, rude, named):
            unfit.add(edit.word)
        elif history.resists(edit):
            resisted.add(edit.word)
        else:
            made.append(edit)
            if edit.action != DEFINE:
                found[edit.word] = history.with_edits([edit])
    left = unfit | resisted
    typed = {word: ways for word, ways in (typed or {}).items() if word not in left}
    outcome = _store_histories(transaction, found, typed, [edit for edit in made if edit.action == DEFINE])
    allowed = sorted(flagged(transaction.alphabet).among(named))
    return replace(outcome, edits=made, unfit=sorted(unfit), allowed=allowed, edited_before=sorted(resisted))


def _lets_in_unfit(edit: Edit, history: History, rude: Marked, named: Collection[str]) -> bool:
    if edit.action == ADD:
        return history.is_unfit and edit.word not in named and not history.is_answer
    if edit.action == BONUS:
        return history.is_unfit or (edit.from_file and edit.word in rude)
    return False


def reset_words(transaction: Transaction, texts: Iterable[str]) -> Outcome:
    """For each word, undo the user's definition, or else their other edits, or else what was learned."""
    defined = {edit.word for edit in definition_edits(transaction)}
    edited = histories_of(transaction, defined) | histories(transaction)
    words = []
    for text in texts:
        # An edit from another alphabet is known by its own spelling, which this one might fold away.
        word = transaction.alphabet.lower(text)
        if word not in edited:
            word = transaction.alphabet.normalise(text)
        words.append(word)
    if unknown := [word for word in words if word not in edited]:
        raise BeedbError(f"There is no edit of {listed(unknown)}. Run {call('words.list')} to see the edits.")
    undone = {}
    for word in words:
        history = edited[word]
        if word in defined:
            undone[word] = history
        elif any(edit.origin == USER for edit in history.edits):
            undone[word] = history.without(USER)
        else:
            undone[word] = history.without(ARCHIVE)
    outcome = _store_histories(transaction, undone, undefining=defined.intersection(words))
    left = [word for word in outcome.undefined if any(edit.origin == USER for edit in undone[word].edits)]
    return replace(outcome, edited_before=left)


def undo_edit(transaction: Transaction, edit: Edit) -> Outcome:
    """Undo this one edit, and leave any others of its word."""
    history = histories_of(transaction, [edit.word])[edit.word]
    if edit not in (*history.edits, *definition_edits(transaction, edit.word)):
        raise BeedbError(
            f"There is no such edit of '{edit.word}'. Run {call('words.list')} to see the edits."
        )
    left = history._replace(edits=tuple(other for other in history.edits if other != edit))
    undefining = [edit.word] if edit.action == DEFINE else []
    return _store_histories(transaction, {edit.word: left}, undefining=undefining)


def replace_learned(transaction: Transaction, edits: list[Edit]) -> Outcome:
    """Put these in the place of all that was learned before."""
    words = set(transaction.column("SELECT word FROM word_edits WHERE origin = 'archive'"))
    words.update(edit.word for edit in edits)
    forgotten = {word: history.without(ARCHIVE) for word, history in histories_of(transaction, words).items()}
    return _apply(transaction, forgotten, edits)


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
    transaction.delete_matching(schema.filed_words.c.word, wanted)
    filed = (word for word, history in wanted.items() if history.own and history.own.from_file)
    transaction.for_each(insert(schema.filed_words), ({"word": word} for word in filed))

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
    bonus = bonus_among(transaction, wanted)
    changed = {*added, *removed, *update_frequencies(transaction, wanted, answers | bonus)}
    moves = []
    if state == "current" and changed:
        moves = update_totals(transaction, changed)
    transaction.record(totals=state)  # the triggers cannot tell beedb's changes from anyone else's
    # Naming a flagged word, or ceasing to, changes what is published though the word list stays the same.
    words = {*added, *removed, *bonus_removed, *flagged(transaction.alphabet).among(wanted)}
    coming, earlier = days_out_of_step(transaction, words)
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
        days_to_refresh=coming,
        earlier_days=earlier,
    )
