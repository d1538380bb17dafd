"""Saving a game in the history as it is played."""

import datetime
import os
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

from beedb.game.history import KeptGame
from beedb.game.play import Game
from beedb.game.puzzle import Puzzle
from beedb.read.connection import look_ahead
from beedb.read.games import stored_state
from beedb.sources.guesses import GuessesFile
from beedb.write.games import store_games
from beedb.write.transaction import writing


class InHistory:
    """It opens the database for each save, so the game can outlive the `Database` that it came from.

    Nothing is stored until a word is found. Words in `own_file`, of the data folder, join the game.
    """

    def __init__(
        self, path: str, kept: KeptGame, puzzle: Puzzle, bonus: frozenset[str], own_file: str
    ) -> None:
        self.path = path
        self._absolute, self._kept, self._puzzle = os.path.abspath(path), kept, puzzle
        self._unsaved: list[str] = []  # if a save fails, the next one has its words too
        if not kept.is_drill:
            self._take_in(own_file, bonus)

    def _take_in(self, path: str, bonus: frozenset[str]) -> None:
        """Other databases share the file, so it stays. A word is taken once, or no game could be removed."""
        guesses, note = GuessesFile(path).guesses(), f"guesses taken from {os.path.basename(path)}"
        taken = int(look_ahead(self._absolute, lambda snapshot: snapshot.setting(note)) or 0)
        game = Game(self._puzzle, guesses[taken:], bonus)
        self._unsaved = [*game.found, *game.bonus]
        if self._unsaved:
            self._save(notes={note: str(len(guesses))})

    def guesses(self) -> list[str]:
        return self._kept.words

    def add(self, words: Sequence[str]) -> None:
        self._unsaved += words
        self._save()

    def end(self, gave_up: bool) -> None:
        if gave_up:
            self._save(gave_up=True)

    def _save(self, gave_up: bool = False, notes: dict[str, str] | None = None) -> None:
        with writing(self._absolute) as transaction:
            # Another terminal may have added to the game, or ended it.
            kept = stored_state(transaction, self._kept) or replace(deepcopy(self._kept), id=None)
            if not kept.is_certain:
                kept.take_answers(self._puzzle)
            if kept.gave_up:
                kept.add_unscored(self._unsaved)
            else:
                kept.add(self._unsaved)
                kept.played_on = datetime.date.today()
            if gave_up and kept.left:
                kept.gave_up = True
            store_games(transaction, [kept])
            for name, value in (notes or {}).items():
                transaction.store_setting(name, value)
        self._kept, self._unsaved = kept, []
