"""A series in a line or two: when it runs, what its plan is, and which words its days feature."""

import datetime
from collections.abc import Iterator, Mapping, Sequence

from beedb.api.series import PUBLISHING, Span
from beedb.game.puzzle import Puzzle
from beedb.phrases import counted, listed
from beedb.render.style import escaped
from beedb.terms import arg


def span_line(series: str, span: Span, gaps: int) -> str:
    left = (span.last - datetime.date.today()).days
    line = f"{escaped(series)}: {counted(span.days, 'day')} from {span.first}"
    if gaps:
        line += f", with {counted(gaps, 'day')} missing"
    if left < 0:
        return f"{line}; ran out after {span.last}"
    return f"{line}; runs out after {span.last}, in {counted(left, 'day')}"


def plan_lines(series: str, plan: Mapping[str, object]) -> Iterator[str]:
    """A plan, as the options of the commands that would give it."""
    if not plan:
        yield escaped(f"{series}: no options")
    generating = [arg(name, value) for name, value in plan.items() if name not in PUBLISHING]
    publishing = [arg(name, value) for name, value in plan.items() if name in PUBLISHING]
    for command, options in (("generate", generating), ("publish", publishing)):
        if options:
            yield escaped(f"{series}: {command} {' '.join(options)}")


def featured_lines(puzzles: Sequence[Puzzle], words: Sequence[str]) -> Iterator[str]:
    """Which of the words each puzzle has, and which none has."""
    if not words:
        return
    for puzzle in puzzles:
        yield escaped(
            f"{puzzle.date or puzzle.honeycomb} features {', '.join(w for w in words if w in puzzle)}."
        )
    if left := [word for word in words if not any(word in puzzle for puzzle in puzzles)]:
        yield escaped(f"Not featured here: {listed(left, 20)}.")
