"""`export`, `sheet` and `site`."""

import datetime
import sys
from collections.abc import Sequence
from typing import TypedDict

import click

import beedb
from beedb.api.publish import EXPORT_FORMATS
from beedb.cli.base import PATH, bundled, command, database, date_range, options
from beedb.cli.output import tell
from beedb.cli.selection import date_options, honeycomb_argument
from beedb.phrases import counted

Date = datetime.date | None


class Days(TypedDict):
    honeycomb: str | None
    date: Date
    series: str | None
    first: Date
    last: Date


def _days(letters: Sequence[str], date: Date, series: str | None, first: Date, last: Date) -> Days:
    return Days(honeycomb=" ".join(letters) or None, date=date, series=series, first=first, last=last)


_selectors = bundled("days", _days, honeycomb_argument, date_options, date_range)
_wording = options(
    click.option("--title", help="The heading.  [default: Spelling Bee]"),
    click.option(
        "--text", type=PATH, metavar="FILE", help="A TOML file of wording, in place of the language's own."
    ),
)
_force = click.option("--force", is_flag=True, help="Overwrite files that exist.")


@command
@_selectors
@click.option("--out", type=PATH, help="The file to write or, with --per-day, the folder.  [default: print]")
@click.option("--per-day", is_flag=True, help="Write one file a day, named by its date.")
@click.option(
    "--format", "output", type=click.Choice(EXPORT_FORMATS), help="[default: json, or csv for a .csv file]"
)
@_force
def export(days: Days, out: str | None, per_day: bool, output: str | None, force: bool) -> None:
    """Write puzzles in the published game's JSON shape, or as CSV.

    Give a honeycomb, a --date, or a --series, which --from and --to can narrow. A series is a
    JSON array. A honeycomb is dated today, unless it has a --date beside it.

    \b
    Examples:
      beedb export c ahiort
      beedb export --series site --from 2027-01-01 --to 2027-01-31 --out january.json
      beedb export --series site --per-day --out days
    """
    _report(database().export(**days, out=_file(out), per_day=per_day, format=output, force=force))


@command
@_selectors
@click.option("--out", type=PATH, help="The file to write.  [default: sheet.html, or print in a pipe]")
@_wording
@click.option("--hints", is_flag=True, help="Add the grid and the two-letter list.")
@click.option("--answers", is_flag=True, help="Add a key, on a page of its own.")
@_force
def sheet(
    days: Days, out: str | None, title: str | None, text: str | None, hints: bool, answers: bool, force: bool
) -> None:
    """Write an HTML file to print, with a page for each puzzle.

    Give a honeycomb, a --date, or a --series, which --from and --to can narrow.

    \b
    Example:
      beedb sheet c ahiort --hints --answers --title "Friday's puzzle" --out friday.html
    """
    out = _file(out or ("sheet.html" if sys.stdout.isatty() else None))
    _report(
        database().sheet(**days, out=out, title=title, text=text, hints=hints, answers=answers, force=force)
    )


@command
@_selectors
@click.option(
    "--out", type=PATH, help="The folder for a series, or the file for one puzzle.  [default: game.html]"
)
@_wording
@_force
def site(days: Days, out: str | None, title: str | None, text: str | None, force: bool) -> None:
    """Write a game that readers play in a browser.

    A --series makes a daily game, in a folder for any static host. A honeycomb or a --date makes
    one HTML file, to mail. With --force, a folder is updated, and other files in it are left alone.

    \b
    Examples:
      beedb site --series daily --out public
      beedb site c ahiort --title "Room 12" --out friday.html
    """
    is_single = days["honeycomb"] or days["date"]
    out = _file(out or ("game.html" if is_single and sys.stdout.isatty() else None))
    published = database().site(**days, out=out, title=title, text=text, force=force)
    if published.folder:
        first, last = published.puzzles[0].date, published.puzzles[-1].date
        tell(
            f"Wrote {counted(len(published.puzzles), 'day')}, from {first} to {last}. "
            f"Open {published.paths[-1]}."
        )
    else:
        _report(published)


def _file(out: str | None) -> str | None:
    return None if out == "-" else out


def _report(published: beedb.Published) -> None:
    if published.text is not None:
        click.echo(published.text, nl=False)
    elif published.folder:
        tell(f"Wrote {counted(len(published.paths), 'file')} to {published.folder}.")
    else:
        tell(f"Wrote {counted(len(published.puzzles), 'puzzle')} to {published.paths[0]}.")
