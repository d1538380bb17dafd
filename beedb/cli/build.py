"""`build`, `ingest` and `precompute`."""

from collections.abc import Iterable
from typing import Any

import click

import beedb
from beedb.alphabet import LANGUAGES
from beedb.cli.base import PATH, command, database_path, dry_run_option, options
from beedb.cli.output import show, tell, warn
from beedb.cli.progress import progress_bar
from beedb.phrases import counted
from beedb.render.ingest import source_lines
from beedb.rules import RULES
from beedb.sources.options import CAPITALS, LAYOUTS
from beedb.sources.report import SourceReport

file_options = options(
    click.option("--encoding", metavar="NAME", help="The encoding, if not UTF-8 or marked, such as latin-1."),
    click.option("--column", metavar="NAME|N", help="The column, or the JSON key, that has the words."),
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook that has the words."),
    click.option(
        "--layout", type=click.Choice(LAYOUTS), help="Where the words are, if it is not recognised."
    ),
)
_ingest_options = options(
    click.argument("sources", nargs=-1, type=PATH, metavar="[SOURCE]..."),
    click.option("--rules", type=click.Choice(list(RULES)), help="How words are scored.  [default: nyt]"),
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
    dry_run_option,
)
_allow_s = click.option("--allow-s", is_flag=True, help="Count English honeycombs with an S too.")


@command
@_ingest_options
@_allow_s
def build(**settings: Any) -> None:
    """Ingest word lists and precompute the totals, in one step.

    SOURCE is a file, a URL, - for standard input, or 'enable' for that well-known list. With
    none, the built-in English list is used. Edits and stored puzzles are kept.

    \b
    Examples:
      beedb build
      beedb build /usr/share/dict/ngerman --lang de --capitals keep
    """
    _build(precompute=True, **settings)


@command
@_ingest_options
def ingest(**settings: Any) -> None:
    """Replace the words, and empty the totals.

    SOURCE is a file, a URL, - for standard input, or 'enable' for that well-known list. With
    none, the built-in English list is used. Text, CSV, .xlsx, JSON, Hunspell, gzip and zip are
    all recognised. Edits and stored puzzles are kept.

    \b
    Examples:
      beedb ingest /usr/share/dict/words
      beedb ingest vocabulary.csv --column term --dry-run
    """
    _build(precompute=False, **settings)


@command
@_allow_s
def precompute(allow_s: bool) -> None:
    """Store the totals of every valid honeycomb.

    Rows of the words table that your own SQL left wrong are mended first.

    \b
    Example:
      beedb precompute --allow-s
    """
    from beedb.write.precompute import precompute

    with progress_bar() as progress:
        count, warnings = precompute(database_path(), allow_s, progress)
    warn(*warnings)
    tell(f"Stored the totals of {counted(count, 'honeycomb')} in {database_path()}.")


def show_sources(reports: Iterable[SourceReport]) -> None:
    for report in reports:
        show(source_lines(report), err=True)
        warn(*report.warnings)


def _build(**settings: Any) -> None:
    path = database_path()
    with progress_bar() as progress:
        report = beedb.build(path, progress=progress, **settings)
    show_sources(report.sources)
    warn(*report.warnings)
    words = counted(report.word_count, "word")
    if report.edited_count:
        tell(f"Applied the edits of {counted(report.edited_count, 'word')}.")
    if settings["dry_run"]:
        tell(f"Dry run: {words} read, and nothing written.")
    elif report.honeycomb_count is None:
        tell(f"Stored {words} in {path}. Next, 'beedb precompute' stores the totals.")
    else:
        tell(f"Stored {words} and {counted(report.honeycomb_count, 'honeycomb')} in {path}.")
