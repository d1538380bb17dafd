"""A game that keeps its words in a file."""

import os
from collections.abc import Iterable
from contextlib import suppress

from beedb.errors import BeedbError
from beedb.game.play import Game, Verdict
from beedb.game.puzzle import Defined, Puzzle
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
    letters = puzzle.honeycomb.center + puzzle.honeycomb.outer
    return own_file(f"{puzzle.date}-{letters}" if puzzle.date else letters)


def own_file(name: str) -> str:
    import platformdirs

    folder = os.path.join(platformdirs.user_data_dir("beedb"), "games")
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise BeedbError(
            f"Progress cannot be saved in {folder} ({error.strerror}). "
            f"Use {arg('guesses_file')} to name a file for it."
        ) from error
    return os.path.join(folder, name + ".txt")
