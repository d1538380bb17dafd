"""`solve` and `pangrams`."""

from __future__ import annotations

from collections.abc import Iterator

import click

import beedb
from beedb.cli.base import command, database, show_sql_option, whole_number
from beedb.cli.output import format_option, screen_size, show, show_rows, show_statements
from beedb.cli.selection import Date, Selection, guesses_option, not_in_sql, puzzle_options, selection
from beedb.render.puzzle import answer_columns, letters_line
from beedb.render.style import dim
from beedb.terms import call


@command()
@puzzle_options
@click.option("--starts", metavar="LETTERS", default="", help="Only words that start with these letters.")
@click.option("--length", type=whole_number(1), metavar="N", help="Only words of this length.")
@guesses_option("A file of the words that you have found. List only those that you missed.")
@format_option
@show_sql_option
def solve(
    letters: tuple[str, ...],
    date: Date,
    series: str | None,
    starts: str,
    length: int | None,
    guesses: str | None,
    output: str,
    show_sql: bool,
) -> None:
    """List the answers to a puzzle.

    Any seven letters will do, even if they have no pangram.

    \b
    Examples:
      beedb solve c ahiort
      beedb solve c ahiort --starts h --length 5
      beedb solve --date yesterday --guesses mine.txt
    """
    _list_answers(selection(letters, date, series), output, show_sql, starts, length, guesses)


@command()
@puzzle_options
@format_option
@show_sql_option
def pangrams(letters: tuple[str, ...], date: Date, series: str | None, output: str, show_sql: bool) -> None:
    """List the answers that use every letter.

    \b
    Example:
      beedb pangrams c ahiort
    """
    _list_answers(selection(letters, date, series), output, show_sql, pangrams=True)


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
    if show_sql and guesses:
        raise not_in_sql("--guesses")
    with db.trace() as statements:
        if output == "table" or starts or length or guesses or pangrams:
            made = beedb.read_guesses(guesses) if guesses else ()
            listing = db.answers(
                **chosen,
                starts=starts,
                length=length,
                pangrams=pangrams,
                guesses=made,
                placed=output == "table",
            )
            answers = listing.answers
        else:
            answers = db.solve(**chosen).answers  # the simpler call loads less, which saves 7% of the command
    if show_sql:
        show_statements(statements)
    elif output == "table":
        show(_listing_lines(listing, screen_size().columns))
    elif output == "plain":
        show_rows(output, ["word"], ([answer.word] for answer in answers))
    else:
        show_rows(output, beedb.Answer._fields, answers)


def _listing_lines(listing: beedb.Listing, size: int) -> Iterator[str]:
    puzzle, answers = listing.puzzle, listing.answers
    yield from (letters_line(puzzle.honeycomb, puzzle.alphabet), "")
    if answers:
        yield from (*answer_columns(puzzle.with_answers(answers), size), "")
    totals = f"{puzzle.summary} (*)" if puzzle.pangrams else puzzle.summary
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
