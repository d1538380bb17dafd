"""`assist`."""

import datetime
import os

import click

import beedb
from beedb.cli.base import PATH, a_date, command, database, database_path, series_option
from beedb.cli.output import report_format_option, show, tell, width_of
from beedb.cli.selection import guesses_option, nudge_options
from beedb.errors import UsageError
from beedb.render.assist import assistance_json, assistance_lines
from beedb.render.hints import nudge_json, nudge_line


@command
@click.argument("page", type=PATH)
@guesses_option("The words found, if they are not in PAGE.")
@click.option("--letters", metavar="HONEYCOMB", help="The letters, center first, if the page lacks them.")
@nudge_options
@click.option("--reveal", is_flag=True, help="List the likeliest missing answers, from the database.")
@click.option("--save", type=a_date, metavar="DATE", help="Store the day, once the guesses fill the page.")
@series_option("The series to store it in.")
@click.option("--replace", is_flag=True, help="Overwrite a stored day that differs.")
@report_format_option
def assist(
    page: str,
    guesses: str | None,
    letters: str | None,
    nudging: tuple[int, int] | None,
    reveal: bool,
    save: datetime.date | None,
    series: str,
    replace: bool,
    output: str,
) -> None:
    """Say what is left of a published puzzle, from its hints page.

    PAGE is the text of that page, in a file or - for standard input. It may hold your words too.
    This is exact, needs no database, and shows no word that you have not found.

    \b
    Examples:
      beedb assist page.txt --guesses mine.txt
      beedb assist page.txt --guesses mine.txt --nudge --step 2
    """
    if page == guesses == "-":
        raise UsageError("Standard input can be read only once. Paste the page and your words together.")
    if reveal and nudging:
        raise UsageError("--reveal gives away what a nudge would. Leave one of them out.")
    text, made = beedb.read_text(page), beedb.read_guesses(guesses) if guesses else ()
    knows_words = reveal or (nudging and os.path.exists(database_path()) and database().has_words)
    found = (database().assist if knows_words else beedb.assist)(text, made, letters=letters)
    if save:
        db = database(writable=True, create=True)
        puzzle = db.series(series).save(save, found, replace=replace)
        tell(f"Stored '{puzzle.honeycomb}' as {save} of series '{series}' in {db.path}.")
    if nudging:
        nudge = found.nudge(*nudging)
        show([nudge_json(nudge) if output == "json" else nudge_line(nudge, found.alphabet)])
    elif output == "json":
        show([assistance_json(found)])
    else:
        show(assistance_lines(found, width_of(output)), colour=output == "table")
