"""`solve` and `pangrams`."""

from collections.abc import Iterator

import click

import beedb
from beedb.cli.base import command, database, show_sql_option
from beedb.cli.output import format_option, screen_size, show, show_rows, show_statements
from beedb.cli.selection import Selection, guesses_option, puzzle_options, refuse_with_sql
from beedb.game.puzzle import Answer
from beedb.render.puzzle import answer_columns, letters_line, puzzle_totals_line
from beedb.render.style import dim
from beedb.terms import call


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
        show(listing_lines(listing, screen_size().columns))
    elif output == "plain":
        show_rows(output, ["word"], ([answer.word] for answer in listing.answers))
    else:
        show_rows(output, Answer._fields, listing.answers)


def listing_lines(listing: beedb.Listing, size: int) -> Iterator[str]:
    puzzle, answers = listing.puzzle, listing.answers
    yield from (letters_line(puzzle.honeycomb, puzzle.alphabet), "")
    if answers:
        yield from (*answer_columns(puzzle.with_answers(answers), size), "")
    totals = puzzle_totals_line(puzzle) + " (*)" * bool(puzzle.pangrams)
    yield totals if len(answers) == len(puzzle) else f"Showing {len(answers):,} of {totals}"
    yield dim(_standing(listing))


def _standing(listing: beedb.Listing) -> str:
    placing = listing.placing
    if placing is None:
        return f"The puzzle of {listing.puzzle.date}."
    if placing.fault:
        return f"Not a valid honeycomb: {placing.fault}."
    if placing.position is None:
        return f"Run {call('precompute')} to see its position among all honeycombs."
    return f"Position {placing.position:,} of {placing.honeycomb_count:,} honeycombs."
