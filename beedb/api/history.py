"""The player's games."""

from __future__ import annotations

import builtins
from collections.abc import Iterable
from typing import TYPE_CHECKING

from beedb import api
from beedb.api.arguments import Date, Files
from beedb.api.transactions import OpenFile
from beedb.errors import UsageError
from beedb.game.summary import Summary
from beedb.read import history as read
from beedb.read.missed import MissedWord, missed_words
from beedb.terms import arg

if TYPE_CHECKING:
    from beedb.api.arguments import Letters
    from beedb.game.assist import Assistance
    from beedb.game.history import Drill
    from beedb.game.play import Game
    from beedb.write.results import ImportedGames


class History:
    """The games that a database keeps. `summary`, `list` and `missed` give away nothing of an open game."""

    def __init__(self, file: OpenFile) -> None:
        self._file = file

    def __repr__(self) -> str:
        return f"<History of {self._file.path!r}>"

    def _repr_html_(self) -> str:
        return self.summary()._repr_html_()

    def summary(self, *, series: str | None = None) -> Summary:
        """The days played, streaks, ranks, and shares found by month and missed by length."""
        with self._file.reading() as snapshot:
            return read.summary(snapshot, read.played_series(snapshot, series))

    def list(self, *, series: str | None = None) -> builtins.list[read.PlayedGame]:
        """Every game, oldest first."""
        with self._file.reading() as snapshot:
            return read.played_games(snapshot, read.played_series(snapshot, series))

    def missed(self, limit: int | None = None, *, series: str | None = None) -> builtins.list[MissedWord]:
        """The words that the player has missed, with those most worth learning first."""
        if limit is not None and limit < 0:
            raise UsageError(f"{arg('limit', limit)} is not a number of words. Give 0 or more.")
        with self._file.reading() as snapshot:
            return missed_words(snapshot, read.played_series(snapshot, series), limit)

    def drill(self) -> Drill:
        """The puzzle with the most words to learn, or the drill that is under way. Give it to `play`."""
        return api.drill.drill(self._file)

    def save(
        self, date: Date, assistance: Assistance, *, series: str | None = None, replace: bool = False
    ) -> Assistance:
        """Keep a hints page and its words, and return what is left. A finished day joins its series.

        The words join any that were kept for that day, unless `replace` starts its game again.
        """
        return api.pages.save(self._file, date, assistance, series, replace)

    def assist(
        self,
        date: Date,
        guesses: Iterable[str] = (),
        *,
        series: str | None = None,
        give_up: bool = False,
        replace: bool = False,
    ) -> Assistance:
        """As `Database.assist`, for a day that was saved or stored. The guesses are added to its game."""
        return api.pages.assist(self._file, date, guesses, series, give_up, replace)

    def answers(self, date: Date, text: str, *, series: str | None = None, replace: bool = False) -> Game:
        """Check a day's official answers against its page, store the day, and return its game."""
        return api.pages.answers(self._file, date, text, series, replace)

    def import_(self, paths: Files, *, series: str | None = None, replace: bool = False) -> ImportedGames:
        """Add the games in the published game's saved state, or in a site's record, and any puzzles too."""
        return api.games.import_(self._file, paths, series, replace)

    def remove(
        self, date: Date, honeycomb: Letters | None = None, *, series: str | None = None
    ) -> read.PlayedGame:
        """Forget a game, and return it. If its date has several, `series` or `honeycomb` says which."""
        return api.games.remove(self._file, date, honeycomb, series)
