"""A game that is saved as it goes, and the text files that can keep one."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Protocol

from beedb.errors import BeedbError
from beedb.game.honeycomb import Honeycomb
from beedb.game.play import Game, Verdict
from beedb.game.puzzle import Defined, Puzzle
from beedb.sources.guesses import GuessesFile
from beedb.terms import arg


class Keeper(Protocol):
    """Where a game is saved."""

    path: str

    def guesses(self) -> list[str]:
        """Those that were saved before."""

    def add(self, words: Sequence[str]) -> None: ...

    def end(self, gave_up: bool) -> None: ...


class SavedGame(Game):
    """A game that saves each word that is found. `path` is the database, or the text file, that has them."""

    def __init__(self, puzzle: Puzzle, bonus_words: frozenset[str], defined: Defined, keeper: Keeper) -> None:
        self.path = keeper.path
        self._keeper = keeper
        super().__init__(puzzle, keeper.guesses(), bonus_words, defined)
        self._end_if_complete()

    def check(self, words: Iterable[str]) -> list[Verdict]:
        verdicts = super().check(words)
        if accepted := [verdict.word for verdict in verdicts if verdict.accepted]:
            self._keeper.add(accepted)
            self._end_if_complete()
        return verdicts

    def give_up(self) -> None:
        """End the game. The words that are left count as missed, and the next pick is a new one."""
        self._keeper.end(gave_up=True)

    def _end_if_complete(self) -> None:
        if len(self.found) == len(self.puzzle):
            self._keeper.end(gave_up=False)


class InFile:
    """A guesses file. A `bookmark` is a file that leads back to its puzzle until the game is over."""

    def __init__(self, path: str, bookmark: str | None = None, earlier: Sequence[str] = ()) -> None:
        self.path = path
        self._file, self._bookmark, self._earlier = GuessesFile(path), bookmark, earlier

    def guesses(self) -> list[str]:
        return [*self._earlier, *self._file.guesses()]

    def add(self, words: Sequence[str]) -> None:
        self._file.append(list(words))

    def end(self, gave_up: bool) -> None:
        if self._bookmark:
            with suppress(OSError):
                os.remove(self._bookmark)


def data_folder() -> str:
    """It has the games that no database could take, and those of releases that had no history."""
    import platformdirs  # slow to load, and `check` has no need of it

    return os.path.join(platformdirs.user_data_dir("beedb"), "games")


def make_data_folder() -> None:
    try:
        os.makedirs(data_folder(), exist_ok=True)
    except OSError as error:
        raise BeedbError(
            f"Progress cannot be saved in {data_folder()} ({error.strerror}). "
            f"Use {arg('guesses_file')} to name a file for it."
        ) from error


def bookmark_file() -> str:
    return os.path.join(data_folder(), "picked.txt")


def file_for(honeycomb: Honeycomb, date: object) -> str:
    """The file of the data folder for this puzzle."""
    name = honeycomb.center + honeycomb.outer
    if date:
        name = f"{date}-{name}"
    return os.path.join(data_folder(), name + ".txt")
