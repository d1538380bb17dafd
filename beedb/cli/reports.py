"""What a build says of the files that it read, and of what it stored."""

from collections.abc import Iterable, Iterator

import beedb
from beedb.cli.output import show, tell, warn
from beedb.lexicon.named import is_ready, source_of
from beedb.phrases import counted, listed
from beedb.render.style import bold, dim, escaped
from beedb.terms import arg, call


def show_sources(reports: Iterable[beedb.SourceReport]) -> None:
    for report in reports:
        if is_ready(source_of(report.name)):
            tell(f"Read {counted(report.kept, 'word')} from the {report.name}.")
        else:
            show(_source_lines(report), err=True)
        warn(*report.warnings)


def show_build(report: beedb.BuildReport, path: str, dry_run: bool) -> None:
    show_sources(report.sources)
    show(frequency_lines(report.frequencies), err=True)
    show(_definition_lines(report), err=True)
    warn(*report.warnings)
    if report.kept:
        kept = " ".join(arg(*item) for item in report.kept.items())
        tell(f"Kept from before: {kept}. To start from the defaults, use --fresh.")
    words = counted(report.word_count, "word")
    if report.bonus_count:
        words += f" (and {counted(report.bonus_count, 'bonus word')})"
    if report.edited_count:
        verb = "Would apply" if dry_run else "Applied"
        tell(f"{verb} the edits of {counted(report.edited_count, 'word')}.")
    if dry_run:
        tell(f"Dry run: {words} would be stored, and nothing was written.")
    elif report.honeycomb_count is None:
        tell(f"Stored {words} in {path}. Next, run {call('precompute')} to score every honeycomb.")
    else:
        noun = "graded honeycomb" if report.is_graded else "honeycomb"
        tell(f"Stored {words} and {counted(report.honeycomb_count, noun)} in {path}.")


def frequency_lines(report: beedb.FrequencyReport | None) -> Iterator[str]:
    if report:
        commonest = ", ".join(f"{word} (zipf {zipf:g})" for word, zipf in report.commonest.items())
        yield bold(escaped(f"{report.name} (frequencies)"))
        yield f"  columns   {escaped(report.columns)}"
        yield from (f"  note      {escaped(note)}" for note in report.notes)
        yield f"  read      {counted(report.word_count, 'word')}"
        yield f"  commonest {escaped(commonest)}"


def _definition_lines(report: beedb.BuildReport) -> Iterator[str]:
    for glossary in report.glossaries:
        yield bold(escaped(f"{glossary.name} (definitions)"))
        yield from (f"  note      {escaped(note)}" for note in glossary.notes)
        yield f"  matched   {counted(glossary.matched, 'word')}"
        if glossary.replaced:
            quoted = dim(escaped(f"({listed(glossary.replaced_words, 10)})"))
            yield f"  replaced  {counted(glossary.replaced, 'definition')} from an earlier source {quoted}"
        if others := glossary.unmatched:
            quoted = dim(escaped(f"({listed(others, 10)})"))
            yield f"  unmatched {len(others):,} not in the word list {quoted}"
    if report.definition_count or report.undefined:
        lacking = f" No definition: {listed(report.undefined)}." if report.undefined else ""
        yield f"Definitions for {counted(report.definition_count, 'word')}.{lacking}"


def _source_lines(report: beedb.SourceReport) -> Iterator[str]:
    yield bold(escaped(report.name))
    yield f"  format    {escaped(report.format)}"
    yield f"  encoding  {escaped(report.encoding.upper())}"
    yield f"  capitals  {report.capitals}"
    yield from (f"  note      {escaped(note)}" for note in report.notes)
    yield f"  kept      {counted(report.kept, 'word')} of {counted(report.entries, 'entry', 'entries')}"
    digits = max((len(f"{skipped.entries:,}") for skipped in report.skipped.values()), default=0)
    heading = "skipped"
    for reason, (count, examples) in report.skipped.items():
        line = f"  {heading:<10}{count:>{digits},} {reason}"
        if examples:
            line += " " + dim(escaped(f"({'; '.join(dict.fromkeys(examples))})"))
        yield line
        heading = ""
