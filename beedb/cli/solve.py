"""`solve` and `pangrams`."""

from __future__ import annotations

from collections.abc import Iterator

import click

import beedb
from beedb.cli.base import command, database, show_sql_option, whole_number
from beedb.cli.output import format_option, screen_size, show, show_rows, show_statements, warn
from beedb.cli.selection import (
    Date,
    Selection,
    define_option,
    guesses_option,
    not_in_sql,
    puzzle_options,
    read_guesses,
    selection,
)
from beedb.errors import UsageError
from beedb.game.puzzle import none_defined
from beedb.render.puzzle import answer_cells, answer_columns, defined_lines, letters_line
from beedb.render.style import dim
from beedb.terms import call


@command()
@puzzle_options
@click.option("--starts", metavar="LETTERS", default="", help="Only words that start with these letters.")
@click.option("--length", type=whole_number(1), metavar="N", help="Only words of this length.")
@guesses_option("A file of the words that you have found. List only those that you missed.")
@define_option("Say what each word means.")
@format_option
@show_sql_option
def solve(
    letters: tuple[str, ...],
    date: Date,
    series: str | None,
    starts: str,
    length: int | None,
    guesses: str | None,
    define: bool,
    output: str,
    show_sql: bool,
) -> None:
    """List the answers to a puzzle.

    Any seven letters will do, even if they have no pangram.

    \b
    Examples:
      beedb solve c ahiort
      beedb solve c ahiort --starts h --length 5
      beedb solve --date yesterday --guesses mine.txt --define
    """
    _list_answers(selection(letters, date, series), output, show_sql, starts, length, guesses, define=define)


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
    define: bool = False,
) -> None:
    db = database()
    if show_sql and guesses:
        raise not_in_sql("--guesses")
    if show_sql and define:
        raise UsageError("--show-sql does not show --define. Join the table 'definitions' on its word.")
    with db.trace() as statements:
        if output == "table" or starts or length or guesses or pangrams or define:
            listing = db.answers(
                **chosen,
                starts=starts,
                length=length,
                pangrams=pangrams,
                guesses=read_guesses(guesses),
                placed=output == "table",
                define=define,
            )
            answers = listing.answers
        else:
            answers = db.solve(**chosen).answers  # the simpler call loads less, which saves 7% of the command
    if show_sql:
        show_statements(statements)
    elif output == "table":
        show(_listing_lines(listing, screen_size().columns))
    else:
        columns: tuple[str, ...] = beedb.Answer._fields
        if output == "plain":
            columns = ("word",)
        rows: list[tuple[object, ...]] = [answer[: len(columns)] for answer in answers]
        if define:
            columns += ("definition",)
            rows = [(*row, listing.definitions.get(str(row[0]))) for row in rows]
        show_rows(output, columns, rows)
    if define and answers and not listing.definitions:
        warn(none_defined("these words"))


def _listing_lines(listing: beedb.Listing, size: int) -> Iterator[str]:
    puzzle, answers = listing.puzzle, listing.answers
    yield from (letters_line(puzzle.honeycomb, puzzle.alphabet), "")
    some = puzzle.with_answers(answers)
    if listing.definitions:
        texts = (listing.definitions.get(word, "") for word in some.words)
        yield from (*defined_lines(list(zip(answer_cells(some), texts, strict=True)), size), "")
    elif answers:
        yield from (*answer_columns(some, size), "")
    totals = puzzle.summary
    if puzzle.pangrams:
        totals += " (*)"
    if len(answers) != len(puzzle):
        totals = f"Showing {len(answers):,} of {totals}"
    yield totals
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
