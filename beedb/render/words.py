"""What an edit did."""

from collections.abc import Iterator
from dataclasses import astuple

from beedb.game.edits import ADD, BAR, BONUS
from beedb.game.honeycomb import Honeycomb
from beedb.phrases import counted, listed
from beedb.render.style import escaped
from beedb.write.results import Outcome

_BIGGEST = 5


def outcome_lines(outcome: Outcome) -> Iterator[str]:
    for verb, words in (("Added", outcome.added), ("Removed", outcome.removed)):
        if words:
            yield f"{verb} {counted(len(words), 'word')}: {listed(words)}."
    for label, words in (
        ("New bonus words", outcome.bonus_added),
        ("No longer bonus words", outcome.bonus_removed),
    ):
        if words:
            yield f"{label}: {listed(words)}."
    if not (outcome.added or outcome.removed or outcome.bonus_added or outcome.bonus_removed):
        yield "The word list stays as it is."
    if outcome.dormant:
        yield escaped(
            f"Without effect, as the rules or the alphabet cannot hold them: {listed(outcome.dormant, 10)}."
        )
    if outcome.totals_problem:
        yield escaped(outcome.totals_problem)
    elif outcome.added or outcome.removed:
        appeared = sum(move.before is None for move in outcome.moves)
        vanished = sum(move.after is None for move in outcome.moves)
        changed = len(outcome.moves) - appeared - vanished
        yield f"Honeycombs: {changed:,} changed, {appeared:,} appeared, {vanished:,} vanished."
        biggest = sorted(
            outcome.moves, key=lambda m: (-abs((m.after or 0) - (m.before or 0)), -(m.after or 0))
        )
        for letters, center, before, after in map(astuple, biggest[:_BIGGEST]):
            move = f"{(after or 0) - (before or 0):+}"
            story = "appeared" if before is None else "vanished" if after is None else f"{before} to {after}"
            yield f"  {Honeycomb(letters, center)}  {move:>5}  {story}"


def no_change_lines(action: str, outcome: Outcome, dry_run: bool) -> Iterator[str]:
    """What the user's own edits mean where they changed no word."""
    edited = [edit.word for edit in outcome.edits]
    if action == BAR:
        yield (
            f"{'Would bar' if dry_run else 'Barred'} {counted(len(edited), 'word')} from carrying a puzzle: "
            f"{listed(edited)}."
        )
    if already := sorted(
        set(edited if action == ADD else outcome.absent).difference(
            outcome.added, outcome.removed, outcome.bonus_added, outcome.bonus_removed
        )
    ):
        state = {ADD: "Already in the word list", BONUS: "Already bonus words"}.get(
            action, "Not in the word list"
        )
        yield f"{state}, though the edit holds for any later one: {listed(already)}."
