"""The report on reading word lists."""

from collections.abc import Iterator

from beedb.phrases import counted
from beedb.render.style import bold, dim, escaped
from beedb.sources.report import SourceReport


def source_lines(report: SourceReport) -> Iterator[str]:
    yield bold(escaped(report.name))
    yield f"  format    {escaped(report.format)}"
    yield f"  encoding  {escaped(report.encoding.upper())}"
    yield f"  capitals  {report.capitals}"
    yield from (f"  note      {escaped(note)}" for note in report.notes)
    yield f"  kept      {counted(report.kept, 'word')} of {counted(report.entries, 'entry', 'entries')}"
    digits = max((len(f"{skipped.entries:,}") for skipped in report.skipped.values()), default=0)
    for number, (reason, (count, examples)) in enumerate(report.skipped.items()):
        shown = dim(escaped(f"({'; '.join(dict.fromkeys(examples))})"))
        yield f"  {'' if number else 'skipped':<10}{count:>{digits},} {reason}" + f" {shown}" * bool(examples)
