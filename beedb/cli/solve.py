"""`solve` and `pangrams`."""

import click

import beedb
from beedb.cli.base import command, database, show_sql_option
from beedb.cli.output import format_option, screen_size, show, show_rows, show_statements
from beedb.cli.selection import Selection, guesses_option, puzzle_options, refuse_with_sql
from beedb.game.puzzle import Answer


@command
@puzzle_options
@click.option("--starts", metavar="LETTERS", default="", help="Only words that start with these letters.")
@click.option("--length", type=click.IntRange(min=1), metavar="N", help="Only words of this length.")
@guesses_option("Only the words that are not in this file.")
@format_option
@show_sql_option
def solve(
    chosen: Selection, starts: str, length: int | None, guesses: str | None, output: str, show_sql: bool
) -> None:
    """List the answers to any letters, valid or not.

    \b
    Examples:
      beedb solve c ahiort
      beedb solve c ahiort --starts h --length 5
      beedb solve --date yesterday --guesses mine.txt
    """
    _list_answers(chosen, output, show_sql, starts, length, guesses)


@command
@puzzle_options
@format_option
@show_sql_option
def pangrams(chosen: Selection, output: str, show_sql: bool) -> None:
    """List the answers that use every letter.

    \b
    Example:
      beedb pangrams c ahiort
    """
    _list_answers(chosen, output, show_sql, pangrams=True)


def _list_answers(
    chosen: Selection,
    output: str,
    show_sql: bool,
    starts: str = "",
    length: int | None = None,
    guesses: str | None = None,
    pangrams: bool = False,
) -> None:
    db = database()
    if show_sql:
        refuse_with_sql(guesses=guesses)
    with db.trace() as statements:
        listing = db.answers(
            chosen.honeycomb,
            date=chosen.date,
            series=chosen.series,
            starts=starts,
            length=length,
            pangrams=pangrams,
            guesses=beedb.read_guesses(guesses) if guesses else (),
            placed=output == "table",
        )
    if show_sql:
        show_statements(statements)
    elif output == "table":
        from beedb.render.solve import listing_lines

        show(listing_lines(listing, screen_size().columns))
    elif output == "plain":
        show_rows(output, ["word"], ([answer.word] for answer in listing.answers))
    else:
        show_rows(output, Answer._fields, listing.answers)
