"""What an edit of the word list says that it did."""

from collections.abc import Iterator

import beedb
from beedb.cli.output import show, tell
from beedb.cli.reports import show_sources
from beedb.game.edits import ADD, BAR, BONUS, dormant_warning, how_to_refresh, left_out
from beedb.game.honeycomb import Honeycomb
from beedb.phrases import counted, listed
from beedb.render.style import escaped

_BIGGEST = 5


def show_outcome(outcome: beedb.Outcome, dry_run: bool, names_words: bool = True) -> None:
    show_sources(outcome.sources)
    show(_outcome_lines(outcome, dry_run, names_words), err=True)
    if dry_run:
        tell("Dry run: nothing was written.")


def _outcome_lines(outcome: beedb.Outcome, dry_run: bool, names_words: bool) -> Iterator[str]:
    # A word that moved between the answers and the bonus words is named once, where it arrived.
    changes = (
        ("Added", "add", "word", outcome.added),
        ("Removed", "remove", "word", sorted(set(outcome.removed) - set(outcome.bonus_added))),
        ("Made", "make", "bonus word", outcome.bonus_added),
        ("Removed", "remove", "bonus word", sorted(set(outcome.bonus_removed) - set(outcome.added))),
        ("Defined", "define", "word", outcome.defined),
        ("Undid", "undo", "definition", outcome.undefined),
    )
    for done, verb, noun, words in changes:
        if words:
            start = f"Would {verb}" if dry_run else done
            line = f"{start} {counted(len(words), noun)}"
            if names_words:
                line += f": {listed(words)}"
            yield line + "."
    if outcome.allowed:
        will = "would" if dry_run else "will"
        yield (
            f"Published puzzles {will} have these as answers, "
            f"though they are offensive or sensitive: {listed(outcome.allowed)}."
        )
    elif not any(words for *_, words in changes):
        yield "The word list stays as it is."
    if outcome.unfit:
        yield escaped(left_out(len(outcome.unfit)))
    if outcome.edited_before:
        remedy = "To change it, give them by name."
        if outcome.undefined:
            remedy = "To undo it, reset them again."
        yield escaped(f"These words keep your earlier edit: {listed(outcome.edited_before)}. {remedy}")
    yield from _stored_day_lines(outcome, dry_run)
    if outcome.dormant:
        yield escaped(dormant_warning(outcome.dormant))
    if outcome.totals_problem:
        yield escaped(outcome.totals_problem)
    elif outcome.added or outcome.removed:
        appeared = len([move for move in outcome.moves if move.before is None])
        vanished = len([move for move in outcome.moves if move.after is None])
        changed = len(outcome.moves) - appeared - vanished
        yield f"Honeycombs: {changed:,} changed, {appeared:,} appeared, {vanished:,} vanished."
        # Someone with a calendar has been told of its days, and no one will play these.
        if not outcome.days_to_refresh:
            yield from _biggest_moves(outcome)


def _biggest_moves(outcome: beedb.Outcome) -> Iterator[str]:
    """A line for each of the honeycombs whose scores changed most."""
    gains = {move: (move.after or 0) - (move.before or 0) for move in outcome.moves}
    ranked = sorted(gains, key=lambda move: (abs(gains[move]), move.after or 0), reverse=True)
    for move in ranked[:_BIGGEST]:
        if move.before is None:
            story = "appeared"
        elif move.after is None:
            story = "vanished"
        else:
            story = f"{move.before} to {move.after}"
        yield f"  {Honeycomb(move.letters, move.center)}  {gains[move]:>+5}  {story}"


def _stored_day_lines(outcome: beedb.Outcome, dry_run: bool) -> Iterator[str]:
    start = "After the edit, run" if dry_run else "Run"
    changing = {series: dates for series, dates in outcome.days_to_refresh.items() if dates}
    for series, dates in changing.items():
        days = counted(len(dates), "stored day")
        yield escaped(f"In series '{series}', {days} from today on would change: {listed(dates)}.")
        them = "it" if len(dates) == 1 else "them"
        yield escaped(f"{start} {how_to_refresh(series, dates)} to update {them}.")
    if outcome.days_to_refresh and not changing and (outcome.added or outcome.removed):
        yield "No stored day from today on would change."
    for series, dates in outcome.earlier_days.items():
        days = counted(len(dates), "earlier day still has", "earlier days still have")
        yield escaped(
            f"In series '{series}', {days} a removed word, which readers can see: {listed(dates[::-1])}."
        )
        yield escaped(f"{start} {how_to_refresh(series, dates)} to take it out.")


def no_change_lines(action: str, outcome: beedb.Outcome, dry_run: bool) -> Iterator[str]:
    """What the user's own edits mean where they changed no word."""
    edited = [edit.word for edit in outcome.edits]
    if action == BAR:
        start = "Would bar" if dry_run else "Barred"
        yield f"{start} {counted(len(edited), 'word')} from being a puzzle's only pangram: {listed(edited)}."
    already = set(edited).difference(
        outcome.added, outcome.removed, outcome.bonus_added, outcome.bonus_removed, outcome.allowed
    )
    if action != ADD:
        already.intersection_update(outcome.absent)
    if already:
        states = {ADD: "Already in the word list", BONUS: "Already bonus words", BAR: "Not among the answers"}
        state = states.get(action, "Not in the word list")
        will = "would" if dry_run else "will"
        yield f"{state}: {listed(sorted(already))}. The edit {will} still apply to any later list."
