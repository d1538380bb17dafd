"""What an edit did, and how the list compares with an archive."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from beedb.honeycomb import Honeycomb
from beedb.phrases import counted, listed
from beedb.read.compare import Comparison
from beedb.render.style import bold, escaped, flowed

if TYPE_CHECKING:
    from beedb.write.curation import Outcome

_BIGGEST = 5


def outcome_lines(outcome: "Outcome") -> Iterator[str]:
    for verb, words in (("Added", outcome.added), ("Removed", outcome.removed)):
        if words:
            yield f"{verb} {counted(len(words), 'word')}: {listed(words)}."
    if not (outcome.added or outcome.removed):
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
        for letters, center, before, after in biggest[:_BIGGEST]:
            move = f"{(after or 0) - (before or 0):+}"
            story = "appeared" if before is None else "vanished" if after is None else f"{before} to {after}"
            yield f"  {Honeycomb(letters, center)}  {move:>5}  {story}"


def commonest(words: Counter[str], count: int) -> list[tuple[str, int]]:
    return sorted(words.items(), key=lambda item: (-item[1], item[0]))[:count]


def comparison_lines(series: str, comparison: Comparison, count: int, size: int) -> Iterator[str]:
    yield f"The word list against {counted(comparison.days, 'day')} of {escaped(series)}:"
    yield f"  Precision  {comparison.precision:.3f}"
    yield f"  Recall     {comparison.recall:.3f}"
    yield f"  F1         {comparison.f1:.3f}"
    for title, words in (
        ("Missing from the list", comparison.missing),
        ("Extra in the list", comparison.extra),
    ):
        yield ""
        yield bold(f"{title}: {counted(len(words), 'word')}") + (
            " (most often, with days)" if words and count else ""
        )
        items = (f"{escaped(word)} {days}" for word, days in commonest(words, count))
        yield from ("  " + line for line in flowed(items, size - 2, "  "))
