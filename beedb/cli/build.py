"""`build`, `ingest`, `precompute` and `grade`."""

from collections.abc import Iterable, Iterator
from typing import TypedDict, Unpack

import click

import beedb
from beedb.api.build import CAPITALS, HYPHENS, LAYOUTS
from beedb.cli.base import PATH, command, database, database_path, dry_run_option, encoding_option, options
from beedb.cli.output import progress_bar, show, tell, warn
from beedb.game.alphabet import LANGUAGES
from beedb.game.rulebook import PRESETS
from beedb.phrases import counted
from beedb.render.style import bold, dim, escaped


class FileOptions(TypedDict):
    encoding: str | None
    column: str | None
    sheet: str | None
    layout: str | None
    header: bool | None
    skip_lines: int
    keep_nosuggest: bool


class IngestOptions(FileOptions):
    sources: tuple[str, ...]
    rules: str | None
    size: int | None
    min_length: int | None
    hyphens: str | None
    lang: str | None
    alphabet: str | None
    capitals: str | None
    append: bool
    refresh: bool
    bonus: tuple[str, ...]
    grade: bool | None
    frequencies: str | None
    min_zipf: float | None
    dry_run: bool


file_options = options(
    encoding_option,
    click.option("--column", metavar="NAME|N", help="The column, or the JSON key, that has the words."),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook that has the words."),
    click.option(
        "--layout", type=click.Choice(LAYOUTS), help="Where the words are, if it is not recognised."
    ),
    click.option("--header/--no-header", default=None, help="Whether the first row names the columns."),
    click.option(
        "--skip-lines", type=click.IntRange(0, 10**6), default=0, metavar="N", help="Pass over a title."
    ),
    click.option(
        "--keep-nosuggest", is_flag=True, help="Keep what a Hunspell dictionary marks taboo or rare."
    ),
)
frequencies_option = click.option(
    "--frequencies", type=PATH, metavar="FILE", help="Grade by this file: a word and a count on each row."
)
_ingest_options = options(
    click.argument("sources", nargs=-1, type=PATH, metavar="[SOURCE]..."),
    click.option(
        "--rules", metavar="NAME|FILE", help=f"{', '.join(PRESETS)}, or a TOML file.  [default: nyt]"
    ),
    click.option(
        "--size", type=int, metavar="5..9", help="The letters in a honeycomb, if not the rules' own."
    ),
    click.option("--min-length", type=int, metavar="N", help="The shortest word, if not the rules' own."),
    click.option(
        "--hyphens", type=click.Choice(HYPHENS), help="Skip hyphenated words, or keep them without it."
    ),
    click.option(
        "--lang", metavar="CODE", help=f"The alphabet: {', '.join(sorted(LANGUAGES))}.  [default: en]"
    ),
    click.option("--alphabet", metavar="LETTERS", help="Any other alphabet, in its own order."),
    click.option(
        "--capitals", type=click.Choice(CAPITALS), help="Keep entries with capitals, or skip them as names."
    ),
    file_options,
    click.option("--append", is_flag=True, help="Add to the file's words, under its rules and alphabet."),
    click.option("--refresh", is_flag=True, help="Download a URL again, though it is in the cache."),
    click.option(
        "--bonus", type=PATH, multiple=True, metavar="SOURCE", help="Words to thank, with no points."
    ),
    click.option("--grade/--no-grade", default=None, help="[default: the built-in list, and a graded file]"),
    frequencies_option,
    click.option("--min-zipf", type=float, metavar="ZIPF", help="Make bonus words of rarer words; try 3."),
    dry_run_option,
)
_allow_s = click.option(
    "--allow-s", is_flag=True, help="Count honeycombs with a banned letter, such as English S."
)


@command
@_ingest_options
@_allow_s
def build(allow_s: bool, **chosen: Unpack[IngestOptions]) -> None:
    """Ingest word lists and precompute the totals, in one step.

    SOURCE is a file, a URL, - for standard input, or 'enable' for that well-known list. With
    none, the built-in English list is used. Edits and stored puzzles are kept.

    \b
    Examples:
      beedb build
      beedb build /usr/share/dict/ngerman --lang de --capitals keep
    """
    _build(chosen, precompute=True, allow_s=allow_s)


@command
@_ingest_options
def ingest(**chosen: Unpack[IngestOptions]) -> None:
    """Replace the words, and empty the totals.

    SOURCE is a file, a URL, - for standard input, or 'enable' for that well-known list. With
    none, the built-in English list is used. Text, CSV, .xlsx, JSON, Hunspell, gzip and zip are
    all recognised. Edits and stored puzzles are kept.

    \b
    Examples:
      beedb ingest /usr/share/dict/words
      beedb ingest vocabulary.csv --column term --dry-run
    """
    _build(chosen, precompute=False)


@command
@_allow_s
def precompute(allow_s: bool) -> None:
    """Store the totals of every valid honeycomb.

    Rows of the words table that your own SQL left wrong are mended first.

    \b
    Example:
      beedb precompute --allow-s
    """
    with progress_bar() as progress:
        count = database(writable=True).precompute(allow_s=allow_s, progress=progress)
    tell(f"Stored the totals of {counted(count, 'honeycomb')} in {database_path()}.")


@command
@frequencies_option
@encoding_option
def grade(frequencies: str | None, encoding: str | None) -> None:
    """Store how common each word is, and how easy each honeycomb.

    The frequencies are the wordfreq package's for the file's language, unless you give your own.
    The file then stays graded through edits and rebuilds.

    \b
    Examples:
      beedb grade
      beedb grade --frequencies counts.csv
    """
    with progress_bar() as progress:
        count = database(writable=True).grade(frequencies, encoding=encoding, progress=progress)
    tell(f"Graded {counted(count, 'honeycomb')} in {database_path()}.")


def show_sources(reports: Iterable[beedb.SourceReport]) -> None:
    for report in reports:
        show(source_lines(report), err=True)
        warn(*report.warnings)


def _build(chosen: IngestOptions, precompute: bool, allow_s: bool = False) -> None:
    path = database_path()
    with progress_bar() as progress:
        report = beedb.build(path, **chosen, precompute=precompute, allow_s=allow_s, progress=progress)
    show_sources(report.sources)
    warn(*report.warnings)
    words = counted(report.word_count, "word")
    if report.bonus_count:
        words += f" (and {counted(report.bonus_count, 'bonus word')})"
    if report.edited_count:
        tell(f"Applied the edits of {counted(report.edited_count, 'word')}.")
    if chosen["dry_run"]:
        tell(f"Dry run: {words} read, and nothing written.")
    elif report.honeycomb_count is None:
        tell(f"Stored {words} in {path}. Next, 'beedb precompute' stores the totals.")
    else:
        tell(
            f"Stored {words} and "
            f"{counted(report.honeycomb_count, 'graded ' * report.is_graded + 'honeycomb')} in {path}."
        )


def source_lines(report: beedb.SourceReport) -> Iterator[str]:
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
