"""`play`: read a line, answer it, and draw the board again."""

import datetime
import io
import random
import sys
from contextlib import suppress

import click

from beedb.api.saved import SavedGame
from beedb.cli.base import a_date, command, database, series_option
from beedb.cli.board import board_lines, drill_lines, found_lines, status_lines, verdict_line
from beedb.cli.output import is_fancy, screen_size, show, tell
from beedb.cli.selection import Date, guesses_option, honeycomb_argument
from beedb.errors import UsageError
from beedb.game.clues import in_clue_order
from beedb.game.guesses import split_guesses
from beedb.game.history import Drill
from beedb.game.nudges import LAST_STEP, in_nudging_order
from beedb.game.ranks import ranks
from beedb.render.hints import clue_line, hints_lines, nudge_line
from beedb.render.puzzle import answer_columns
from beedb.render.style import bold, dim, escaped, flowed, gold
from beedb.terms import call


@command()
@honeycomb_argument
@click.option(
    "--date", type=a_date, metavar="DATE", help="Play the stored puzzle of this day: 2027-01-31, or today."
)
@series_option(
    "The series to find that day in. With no --date, play its latest day that you have not played."
)
@click.option("--drill", is_flag=True, help="Play the puzzle that has the most of the words that you miss.")
@guesses_option("Save your words in this file, and not in your history.")
@click.option("--new", is_flag=True, help="Pick a new puzzle, and leave the unfinished one.")
def play(
    letters: tuple[str, ...], date: Date, series: str | None, drill: bool, guesses: str | None, new: bool
) -> None:
    """Play in the terminal.

    If you give no honeycomb, this picks a puzzle of 24 to 64 words, and comes back to it each time
    until you finish it or give up. Every word is saved in the database as you find it, for
    'beedb history'. In the game, type /help to list the commands.

    \b
    Examples:
      beedb play
      beedb play --series daily
      beedb play --drill
      beedb play c ahiort --guesses mine.txt
    """
    if guesses == "-":
        raise UsageError("--guesses - would read what you type in the game. Give --guesses a file.")
    if drill and (letters or date or series is not None or guesses or new):
        raise UsageError(
            "--drill picks its own puzzle, and saves it in your history. Give it no other option."
        )
    db = database(writable=not guesses)
    honeycomb = db.history.drill() if drill else " ".join(letters) or None
    game = db.play(honeycomb, date=date, series=series or None, guesses_file=guesses or None, new=new)
    heading, again, day = "", "Run the same command to go on.", game.puzzle.date
    if isinstance(game.puzzle, Drill):
        heading = f"Drill: this puzzle has {len(game.puzzle.to_learn)} of the words that you have missed."
    elif day and not date:
        heading = f"The puzzle of {day:%A} {day}"
        if day < datetime.date.today():
            again = f"To go on, run {call('play', date=day, series=series, guesses_file=guesses)}."
            if not guesses:
                again += f" Its day is over, so until then {call('history.missed')} shows its other words."
    TerminalGame(game, heading, again).run()


_COMMANDS = {
    "shuffle": "move the letters (or just Enter)",
    "hints": "the grid of what is left",
    "clue": "what a word means; use it again for another word",
    "nudge": "how a word starts; use it again for another word",
    "more": "give more letters of the word from the last clue or nudge",
    "words": "the words found",
    "ranks": "the score for each rank",
    "giveup": "show the rest, and stop",
    "quit": "stop; progress is saved",
    "help": "this list",
}


class TerminalGame:
    def __init__(self, game: SavedGame, heading: str, again: str) -> None:
        self._game, self._heading, self._again = game, heading, again
        self._outer = list(game.puzzle.honeycomb.outer)
        self._is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._ending: str | None = None
        self._nudged: list[str] = []  # the words nudged towards, the latest last
        self._step = 1  # of the latest, or 0 if it has had only a clue
        self._clued: list[str] = []

    @property
    def _width(self) -> int:
        return screen_size().columns

    def run(self) -> None:
        """Play until the input or the game ends."""
        if self._is_interactive:
            with suppress(ImportError):
                import readline  # noqa: F401  (gives `input` line editing and history)
        if isinstance(sys.stdin, io.TextIOWrapper):
            encoding = None if sys.stdin.isatty() else "utf-8-sig"
            sys.stdin.reconfigure(encoding=encoding, errors="replace")
        prompt = "> " if self._is_interactive else ""
        game = self._game
        try:
            self._draw([])
            while game.remaining.answers and not self._ending:
                self._turn(input(prompt).strip())
        except (EOFError, KeyboardInterrupt):
            if self._is_interactive:
                show([""])
        if not self._is_interactive and self._ending != "giveup":
            show(status_lines(game, self._width))
        if not game.remaining.answers:
            show(map(gold, self._wrapped(f"{game.standing.rank}! You found every word.")))
            show(drill_lines(game, self._width))
        elif self._ending != "giveup":
            saved = "No words found yet."
            if game.found or game.bonus:
                saved = f"Progress is saved in {game.path}."
            tell(f"{saved} {self._again}")

    def _turn(self, line: str) -> None:
        if line and line in "/:?":
            self._command("help")
        elif line.startswith(("/", ":", "?")):
            self._command("".join(line[1:].lower().split()))
        elif line:
            self._guess(line)
        elif self._is_interactive:
            self._command("shuffle")

    def _guess(self, line: str) -> None:
        said = []
        for word in split_guesses(line):
            verdict = self._game.guess(word)
            said += self._wrapped(verdict_line(verdict, self._game.puzzle))
            if not verdict.accepted and word.lower() in _COMMANDS:
                said += self._wrapped(f"For the command, type /{word.lower()}")
        self._answer(said)

    def _command(self, typed: str) -> None:
        game = self._game
        match _command_named(typed):
            case "shuffle":
                self._shuffle()
            case "hints":
                self._answer(list(hints_lines(game.hints(), self._width)))
            case "clue":
                self._answer(self._clue())
            case "nudge":
                self._answer(self._nudge(more=False))
            case "more":
                self._answer(self._nudge(more=True))
            case "words":
                self._answer(found_lines(game, self._width))
            case "ranks":
                ladder = ranks(game.puzzle.score, game.puzzle.rules)
                self._answer([f"{rank.rank:<10} {rank.score:>5}" for rank in ladder])
            case "giveup":
                self._give_up()
            case "quit":
                self._ending = "quit"
            case "help":
                entries = [f"/{name}: {text}" for name, text in _COMMANDS.items()]
                self._answer([line for entry in entries for line in self._wrapped(entry)])
            case _:
                self._answer(self._wrapped(f"There is no command /{escaped(typed)}. Try /help."))

    def _shuffle(self) -> None:
        before = list(self._outer)
        while self._outer == before:
            random.shuffle(self._outer)
        self._draw([])

    def _give_up(self) -> None:
        self._ending = "giveup"
        self._game.give_up()
        missed = answer_columns(self._game.remaining, self._width)
        show(["", "You missed:", *missed, "", *status_lines(self._game, self._width)])
        show(drill_lines(self._game, self._width))

    def _nudge(self, more: bool) -> list[str]:
        left = in_nudging_order(self._game.remaining.words)
        if (more or self._step == 0) and self._nudged and self._nudged[-1] in left:
            self._step = min(self._step + 1, LAST_STEP)
        else:
            self._nudged = _with_next(self._nudged, left)
            self._step = 1
        nudge = self._game.nudge(left.index(self._nudged[-1]) + 1, self._step)
        return self._wrapped(nudge_line(nudge, self._game.puzzle.alphabet))

    def _clue(self) -> list[str]:
        left = in_clue_order(self._game.remaining.words, self._game.definitions)
        self._clued = _with_next(self._clued, left)
        self._nudged.append(self._clued[-1])
        self._step = 0 if self._clued[-1] in self._game.definitions else 1
        return self._wrapped(clue_line(self._game.clue(left.index(self._clued[-1]) + 1)))

    def _wrapped(self, text: str) -> list[str]:
        return list(flowed(text.split(), self._width))

    def _answer(self, lines: list[str]) -> None:
        if self._is_interactive:
            self._draw(lines)
        else:
            show(lines)

    def _draw(self, reply: list[str]) -> None:
        width, height = screen_size()
        lines = [*map(bold, self._wrapped(self._heading)), *board_lines(self._game, self._outer, width)]
        clue = "/clue" if self._game.definitions else ""
        prompt = f"Type a word, or /hints {clue} /nudge /shuffle /giveup /quit /help"
        reply = reply or [dim(line) for line in self._wrapped(prompt)]
        room = None
        if self._is_interactive:
            room = height - len(lines) - len(reply) - 4
        if self._is_interactive and is_fancy():
            click.clear()
        show([*lines, "", *found_lines(self._game, width, room), "", *reply])


def _command_named(typed: str) -> str | None:
    """The command that was meant. Any start of a name will do, but giving up is too final to be a slip."""
    if typed in _COMMANDS:
        return typed
    for name in _COMMANDS:
        if typed and name.startswith(typed) and name != "giveup":
            return name
    return None


def _with_next(hinted: list[str], left: list[str]) -> list[str]:
    """The hinted words, and then the next that has had no such hint. After the last, they start again."""
    for word in left:
        if word not in hinted:
            return [*hinted, word]
    return left[:1]
