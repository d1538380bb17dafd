"""One sitting of the game: read a line, answer it, and draw the board again."""

import io
import random
import sys
from collections.abc import Callable
from contextlib import suppress

import click

from beedb.api.saved import SavedGame
from beedb.cli.output import is_fancy, screen_size, show, tell
from beedb.game.guesses import split_guesses
from beedb.game.nudges import LAST_STEP, in_nudging_order
from beedb.game.ranks import ranks
from beedb.render import play as board
from beedb.render.hints import hints_lines, nudge_line
from beedb.render.puzzle import answer_columns
from beedb.render.style import dim, escaped, flowed, gold

_COMMANDS = {
    "shuffle": "move the letters (or just Enter)",
    "hints": "the grid of what is left",
    "nudge": "the start of a word, and then of another",
    "more": "more of that word, step by step",
    "words": "the words found",
    "ranks": "the score for each rank",
    "giveup": "show the rest, and stop",
    "quit": "stop; progress is saved",
    "help": "this list",
}


class Sitting:
    def __init__(self, game: SavedGame) -> None:
        self._game = game
        self._outer = list(game.puzzle.honeycomb.outer)
        self._is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._ending: str | None = None
        self._nudged: list[str] = []  # the words nudged towards, the latest last
        self._step = 1

    @property
    def _width(self) -> int:
        return screen_size().columns

    def run(self) -> None:
        """Play until the input or the game ends."""
        if self._is_interactive:
            with suppress(ImportError):
                import readline  # noqa: F401  (gives `input` line editing and history)
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8-sig", errors="replace")
        game = self._game
        try:
            self._draw([])
            while game.remaining.answers and not self._ending:
                self._turn(input("> " if self._is_interactive else "").strip())
        except (EOFError, KeyboardInterrupt):
            show([""] if self._is_interactive else [])
        if not self._is_interactive and self._ending != "giveup":
            show(board.status_lines(game, self._width))
        if not game.remaining.answers:
            show(map(gold, self._wrapped(f"{game.standing.rank}! You found every word.")))
        elif self._ending != "giveup":
            saved = (
                f"Progress is saved in {game.path}." if game.found or game.bonus else "No words found yet."
            )
            tell(f"{saved} Run the same command to go on.")

    def _turn(self, line: str) -> None:
        if line.startswith(("/", ":", "?")):
            self._command("help" if line in "/:?" else "".join(line[1:].lower().split()))
        elif line:
            self._guess(line)
        elif self._is_interactive:
            self._command("shuffle")

    def _guess(self, line: str) -> None:
        said = []
        for word in split_guesses(line):
            verdict = self._game.guess(word)
            said += self._wrapped(board.verdict_line(verdict, self._game.puzzle))
            if not verdict.accepted and word.lower() in _COMMANDS:
                said += self._wrapped(f"For the command, type /{word.lower()}")
        self._answer(said)

    def _command(self, typed: str) -> None:
        game, puzzle = self._game, self._game.puzzle
        # Any start of a name will do, but giving up is too final to be a slip.
        name = next(
            (n for n in _COMMANDS if typed == n or (typed and n.startswith(typed) and n != "giveup")), None
        )
        replies: dict[str | None, Callable[[], list[str]]] = {
            "hints": lambda: list(hints_lines(game.hints(), puzzle.alphabet, self._width)),
            "nudge": lambda: self._nudge(more=False),
            "more": lambda: self._nudge(more=True),
            "words": lambda: board.found_lines(game, self._width),
            "ranks": lambda: [
                f"{rank.rank:<10} {rank.score:>5}" for rank in ranks(puzzle.score, puzzle.rules)
            ],
            "help": lambda: [
                line for n, text in _COMMANDS.items() for line in self._wrapped(f"/{n}: {text}")
            ],
            None: lambda: self._wrapped(f"There is no command /{escaped(typed)}. Try /help."),
        }
        if name in replies:
            self._answer(replies[name]())
        elif name == "shuffle":
            before = list(self._outer)
            while self._outer == before:
                random.shuffle(self._outer)
            self._draw([])
        else:
            self._ending = name
            if name == "giveup":
                game.give_up()
                missed = answer_columns(game.remaining, self._width)
                show(["", "You missed:", *missed, "", *board.status_lines(game, self._width)])

    def _nudge(self, more: bool) -> list[str]:
        left = in_nudging_order(self._game.remaining.words)
        if more and self._nudged and self._nudged[-1] in left:
            self._step = min(self._step + 1, LAST_STEP)
        else:
            fresh = [word for word in left if word not in self._nudged]
            self._nudged, self._step = [*self._nudged, fresh[0]] if fresh else left[:1], 1
        nudge = self._game.nudge(left.index(self._nudged[-1]) + 1, self._step)
        return self._wrapped(nudge_line(nudge, self._game.puzzle.alphabet))

    def _wrapped(self, text: str) -> list[str]:
        return list(flowed(text.split(), self._width))

    def _answer(self, lines: list[str]) -> None:
        if self._is_interactive:
            self._draw(lines)
        else:
            show(lines)

    def _draw(self, reply: list[str]) -> None:
        width, height = screen_size()
        lines = board.board_lines(self._game, self._outer, width)
        reply = reply or [
            dim(line) for line in self._wrapped("Type a word, or /hints /nudge /shuffle /giveup /quit /help")
        ]
        room = height - len(lines) - len(reply) - 4 if self._is_interactive else None
        if self._is_interactive and is_fancy():
            click.clear()
        show([*lines, "", *board.found_lines(self._game, width, room), "", *reply])
