"""`check`, `score` and `ranks`. None shows a word that the player has not found."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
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
    read_guesses,
    selection,
)
from beedb.errors import UsageError
from beedb.game.play import Game, Standing, Verdict
from beedb.game.rules import Rules
from beedb.phrases import counted
from beedb.render.rows import json_text
from beedb.render.style import bold, dim, escaped, gold

_puzzle_and_words = options(
    click.argument("arguments", nargs=-1, metavar="[HONEYCOMB] [WORD]..."), date_options
)


def _parted(arguments: Sequence[str], date: Date, series: str | None) -> tuple[Selection, list[str]]:
    """The puzzle, and the words after it. A lone first letter is a center, so the other letters follow."""
    if date or not arguments:
        taken = 0
    elif len(unicodedata.normalize("NFC", arguments[0])) == 1:
        taken = 2
    else:
        taken = 1
    words = " ".join(arguments[taken:]).replace(",", " ").split()
    return selection(arguments[:taken], date, series), words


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
    if output == "table":
        verdicts = [_spelled(verdict, played) for verdict in verdicts]
    show_records(output, beedb.Verdict, verdicts)
    if not all(verdict.accepted for verdict in verdicts):
        raise SystemExit(1)


def _spelled(verdict: Verdict, game: Game) -> Verdict:
    """The verdict, with an accepted word as the word list spells it."""
    if not verdict.accepted:
        return verdict
    return replace(verdict, word=game.puzzle.spelled(verdict.word))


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
    played = database().game(**chosen, guesses=read_guesses(guesses) + words)
    if output == "json":
        rejected = rejected_records(played.rejected)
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
    chosen = selection(letters, date, series)
    db = database()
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


def goals(standing: "Standing | beedb.Assistance", rules: Rules) -> list[str]:
    """The points that are still needed for the next rank, and for the last rank but one."""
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
    yield from rejected_lines(game.rejected)


def rejected_lines(rejected: Mapping[str, str]) -> Iterator[str]:
    """Each rejected word with its reason. Only the first line has the label."""
    label = "Rejected:"
    for word, reason in rejected.items():
        yield f"{label:<11}{escaped(word)} ({reason})"
        label = ""


def rejected_records(rejected: Mapping[str, str]) -> list[dict[str, str]]:
    return [{"word": word, "reason": reason} for word, reason in rejected.items()]
