"""`check`, `score` and `ranks`. None shows a word that the player has not found."""

from collections.abc import Iterator
from dataclasses import replace

import beedb
from beedb.cli.base import command, database, show_sql_option
from beedb.cli.output import format_option, report_format_option, show, show_records, show_statements
from beedb.cli.selection import Selection, guesses_option, point_to_assist, puzzle_and_words, puzzle_options
from beedb.errors import UsageError
from beedb.game.play import Game, Standing
from beedb.game.rules import Rules
from beedb.phrases import counted
from beedb.render.rows import json_text
from beedb.render.style import bold, dim, escaped, gold


@command
@puzzle_and_words
@guesses_option("The words found so far. Accepted words are added to it.")
@format_option
def check(chosen: Selection, guesses: str | None, output: str) -> None:
    """Judge guesses, and exit 1 if any is rejected.

    \b
    Examples:
      beedb check c ahiort chariot taco
      beedb check --date today allowance --guesses mine.txt
    """
    played = database().game(
        chosen.honeycomb, date=chosen.date, series=chosen.series, guesses_file=guesses or None
    )
    if not chosen.words:
        raise UsageError("Give one or more words to check, as in 'beedb check c ahiort chariot'.")
    verdicts = played.check(chosen.words)
    spelled = [replace(v, word=played.puzzle.spelled(v.word)) if v.accepted else v for v in verdicts]
    show_records(output, beedb.Verdict, spelled if output == "table" else verdicts)
    if not all(verdict.accepted for verdict in verdicts):
        raise SystemExit(1)


@command
@puzzle_and_words
@guesses_option("A file of words, counted with any that are named.")
@report_format_option
def score(chosen: Selection, guesses: str | None, output: str) -> None:
    """Add up the words found, and show the rank reached.

    \b
    Examples:
      beedb score c ahiort chitchat taco
      beedb score c ahiort --guesses mine.txt
    """
    made = (beedb.read_guesses(guesses) if guesses else []) + chosen.words
    played = database().game(chosen.honeycomb, date=chosen.date, series=chosen.series, guesses=made)
    if output == "json":
        rejected = [{"word": word, "reason": reason} for word, reason in played.rejected.items()]
        show(
            [
                json_text(
                    {
                        **vars(played.standing),
                        "words": list(played.found),
                        "bonus_words": played.bonus,
                        "rejected": rejected,
                    }
                )
            ]
        )
    else:
        show(standing_lines(played), colour=output == "table")
        point_to_assist(chosen, output)


@command
@puzzle_options
@format_option
@show_sql_option
def ranks(chosen: Selection, output: str, show_sql: bool) -> None:
    """List the score that each rank takes.

    \b
    Example:
      beedb ranks c ahiort
    """
    db = database()
    with db.trace() as statements:
        found = db.ranks(chosen.honeycomb, date=chosen.date, series=chosen.series)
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


def standing_lines(game: Game) -> Iterator[str]:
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
