"""`hints`."""

import click

from beedb.api.play import read_guesses
from beedb.cli.base import command, database, show_sql_option
from beedb.cli.output import report_format_option, screen_size, show, show_statements
from beedb.cli.selection import Selection, guesses_option, puzzle_options, refuse_with_sql
from beedb.render.hints import hints_lines, nudge_line
from beedb.render.rows import json_text


@command
@puzzle_options
@guesses_option("Count only the words that are not in this file.")
@click.option("--nudge", is_flag=True, help="Give just one hint: the start and length of a word.")
@report_format_option
@show_sql_option
def hints(chosen: Selection, guesses: str | None, nudge: bool, output: str, show_sql: bool) -> None:
    """Show the grid and the two-letter list, with no spoilers.

    \b
    Examples:
      beedb hints c ahiort
      beedb hints c ahiort --guesses mine.txt --nudge
    """
    db = database()
    if show_sql:
        refuse_with_sql(guesses=guesses, nudge=nudge)
    made = read_guesses(guesses) if guesses else ()
    with db.trace() as statements:
        found = db.hints_left(chosen.honeycomb, date=chosen.date, series=chosen.series, guesses=made)
    if show_sql:
        show_statements(statements)
    elif output == "json":
        show([json_text(found.nudge if nudge else found.hints)])
    elif nudge:
        show([nudge_line(found.nudge, found.alphabet)])
    else:
        size = screen_size().columns if output == "table" else 1000
        show(hints_lines(found.hints, found.alphabet, size), colour=output == "table")
