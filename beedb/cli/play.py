"""`play`."""

import click

from beedb.cli.base import command, database
from beedb.cli.selection import Selection, guesses_option, puzzle_options
from beedb.cli.sitting import Sitting
from beedb.errors import UsageError


@command
@puzzle_options
@guesses_option("Where progress is saved.  [default: a file in your data folder]")
@click.option("--new", is_flag=True, help="Pick a new puzzle, and leave the unfinished one.")
def play(chosen: Selection, guesses: str | None, new: bool) -> None:
    """Play in the terminal.

    With no honeycomb, this picks one of 24 to 64 words, and returns to it until you finish or
    give up. Every word is saved as you find it. In the game, /help lists the commands.

    \b
    Examples:
      beedb play
      beedb play c ahiort --guesses mine.txt
    """
    if guesses == "-":
        raise UsageError("The game reads its turns from standard input. Give --guesses a file.")
    game = database().play(
        chosen.honeycomb, date=chosen.date, series=chosen.series, guesses_file=guesses or None, new=new
    )
    Sitting(game).run()
