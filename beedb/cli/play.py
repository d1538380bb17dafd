"""`play`: choosing the puzzle, and the file that keeps its progress."""

import os
import secrets
from contextlib import suppress
from typing import Any

import click
import platformdirs

from beedb.cli.base import command, database_path
from beedb.cli.play_loop import Sitting
from beedb.cli.selection import Selection, guesses_option, puzzle_options
from beedb.errors import BeedbError, UsageError
from beedb.honeycomb import parse_honeycomb
from beedb.puzzle import Puzzle
from beedb.read.answers import solve
from beedb.read.candidates import USUAL, Wishes, qualifying
from beedb.read.connection import reading
from beedb.read.honeycombs import Filters
from beedb.schedule import shuffled
from beedb.sources.guesses import GuessesFile


@command
@puzzle_options
@guesses_option("Where progress is saved.  [default: a file in your data folder]")
@click.option("--new", is_flag=True, help="Pick a new puzzle, and leave the unfinished one.")
def play(guesses: str | None, new: bool, **chosen: Any) -> None:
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
    selection = Selection(**chosen)
    bookmark = None
    if not any(selection):
        bookmark = GuessesFile(guesses or _own_file("picked"))
        selection = Selection([_pick(bookmark, new, is_shared=bool(guesses))], None, None)
    elif new:
        raise UsageError("--new picks a puzzle. Leave out the honeycomb and the date, or leave out --new.")
    puzzle = selection.playable_puzzle()
    is_over = Sitting(puzzle, GuessesFile(guesses or _own_file(_name_of(puzzle)))).run()
    if is_over and bookmark and not guesses:
        with suppress(OSError):
            os.remove(bookmark.path)


def _name_of(puzzle: Puzzle) -> str:
    letters = puzzle.honeycomb.center + puzzle.honeycomb.outer
    return f"{puzzle.date}-{letters}" if puzzle.date else letters


def _own_file(name: str) -> str:
    folder = os.path.join(platformdirs.user_data_dir("beedb"), "games")
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise BeedbError(
            f"Progress cannot be saved in {folder} ({error.strerror}). Name a file with --guesses."
        ) from error
    return os.path.join(folder, name + ".txt")


def _pick(bookmark: GuessesFile, new: bool, is_shared: bool) -> str:
    """The honeycomb that the bookmark names, or a new one that it then names."""
    marked = None if new else bookmark.honeycomb()
    if is_shared and not marked and bookmark.guesses(missing_ok=True):
        raise UsageError(
            f"{bookmark.path} has guesses for another puzzle. Give its honeycomb, or name a new file."
        )
    with reading(database_path()) as snapshot:
        # A puzzle that was picked from another word list may mean nothing in this one.
        with suppress(UsageError):
            if marked and (is_shared or solve(snapshot, parse_honeycomb(marked, snapshot.alphabet)).pangrams):
                return marked
        rows = qualifying(snapshot, Wishes(Filters(), usual=("words",)), needed=0)
    if not rows:
        raise BeedbError(
            "No honeycomb has {} to {} words. Give one yourself; 'beedb top' lists them.".format(
                *USUAL["words"]
            )
        )
    honeycomb = str(shuffled((row.honeycomb for row in rows), secrets.token_hex())[0][0])
    bookmark.note_honeycomb(honeycomb)
    return honeycomb
