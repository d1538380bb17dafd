"""What a check of the file found."""

from collections.abc import Iterable, Iterator

from beedb.phrases import counted
from beedb.read.verify import Finding
from beedb.render.style import escaped

_PROBLEMS_SHOWN = 20


def finding_lines(findings: Iterable[Finding]) -> Iterator[str]:
    for finding in findings:
        problems = finding.problems
        yield f"{finding.subject}: {counted(len(problems), 'problem') if problems else 'ok'}"
        yield from (f"  {escaped(problem)}" for problem in problems[:_PROBLEMS_SHOWN])
        if len(problems) > _PROBLEMS_SHOWN:
            yield f"  and {len(problems) - _PROBLEMS_SHOWN:,} more"
        if problems:
            yield f"  {finding.remedy}"
