"""Playing a puzzle. None of this writes to the database."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from beedb import api
from beedb.api.arguments import Date, PathName, optional_path
from beedb.api.solve import find, require_answers
from beedb.api.transactions import OpenFile
from beedb.errors import UsageError
from beedb.game.play import Game
from beedb.game.puzzle import Defined, Puzzle
from beedb.phrases import listed
from beedb.read.bonus import bonus_words_of, with_bonus
from beedb.read.definitions import definitions_of
from beedb.read.snapshot import Snapshot
from beedb.terms import arg

if TYPE_CHECKING:
    from beedb.api.arguments import Letters
    from beedb.api.saved import SavedGame


def game(
    file: OpenFile,
    honeycomb: Letters | None,
    date: Date | None,
    series: str | None,
    guesses: Iterable[str],
    guesses_file: PathName | None,
) -> Game:
    puzzle, bonus, defined = _to_play(file, honeycomb, date, series)
    if guesses_file is None:
        return Game(puzzle, guesses, bonus, defined)
    saved = api.saved.SavedGame(puzzle, bonus, os.fspath(guesses_file), definitions=defined)
    saved.check(guesses)
    return saved


def play(
    file: OpenFile,
    honeycomb: Letters | None,
    date: Date | None,
    series: str | None,
    guesses_file: PathName | None,
    new: bool,
) -> SavedGame:
    path = optional_path(guesses_file)
    bookmark = None
    if honeycomb is not None or date is not None or series is not None:
        if new:
            raise UsageError(
                f"{arg('new', True)} picks a puzzle for you, but you have named one. Leave one of them out."
            )
    elif path:
        honeycomb = api.saved.marked_or_picked(file, path, new, has_guesses=True)
    else:
        bookmark = api.saved.own_file("picked")
        honeycomb = api.saved.marked_or_picked(file, bookmark, new, has_guesses=False)
    puzzle, bonus, defined = _to_play(file, honeycomb, date, series)
    require_answers(puzzle)
    return api.saved.SavedGame(puzzle, bonus, path or api.saved.file_for(puzzle), bookmark, defined)


def rejected_warning(snapshot: Snapshot, puzzle: Puzzle, guesses: list[str]) -> str | None:
    """A warning that names the guesses that count for nothing, if there are any."""
    rejected = Game(puzzle, guesses, bonus_words_of(snapshot, puzzle)).rejected
    if not rejected:
        return None
    reasons = [f"{word} ({reason.lower()})" for word, reason in rejected.items()]
    return f"These guesses are not answers, so they were not counted: {listed(reasons, 10)}."


def _to_play(
    file: OpenFile, honeycomb: Letters | None, date: Date | None, series: str | None
) -> tuple[Puzzle, frozenset[str], Defined]:
    """The puzzle, its bonus words, and the definitions of its answers."""
    with file.reading() as snapshot:
        found = find(file, snapshot, honeycomb, date, series)
        puzzle, bonus = with_bonus(snapshot, found.puzzle())
        return puzzle, bonus, definitions_of(snapshot, puzzle.words)
