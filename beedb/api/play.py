"""Playing a puzzle. None of this writes to the database."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from beedb.api import PathName
from beedb.api.connection import Date
from beedb.api.solve import Solving, require_answers
from beedb.errors import BeedbError, TooFew, UsageError
from beedb.game.honeycomb import parse_honeycomb
from beedb.game.puzzle import Defined, Puzzle
from beedb.phrases import as_list
from beedb.terms import arg, call

if TYPE_CHECKING:
    from beedb.api.saved import SavedGame
    from beedb.api.solve import Letters
    from beedb.game.assist import Assistance
    from beedb.game.play import Game
    from beedb.sources.guesses import GuessesFile


class Playing(Solving):
    def game(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        guesses: Iterable[str] = (),
        guesses_file: PathName | None = None,
    ) -> Game:
        """A game to check and score guesses, with these made already.

        The words in `guesses_file` count as found too, and each word found later is added to it.
        """
        puzzle, bonus, defined = self._to_play(honeycomb, date, series)
        if guesses_file is None:
            from beedb.game.play import Game

            return Game(puzzle, guesses, bonus, defined)
        from beedb.api.saved import SavedGame

        game = SavedGame(puzzle, bonus, os.fspath(guesses_file), definitions=defined)
        game.check(guesses)
        return game

    def play(
        self,
        honeycomb: Letters | None = None,
        *,
        date: Date | None = None,
        series: str | None = None,
        guesses_file: PathName | None = None,
        new: bool = False,
    ) -> SavedGame:
        """A game that is saved as it goes, by default in the user's data folder.

        With no puzzle named, this picks one, and returns to it until it is over or `new` is true.
        """
        from beedb.api.saved import SavedGame, file_for, own_file
        from beedb.sources.guesses import GuessesFile

        path = None if guesses_file is None else os.fspath(guesses_file)
        bookmark = None
        if honeycomb is None and date is None and series is None:
            marked_in = path or own_file("picked")
            bookmark = None if path else marked_in
            honeycomb = self._marked_or_picked(GuessesFile(marked_in), new, bool(path))
        elif new:
            raise UsageError(
                f"{arg('new', True)} picks a puzzle for you, but you have named one. Leave one of them out."
            )
        puzzle, bonus, defined = self._to_play(honeycomb, date, series)
        return SavedGame(require_answers(puzzle), bonus, path or file_for(puzzle), bookmark, defined)

    def assist(
        self, page: str, guesses: Iterable[str] | None = None, *, letters: str | None = None
    ) -> Assistance:
        """As `beedb.assist`, with the likeliest missing answers from this file's words."""
        from dataclasses import replace

        from beedb.api.assist import assist_with
        from beedb.game.assist import with_likely
        from beedb.read.definitions import definitions_of
        from beedb.read.words import likeliest_first, unknown_among

        with self._reading() as snapshot:
            found = assist_with(page, guesses, letters, [snapshot.alphabet], [snapshot.rules])
            found = replace(found, unknown=unknown_among(snapshot, found.words))
            found = with_likely(found, likeliest_first(snapshot, found.page.honeycomb))
            return replace(found, defined=definitions_of(snapshot, found.likely or ()))

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        """Those of these playable words that are neither answers nor bonus words."""
        from beedb.read.words import unknown_among

        with self._reading() as snapshot:
            return unknown_among(snapshot, [snapshot.alphabet.normalise(word) for word in as_list(words)])

    def _to_play(
        self, honeycomb: Letters | None, date: Date | None, series: str | None
    ) -> tuple[Puzzle, frozenset[str], Defined]:
        """The puzzle, its bonus words, and the definitions of its answers."""
        from beedb.read.bonus import with_bonus
        from beedb.read.definitions import definitions_of

        with self._reading() as snapshot:
            puzzle, bonus = with_bonus(snapshot, self._find(snapshot, honeycomb, date, series).puzzle())
            return puzzle, bonus, definitions_of(snapshot, puzzle.words)

    def _marked_or_picked(self, bookmark: GuessesFile, new: bool, has_guesses: bool) -> str:
        """The honeycomb that the bookmark names, or a new one that it then names."""
        from beedb.generate.choice import pick_to_play
        from beedb.generate.schedule import seed_of
        from beedb.generate.wishes import usual_bounds
        from beedb.read.solve import solve

        marked = None if new else bookmark.honeycomb()
        if has_guesses and not marked and bookmark.guesses():
            raise UsageError(
                f"{bookmark.path} has guesses for another puzzle. Give its honeycomb, or name a new file."
            )
        with self._reading() as snapshot:
            # A puzzle that was picked from another word list may mean nothing in this one.
            with suppress(UsageError):
                if marked and (
                    has_guesses
                    or solve(
                        snapshot, parse_honeycomb(marked, snapshot.alphabet, snapshot.rules.size)
                    ).pangrams
                ):
                    return marked
            try:
                honeycomb = str(pick_to_play(snapshot, seed_of(None)))
            except TooFew:
                least, most = usual_bounds(snapshot)["words"]
                raise BeedbError(
                    f"No honeycomb has {least} to {most} words, so none can be picked. "
                    f"Run {call('top')} to see the honeycombs, and give one yourself."
                ) from None
        bookmark.note_honeycomb(honeycomb)
        return honeycomb
