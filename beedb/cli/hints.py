"""`hints`."""

import beedb
from beedb.cli.base import command, database, show_sql_option
from beedb.cli.output import report_format_option, show, show_statements, width_of
from beedb.cli.selection import (
    Selection,
    guesses_option,
    nudge_options,
    point_to_assist,
    puzzle_options,
    refuse_with_sql,
)
from beedb.render.hints import hints_lines, nudge_json, nudge_line
from beedb.render.rows import json_text


@command
@puzzle_options
@guesses_option("Count only the words that are not in this file.")
@nudge_options
@report_format_option
@show_sql_option
def hints(
    chosen: Selection, guesses: str | None, nudging: tuple[int, int] | None, output: str, show_sql: bool
) -> None:
    """Show the grid and the two-letter list, with no spoilers.

    \b
    Examples:
      beedb hints c ahiort
      beedb hints c ahiort --guesses mine.txt --nudge
      beedb hints c ahiort --guesses mine.txt --nudge --word 2 --step 3
    """
    db = database()
    if show_sql:
        refuse_with_sql(guesses=guesses, nudge=nudging)
    made = beedb.read_guesses(guesses) if guesses else ()
    number, step = nudging or (1, 1)
    with db.trace() as statements:
        found = db.hints_left(
            chosen.honeycomb, date=chosen.date, series=chosen.series, guesses=made, number=number, step=step
        )
    if show_sql:
        show_statements(statements)
    elif output == "json":
        show([nudge_json(found.nudge) if nudging else json_text(found.hints)])
    elif nudging:
        show([nudge_line(found.nudge, found.alphabet)])
    else:
        show(hints_lines(found.hints, found.alphabet, width_of(output)), colour=output == "table")
        point_to_assist(chosen, output)
