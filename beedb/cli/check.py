"""`check`, `score` and `ranks`. None shows a word that the player has not found."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click

import beedb
from beedb.cli.base import command, database, options, show_sql_option
from beedb.cli.output import format_option, report_format_option, show, show_records, show_statements
from beedb.cli.selection import (
    Date,
    Selection,
    date_options,
    guesses_option,
    point_to_assist,
    puzzle_options,
    selection,
)
from beedb.errors import UsageError
from beedb.game.play import Game, Standing
from beedb.game.rules import Rules
from beedb.phrases import counted
from beedb.render.rows import json_text
from beedb.render.style import bold, dim, escaped, gold

_puzzle_and_words = options(
    click.argument("arguments", nargs=-1, metavar="[HONEYCOMB] [WORD]..."), date_options
)


def _parted(arguments: Sequence[str], date: Date, series: str | None) -> tuple[Selection, list[str]]:
    """The puzzle, and the words after it. A lone first letter is a center, so the other letters follow."""
    taken = 0
    if arguments and not date:
        taken = 2 if len(unicodedata.normalize("NFC", arguments[0])) == 1 else 1
    return selection(arguments[:taken], date, series), " ".join(arguments[taken:]).replace(",", " ").split()


@command()
@_puzzle_and_words
@guesses_option("A file of the words that you have found. Each accepted word is added to it.")
@format_option
def check(
    arguments: tuple[str, ...], date: Date, series: str | None, guesses: str | None, output: str
) -> None:
    """Say whether each guess is accepted, and what it scores.

    The exit status is 1 if any guess is rejected.

    \b
    Examples:
      beedb check c ahiort chariot taco
      beedb check --date today allowance --guesses mine.txt
    """
    chosen, words = _parted(arguments, date, series)
    played = database().game(**chosen, guesses_file=guesses or None)
    if not words:
        raise UsageError("Give one or more words to check, as in 'beedb check c ahiort chariot'.")
    verdicts = played.check(words)
    spelled = [replace(v, word=played.puzzle.spelled(v.word)) if v.accepted else v for v in verdicts]
    show_records(output, beedb.Verdict, spelled if output == "table" else verdicts)
    if not all(verdict.accepted for verdict in verdicts):
        raise SystemExit(1)


@command()
@_puzzle_and_words
@guesses_option("A file of the words that you have found. They count with any words given here.")
@report_format_option
def score(
    arguments: tuple[str, ...], date: Date, series: str | None, guesses: str | None, output: str
) -> None:
    """Add up the words that you have found, and show your rank.

    \b
    Examples:
      beedb score c ahiort chitchat taco
      beedb score c ahiort --guesses mine.txt
    """
    chosen, words = _parted(arguments, date, series)
    played = database().game(**chosen, guesses=(beedb.read_guesses(guesses) if guesses else []) + words)
    if output == "json":
        rejected = [{"word": word, "reason": reason} for word, reason in played.rejected.items()]
        lists = {"words": list(played.found), "bonus_words": played.bonus, "rejected": rejected}
        show([json_text(vars(played.standing) | lists)])
    else:
        show(_standing_lines(played), colour=output == "table")
        point_to_assist(date, output)


@command()
@puzzle_options
@format_option
@show_sql_option
def ranks(letters: tuple[str, ...], date: Date, series: str | None, output: str, show_sql: bool) -> None:
    """List the score that a player needs for each rank.

    \b
    Example:
      beedb ranks c ahiort
    """
    chosen, db = selection(letters, date, series), database()
    with db.trace() as statements:
        found = db.ranks(**chosen)
    if show_sql:
        show_statements(statements)
    else:
        show_records(output, beedb.Rank, found)


def rank_bar(game: Game) -> str:
    names = [name for name, _ in game.puzzle.rules.ranks]
    reached = names.index(game.standing.rank) + 1
    return gold("─".join("●" * reached)) + dim("─○" * (len(names) - reached))


def goals(standing: Standing, rules: Rules) -> list[str]:
    ahead = {standing.next_rank: standing.points_to_next_rank}
    ahead.setdefault(rules.ranks[-2][0], standing.points_to_genius)
    return [f"{counted(points, 'point')} to {rank}" for rank, points in ahead.items() if points]


def _standing_lines(game: Game) -> Iterator[str]:
    standing = game.standing
    yield f"Rank:      {bold(standing.rank)}  {rank_bar(game)}"
    yield f"Points:    {standing.score} of {standing.max_score}"
    yield f"Words:     {standing.word_count} of {standing.max_word_count}"
    yield f"Pangrams:  {standing.pangram_count} of {standing.max_pangram_count}"
    if game.bonus:
        yield f"Bonus:     {escaped(', '.join(map(game.puzzle.spelled, game.bonus)))}"
    if ahead := goals(standing, game.puzzle.rules):
        yield f"Next:      {', '.join(ahead)}"
    for number, (word, reason) in enumerate(game.rejected.items()):
        yield f"{'' if number else 'Rejected:':<11}{escaped(word)} ({reason})"
