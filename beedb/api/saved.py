"""A game that keeps its words in a file."""

import os
from collections.abc import Iterable
from contextlib import suppress

from beedb import api
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, UsageError
from beedb.game.honeycomb import parse_honeycomb
from beedb.game.play import Game, Verdict
from beedb.game.puzzle import Defined, Puzzle
from beedb.read.snapshot import Snapshot
from beedb.read.solve import solve
from beedb.sources.guesses import GuessesFile
from beedb.terms import arg


class SavedGame(Game):
    """A game that adds each word that is found to the file at `path`."""

    def __init__(
        self,
        puzzle: Puzzle,
        bonus_words: frozenset[str],
        path: str,
        bookmark: str | None = None,
        definitions: Defined | None = None,
    ) -> None:
        self.path = path
        self._file = GuessesFile(path)
        self._bookmark = bookmark  # a file that leads back to this puzzle until the game is over
        super().__init__(puzzle, self._file.guesses(), bonus_words, definitions)
        self._end_if_complete()

    def check(self, words: Iterable[str]) -> list[Verdict]:
        verdicts = super().check(words)
        self._file.append([verdict.word for verdict in verdicts if verdict.accepted])
        self._end_if_complete()
        return verdicts

    def give_up(self) -> None:
        """End the game, so that the next pick is a new one."""
        if self._bookmark:
            with suppress(OSError):
                os.remove(self._bookmark)

    def _end_if_complete(self) -> None:
        if len(self.found) == len(self.puzzle):
            self.give_up()


def file_for(puzzle: Puzzle) -> str:
    """The file that keeps the guesses for this puzzle, if the player names none."""
    letters = puzzle.honeycomb.center + puzzle.honeycomb.outer
    if puzzle.date:
        return own_file(f"{puzzle.date}-{letters}")
    return own_file(letters)


def own_file(name: str) -> str:
    """The path of a file in the user's data folder."""
    import platformdirs  # slow to load, and `check` has no need of it

    folder = os.path.join(platformdirs.user_data_dir("beedb"), "games")
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise BeedbError(
            f"Progress cannot be saved in {folder} ({error.strerror}). "
            f"Use {arg('guesses_file')} to name a file for it."
        ) from error
    return os.path.join(folder, name + ".txt")


def marked_or_picked(file: OpenFile, path: str, new: bool, has_guesses: bool) -> str:
    """The honeycomb that the file at `path` names, or else a new one, which that file then names."""
    bookmark = GuessesFile(path)
    marked = None if new else bookmark.honeycomb()
    if has_guesses and not marked and bookmark.guesses():
        raise UsageError(
            f"{bookmark.path} has guesses for another puzzle. Give its honeycomb, or name a new file."
        )
    with file.reading() as snapshot:
        if marked and (has_guesses or _has_pangram(snapshot, marked)):
            return marked
        honeycomb = api.generate.pick_to_play(snapshot)
    bookmark.note_honeycomb(honeycomb)
    return honeycomb


def _has_pangram(snapshot: Snapshot, letters: str) -> bool:
    """Whether the letters make a puzzle here. They may have been picked from another word list."""
    try:
        honeycomb = parse_honeycomb(letters, snapshot.alphabet, snapshot.rules.size)
    except UsageError:
        return False
    return bool(solve(snapshot, honeycomb).pangrams)
