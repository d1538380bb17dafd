"""`play`: read a line, answer it, and draw the board again."""

import io
import random
import sys
from collections.abc import Iterator
from contextlib import suppress

import click

from beedb.api.saved import SavedGame
from beedb.cli.base import command, database
from beedb.cli.check import goals, rank_bar
from beedb.cli.output import is_fancy, screen_size, show, tell
from beedb.cli.selection import Date, guesses_option, puzzle_options, selection
from beedb.errors import UsageError
from beedb.game.guesses import split_guesses
from beedb.game.nudges import LAST_STEP, in_nudging_order
from beedb.game.play import BONUS, Game, Verdict
from beedb.game.puzzle import Puzzle
from beedb.game.ranks import ranks
from beedb.phrases import counted
from beedb.render.hints import clue_line, hints_lines, nudge_line
from beedb.render.puzzle import answer_columns, drawing
from beedb.render.style import bold, dim, escaped, flowed, gold


@command()
@puzzle_options
@guesses_option("The file to save your words in.  [default: a file in your data folder]")
@click.option("--new", is_flag=True, help="Pick a new puzzle, and leave the unfinished one.")
def play(letters: tuple[str, ...], date: Date, series: str | None, guesses: str | None, new: bool) -> None:
    """Play in the terminal.

    If you give no honeycomb, this picks a puzzle of 24 to 64 words, and comes back to it each time
    until you finish it or give up. Every word is saved as you find it. In the game, type /help
    to list the commands.

    \b
    Examples:
      beedb play
      beedb play c ahiort --guesses mine.txt
    """
    if guesses == "-":
        raise UsageError("--guesses - would read what you type in the game. Give --guesses a file.")
    chosen = selection(letters, date, series)
    game = database().play(**chosen, guesses_file=guesses or None, new=new)
    TerminalGame(game).run()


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
    def __init__(self, game: SavedGame) -> None:
        self._game = game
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
            show(_status_lines(game, self._width))
        if not game.remaining.answers:
            show(map(gold, self._wrapped(f"{game.standing.rank}! You found every word.")))
        elif self._ending != "giveup":
            saved = "No words found yet."
            if game.found or game.bonus:
                saved = f"Progress is saved in {game.path}."
            tell(f"{saved} Run the same command to go on.")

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
            said += self._wrapped(_verdict_line(verdict, self._game.puzzle))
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
                self._answer(_found_lines(game, self._width))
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
        show(["", "You missed:", *missed, "", *_status_lines(self._game, self._width)])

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
        left = [
            word for word in in_nudging_order(self._game.remaining.words) if word in self._game.definitions
        ]
        if not left:
            return self._wrapped(
                "There is no clue, because no word that is left has a definition. Try /nudge."
            )
        self._clued = _with_next(self._clued, left)
        self._nudged.append(self._clued[-1])
        self._step = 0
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
        lines = _board_lines(self._game, self._outer, width)
        clue = "/clue" if self._game.definitions else ""
        prompt = f"Type a word, or /hints {clue} /nudge /shuffle /giveup /quit /help"
        reply = reply or [dim(line) for line in self._wrapped(prompt)]
        room = None
        if self._is_interactive:
            room = height - len(lines) - len(reply) - 4
        if self._is_interactive and is_fancy():
            click.clear()
        show([*lines, "", *_found_lines(self._game, width, room), "", *reply])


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


def _verdict_line(verdict: Verdict, puzzle: Puzzle) -> str:
    if not verdict.accepted:
        return f"{escaped(verdict.word)}: {verdict.verdict}"
    word = escaped(puzzle.spelled(verdict.word))
    if verdict.verdict == BONUS:
        return f"{word}: Bonus word, thanks! It scores no points."
    if verdict.verdict == "Pangram":
        return gold(f"{word}: Pangram! +{verdict.score}")
    return f"{word}: +{verdict.score}"


def _status_lines(game: Game, size: int) -> Iterator[str]:
    standing = game.standing
    yield from flowed([rank_bar(game), bold(standing.rank)], size, "  ")
    facts = [
        f"{standing.score} of {counted(standing.max_score, 'point')}",
        *goals(standing, game.puzzle.rules)[:1],
    ]
    yield from flowed(", ".join(facts).split(), size)


def _found_lines(game: Game, size: int, most_lines: int | None = None) -> list[str]:
    """The words found in alphabet order or, if they do not all fit, the latest of them."""
    spelled = {word: escaped(game.puzzle.spelled(word)) for word in (*game.found, *game.bonus)}
    words = {word: spelled[word] for word in game.found}
    for word, answer in game.found.items():
        if answer.is_pangram:
            words[word] = gold(words[word] + "*")
    stop = ":" if words else "."
    heading = f"Found {len(words)} of {len(game.puzzle)}{stop}"
    ordered = [words[word] for word in sorted(words, key=game.puzzle.alphabet.sort_key)]
    lines = list(flowed([dim(heading), *ordered], size))
    if game.bonus:
        lines += flowed([dim("Bonus:"), *(spelled[word] for word in game.bonus)], size)
    if most_lines is None or len(lines) <= most_lines:
        return lines
    lines = list(flowed([dim(heading), dim("(latest)"), *reversed(words.values())], size))
    return lines[: max(1, most_lines)]


def _board_lines(game: Game, outer: list[str], size: int) -> list[str]:
    puzzle = game.puzzle
    margin = " " * min(3, max(0, size - 13))
    cells = drawing(puzzle.honeycomb.center, outer, puzzle.alphabet)
    return [*(margin + line for line in cells), "", *_status_lines(game, size)]
