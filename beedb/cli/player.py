"""`check`, `score` and `ranks`. None shows a word that the player has not found."""

from typing import Any

import click

from beedb import game
from beedb.cli.base import command, options, show_sql_option
from beedb.cli.output import format_option, report_format_option, show, show_queries, show_rows
from beedb.cli.selection import Selection, date_options, guesses_option, puzzle_options, split_arguments
from beedb.errors import UsageError
from beedb.game import Game, Rank, Verdict
from beedb.read.answers import ranks_query
from beedb.render.rows import json_text
from beedb.sources.guesses import GuessesFile

_puzzle_and_words = options(
    click.argument("arguments", nargs=-1, metavar="[HONEYCOMB] [WORD]..."), date_options
)


@command
@_puzzle_and_words
@guesses_option("The words found so far. Accepted words are added to it.")
@format_option
def check(guesses: str | None, output: str, **chosen: Any) -> None:
    """Judge guesses, and exit 1 if any is rejected.

    \b
    Examples:
      beedb check c ahiort chariot taco
      beedb check --date today allowance --guesses mine.txt
    """
    selection, words = split_arguments(**chosen)
    puzzle = selection.puzzle()
    if not words:
        raise UsageError("Give one or more words to check, as in 'beedb check c ahiort chariot'.")
    file = GuessesFile(guesses) if guesses else None
    played = Game(puzzle, file.guesses(missing_ok=True) if file else ())
    verdicts = [played.guess(word) for word in words]
    if file:
        file.append([verdict.word for verdict in verdicts if verdict.accepted])
    show_rows(output, Verdict._fields, verdicts)
    if not all(verdict.accepted for verdict in verdicts):
        raise SystemExit(1)


@command
@_puzzle_and_words
@guesses_option("A file of words, counted with any that are named.")
@report_format_option
def score(guesses: str | None, output: str, **chosen: Any) -> None:
    """Add up the words found, and show the rank reached.

    \b
    Examples:
      beedb score c ahiort chitchat taco
      beedb score c ahiort --guesses mine.txt
    """
    selection, words = split_arguments(**chosen)
    saved = GuessesFile(guesses).guesses() if guesses else []
    played = Game(selection.puzzle(), saved + words)
    if output == "json":
        rejected = [{"word": word, "reason": reason} for word, reason in played.rejected.items()]
        show([json_text({**played.standing._asdict(), "words": list(played.found), "rejected": rejected})])
    else:
        from beedb.render.game import standing_lines

        show(standing_lines(played), colour=output == "table")


@command
@puzzle_options
@format_option
@show_sql_option
def ranks(output: str, show_sql: bool, **chosen: Any) -> None:
    """List the score that each rank takes.

    \b
    Example:
      beedb ranks c ahiort
    """
    selection = Selection(**chosen)
    puzzle = selection.puzzle()
    if show_sql:
        show_queries(ranks_query(selection.query(puzzle)))
    else:
        show_rows(output, Rank._fields, game.ranks(puzzle.score))
