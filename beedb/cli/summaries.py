"""A series in a line or two: when it runs, and what its plan is."""

import datetime
from collections.abc import Iterator, Mapping

from beedb.api.series import PUBLISHING, Span
from beedb.phrases import counted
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
