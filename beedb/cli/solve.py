"""`solve`, `pangrams` and `hints`."""

from collections.abc import Iterator
from typing import Any

import click

from beedb.cli.base import command, show_sql_option
from beedb.cli.output import format_option, report_format_option, screen_size, show, show_queries, show_rows
from beedb.cli.selection import Selection, guesses_option, puzzle_options
from beedb.errors import UsageError
from beedb.hints import hints_for, nudge_for
from beedb.puzzle import Answer, Puzzle
from beedb.read.answers import hint_queries, listing_query
from beedb.read.honeycombs import honeycomb_count, position
from beedb.read.snapshot import Snapshot
from beedb.render import puzzle as render
from beedb.render.rows import json_text
from beedb.render.style import dim


@command
@puzzle_options
@click.option("--starts", metavar="LETTERS", default="", help="Only words that start with these letters.")
@click.option("--length", type=click.IntRange(min=1), metavar="N", help="Only words of this length.")
@guesses_option("Only the words that are not in this file.")
@format_option
@show_sql_option
def solve(**settings: Any) -> None:
    """List the answers to any seven letters.

    \b
    Examples:
      beedb solve c ahiort
      beedb solve c ahiort --starts h --length 5
      beedb solve --date yesterday --guesses mine.txt
    """
    _list_answers(**settings)


@command
@puzzle_options
@format_option
@show_sql_option
def pangrams(**settings: Any) -> None:
    """List the answers that use all seven letters.

    \b
    Example:
      beedb pangrams c ahiort
    """
    _list_answers(pangrams_only=True, **settings)


@command
@puzzle_options
@guesses_option("Count only the words that are not in this file.")
@click.option("--nudge", is_flag=True, help="Give just one hint: the start and length of a word.")
@report_format_option
@show_sql_option
def hints(guesses: str | None, nudge: bool, output: str, show_sql: bool, **chosen: Any) -> None:
    """Show the grid and the two-letter list, with no spoilers.

    \b
    Examples:
      beedb hints c ahiort
      beedb hints c ahiort --guesses mine.txt --nudge
    """
    selection = Selection(**chosen)
    puzzle = selection.puzzle()
    if show_sql:
        _refuse_with_sql(guesses=guesses, nudge=nudge)
        show_queries(*hint_queries(selection.query(puzzle)))
        return
    remaining = _remaining(puzzle, guesses)
    if nudge:
        found = nudge_for(remaining)
        show([json_text(found) if output == "json" else render.nudge_line(found, puzzle)])
    elif output == "json":
        show([json_text(hints_for(remaining))])
    elif output == "table":
        show(render.hints_lines(hints_for(remaining), puzzle.alphabet, screen_size().columns))
    else:
        show(render.hints_lines(hints_for(remaining), puzzle.alphabet), colour=False)


def _refuse_with_sql(**given: object) -> None:
    for name in (name for name, value in given.items() if value):
        raise UsageError(f"--{name} is not done in SQL, so --show-sql cannot show it. Leave one of them out.")


def _remaining(puzzle: Puzzle, guesses: str | None) -> Puzzle:
    if guesses is None:
        return puzzle
    from beedb.game import Game
    from beedb.sources.guesses import GuessesFile

    return Game(puzzle, GuessesFile(guesses).guesses()).remaining


def _list_answers(
    output: str,
    show_sql: bool,
    starts: str = "",
    length: int | None = None,
    guesses: str | None = None,
    pangrams_only: bool = False,
    **chosen: Any,
) -> None:
    selection = Selection(**chosen)
    with selection.opened() as (puzzle, snapshot):
        standing = _standing(puzzle, snapshot) if output == "table" else ""
    starts = puzzle.alphabet.parse_letters(starts)
    if show_sql:
        _refuse_with_sql(guesses=guesses)
        show_queries(listing_query(selection.query(puzzle), starts, length, pangrams_only))
        return
    answers = [
        answer
        for answer in _remaining(puzzle, guesses)
        if answer.word.startswith(starts) and length in (None, answer.length)
        if answer.is_pangram or not pangrams_only
    ]
    if output == "table":
        show(_answer_table(puzzle, answers, standing))
    elif output == "plain":
        show_rows(output, ["word"], ([answer.word] for answer in answers))
    else:
        show_rows(output, Answer._fields, answers)


def _standing(puzzle: Puzzle, snapshot: Snapshot) -> str:
    """Where the honeycomb stands among all, or why it stands nowhere."""
    if puzzle.date is not None:
        return f"The puzzle of {puzzle.date}."
    if not puzzle.pangrams:
        return "Not a valid honeycomb: it has no pangram."
    if snapshot.totals_problem:
        return "Run 'beedb precompute' to see its position among all honeycombs."
    place = position(snapshot, puzzle.honeycomb)
    if place is None:
        return "It has an S, so it has no position without 'beedb precompute --allow-s'."
    return f"Position {place:,} of {honeycomb_count(snapshot):,} honeycombs."


def _answer_table(puzzle: Puzzle, answers: list[Answer], standing: str) -> Iterator[str]:
    yield from (render.letters_line(puzzle.honeycomb, puzzle.alphabet), "")
    if answers:
        yield from (*render.answer_columns(answers, screen_size().columns), "")
    totals = render.puzzle_totals_line(puzzle) + " (*)" * bool(puzzle.pangrams)
    yield totals if len(answers) == len(puzzle) else f"Showing {len(answers):,} of {totals}"
    yield dim(standing)
