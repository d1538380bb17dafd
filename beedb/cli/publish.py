"""`export` and `sheet`."""

import datetime
import os
import sys
from collections.abc import Sequence
from typing import Any

import click

from beedb.cli.base import PATH, command, database_path, date_range, options
from beedb.cli.output import tell
from beedb.cli.selection import Selection, puzzle_options
from beedb.errors import UsageError
from beedb.files import write_files
from beedb.phrases import counted
from beedb.puzzle import DEFAULT_SERIES, Puzzle
from beedb.read.connection import reading
from beedb.read.puzzles import require_puzzles
from beedb.render.export import export_csv, export_json
from beedb.render.sheet import DEFAULT_TITLE, sheet_html

Date = datetime.date | None
_selectors = options(puzzle_options, date_range)
_force = click.option("--force", is_flag=True, help="Overwrite files that exist.")


@command
@_selectors
@click.option("--out", type=PATH, help="The file to write or, with --per-day, the folder.  [default: print]")
@click.option("--per-day", is_flag=True, help="Write one file a day, named by its date.")
@click.option(
    "--format", "output", type=click.Choice(["json", "csv"]), help="[default: json, or csv for a .csv file]"
)
@_force
def export(out: str | None, per_day: bool, output: str | None, force: bool, **chosen: Any) -> None:
    """Write puzzles in the published game's JSON shape, or as CSV.

    Give a honeycomb, a --date, or a --series, which --from and --to can narrow. A series is a
    JSON array. A honeycomb is dated today, unless it has a --date beside it.

    \b
    Examples:
      beedb export c ahiort
      beedb export --series site --from 2027-01-01 --to 2027-01-31 --out january.json
      beedb export --series site --per-day --out days
    """
    puzzles = [puzzle.on(puzzle.date or datetime.date.today()) for puzzle in _select(**chosen)]
    output = output or ("csv" if out and out.lower().endswith(".csv") else "json")

    def text_of(some: Sequence[Puzzle], as_array: bool) -> str:
        return export_csv(some) if output == "csv" else export_json(some, as_array)

    if not (per_day or (out and (os.path.isdir(out) or out.endswith(("/", os.sep))))):
        _deliver(text_of(puzzles, not (chosen["letters"] or chosen["date"])), out, force, len(puzzles))
        return
    if not out or out == "-" or os.path.isfile(out):
        raise UsageError("--per-day writes many files. Name a folder for them with --out.")
    os.makedirs(out, exist_ok=True)
    texts = {os.path.join(out, f"{puzzle.date}.{output}"): text_of([puzzle], False) for puzzle in puzzles}
    write_files(texts, force, spare=database_path())
    tell(f"Wrote {counted(len(texts), 'file')} to {out}.")


@command
@_selectors
@click.option("--out", type=PATH, help="The file to write.  [default: sheet.html, or print in a pipe]")
@click.option("--title", default=DEFAULT_TITLE, show_default=True, help="The heading.")
@click.option("--hints", is_flag=True, help="Add the grid and the two-letter list.")
@click.option("--answers", is_flag=True, help="Add a key, on a page of its own.")
@_force
def sheet(out: str | None, title: str, hints: bool, answers: bool, force: bool, **chosen: Any) -> None:
    """Write an HTML file to print, with a page for each puzzle.

    Give a honeycomb, a --date, or a --series, which --from and --to can narrow.

    \b
    Example:
      beedb sheet c ahiort --hints --answers --title "Friday's puzzle" --out friday.html
    """
    puzzles = _select(**chosen)
    out = out or ("sheet.html" if sys.stdout.isatty() else None)
    _deliver(sheet_html(puzzles, title, hints, answers), out, force, len(puzzles))


def _select(letters: Sequence[str], date: Date, series: str | None, first: Date, last: Date) -> list[Puzzle]:
    if (letters or date) and (first or last):
        raise UsageError("--from and --to choose days of a series. Leave out the honeycomb and --date.")
    if letters:
        if series:
            raise UsageError("Give a honeycomb or a --series, but not both.")
        puzzle = Selection(letters, None, None).playable_puzzle()
        return [puzzle.on(date) if date else puzzle]
    if not (date or series or first or last):
        raise UsageError("Give a honeycomb, such as 'c ahiort', a --date, or a --series.")
    with reading(database_path()) as snapshot:
        return require_puzzles(snapshot, series or DEFAULT_SERIES, date or first, date or last)


def _deliver(text: str, out: str | None, force: bool, count: int) -> None:
    if out is None or out == "-":
        click.echo(text, nl=False)
    else:
        write_files({out: text}, force, spare=database_path())
        tell(f"Wrote {counted(count, 'puzzle')} to {out}.")
