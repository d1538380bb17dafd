"""`export`, `sheet`, `site` and `picture`."""

import os
import sys
from typing import Any

import click

import beedb
from beedb.api.arguments import PICTURE_WIDTH
from beedb.api.export import EXPORT_FORMATS
from beedb.api.outputs import PICTURE_FORMATS
from beedb.cli.base import (
    PATH,
    a_date,
    command,
    database,
    date_range,
    keep_sensitive_option,
    options,
    series_option,
    whole_number,
)
from beedb.cli.output import progress_bar, show_rows, tell, warn
from beedb.cli.plan import look_options, tell_plan_changes
from beedb.cli.selection import honeycomb_argument
from beedb.phrases import counted, listed

_days_options = options(
    honeycomb_argument,
    click.option(
        "--date",
        type=a_date,
        metavar="DATE",
        help="Use the stored puzzle of this day: 2027-01-31, or today. "
        "With a honeycomb, the date to give it.",
    ),
    series_option("Use the stored puzzles of this series. You can leave this out if there is only one."),
    date_range,
    keep_sensitive_option(),
)
_force = click.option("--force", is_flag=True, help="Overwrite files that exist.")


@command()
@_days_options
@click.option(
    "--out",
    type=PATH,
    help="The file to write, or the folder with --per-day. Without it, the puzzles are printed.",
)
@click.option("--per-day", is_flag=True, help="Write one file a day, named by its date.")
@click.option(
    "--format",
    type=click.Choice(EXPORT_FORMATS),
    help="The format to write.  [default: json, or csv if --out ends in .csv]",
)
@_force
def export(letters: tuple[str, ...], out: str | None, **chosen: Any) -> None:
    """Write puzzles as JSON or CSV, for other programs.

    Give a honeycomb, the --date of a stored puzzle, or a whole --series. Use --from and --to for
    part of a series. The JSON has the same keys as the published game's. A honeycomb gets today's
    date, unless you give a --date too.

    \b
    Examples:
      beedb export c ahiort
      beedb export --series site --from 2027-01-01 --to 2027-01-31 --out january.json
      beedb export --series site --per-day --out days
    """
    _report(database().export(" ".join(letters) or None, out=_file(out), **chosen))


@command()
@_days_options
@click.option(
    "--out", type=PATH, help="The HTML file to write.  [default: sheet.html, or standard output in a pipe]"
)
@look_options
@click.option("--hints", is_flag=True, help="Add counts of the words by first letters and length.")
@click.option(
    "--clues", is_flag=True, help="Give a clue and letter boxes for each word, in place of the lines."
)
@click.option(
    "--max-clues",
    type=whole_number(1),
    metavar="N",
    help="Give only N clues: to the day's featured words, a pangram, and then the commonest words.",
)
@click.option("--answers", is_flag=True, help="Add the answers, on pages of their own.")
@_force
def sheet(letters: tuple[str, ...], out: str | None, **chosen: Any) -> None:
    """Write a sheet to print, with a page for each puzzle.

    Give a honeycomb, the --date of a stored puzzle, or a whole --series. Use --from and --to for
    part of a series. Open the file in a browser to print it.

    \b
    Examples:
      beedb sheet c ahiort --hints --answers --title "Friday's puzzle" --out friday.html
      beedb sheet --series class --clues --answers --out week.html
    """
    if not out and sys.stdout.isatty():
        out = "sheet.html"
    _report(database().sheet(" ".join(letters) or None, out=_file(out or None), **chosen))


@command()
@_days_options
@click.option(
    "--out",
    type=PATH,
    help="The folder for a series, by default the one that it is published in. "
    "Or the file for one puzzle, by default game.html.",
)
@look_options
@_force
def site(letters: tuple[str, ...], out: str | None, **chosen: Any) -> None:
    """Write a game that readers play in a browser.

    With --series, this writes a daily game as a folder, which you can upload to any web host. With
    a honeycomb or a --date, it writes one HTML file, which you can send by email.

    To update a folder, use --force. Your own files in it are left alone, and the series remembers
    its look. To fill the series as well, use 'beedb publish'.

    \b
    Examples:
      beedb site --series daily --theme theme.toml --out public
      beedb site c ahiort --title "Room 12" --out friday.html
    """
    if letters or chosen["date"]:
        if not out and sys.stdout.isatty():
            out = "game.html"
        _report(database().site(" ".join(letters) or None, out=_file(out or None), **chosen))
        return
    db = database(writable=True)
    series = db.series(chosen["series"])
    before = series.plan
    published = db.site(out=out, **chosen)
    tell_plan_changes(series.name, before, series.plan)
    if dates := removed_days(published.removed):
        tell(f"Removed {counted(len(dates), 'day')} from the site: {listed(dates, 3)}.")
    first, last = published.puzzles[0].date, published.puzzles[-1].date
    days = counted(len(published.puzzles), "day")
    tell(f"Wrote {days}, from {first} to {last}. Open {published.paths[-1]}.")


def removed_days(paths: list[str]) -> list[str]:
    """The dates of those files of a site that are days."""
    return [os.path.basename(path).removesuffix(".js") for path in paths if path.endswith(".js")]


@command()
@_days_options
@click.option(
    "--out",
    type=PATH,
    help="The .png or .svg file for one puzzle, by default picture.png. Or the folder for a series.",
)
@click.option(
    "--width",
    type=int,
    default=PICTURE_WIDTH,
    metavar="PIXELS",
    help=f"How wide it is.  [default: {PICTURE_WIDTH}]",
)
@click.option("--yesterday", is_flag=True, help="Add the answers of the previous puzzle.")
@click.option(
    "--format", type=click.Choice(PICTURE_FORMATS), help="The format of a folder's files.  [default: png]"
)
@look_options
@_force
def picture(letters: tuple[str, ...], out: str | None, **chosen: Any) -> None:
    """Draw a puzzle, for a newsletter, a post or a printed page.

    Give a honeycomb, the --date of a stored puzzle, or a whole --series. This prints alternative
    text for each picture, to give to readers who cannot see it.

    \b
    Examples:
      beedb picture c ahiort --out puzzle.png
      beedb picture --series daily --date tomorrow --yesterday --theme theme.toml --out print.svg
      beedb picture --series daily --width 600 --out pictures
    """
    if out is None and (letters or chosen["date"]):
        out = f"picture.{chosen['format'] or 'png'}"
    warnings: list[str] = []  # held until the bar has gone
    db = database(warn=warnings.append)
    with progress_bar() as progress:
        published = db.picture(" ".join(letters) or None, out=out, **chosen, progress=progress)
    warn(*warnings)
    if published.folder:
        show_rows("plain", (), zip(published.paths, published.alt_texts, strict=True))
    else:
        show_rows("plain", (), [published.alt_texts])
    _report(published)


def _file(out: str | None) -> str | None:
    """The file to write, or None for standard output."""
    return None if out == "-" else out


def _report(published: beedb.Published) -> None:
    if published.text is not None:
        click.echo(published.text, nl=False)
    elif published.folder:
        tell(f"Wrote {counted(len(published.paths), 'file')} to {published.folder}.")
    else:
        tell(f"Wrote {counted(len(published.puzzles), 'puzzle')} to {published.paths[0]}.")
