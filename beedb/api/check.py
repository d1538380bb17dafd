"""Judging guesses. None of this writes to the database."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from beedb import api
from beedb.api.arguments import Date, PathName
from beedb.api.solve import find
from beedb.api.transactions import OpenFile
from beedb.game.play import Game
from beedb.game.puzzle import Puzzle
from beedb.phrases import listed
from beedb.read.bonus import bonus_words_of, with_bonus
from beedb.read.definitions import definitions_of
from beedb.read.snapshot import Snapshot

if TYPE_CHECKING:
    from beedb.api.arguments import Letters


def game(
    file: OpenFile,
    honeycomb: Letters | None,
    date: Date | None,
    series: str | None,
    guesses: Iterable[str],
    guesses_file: PathName | None,
) -> Game:
    with file.reading() as snapshot:
        puzzle, bonus = with_bonus(snapshot, find(file, snapshot, honeycomb, date, series).puzzle())
        defined = definitions_of(snapshot, puzzle.words)
    if guesses_file is None:
        return Game(puzzle, guesses, bonus, defined)
    saved = api.saved.SavedGame(puzzle, bonus, defined, api.saved.InFile(os.fspath(guesses_file)))
    saved.check(guesses)
    return saved


def rejected_warning(snapshot: Snapshot, puzzle: Puzzle, guesses: list[str]) -> str | None:
    """A warning that names the guesses that count for nothing, if there are any."""
    rejected = Game(puzzle, guesses, bonus_words_of(snapshot, puzzle)).rejected
    if not rejected:
        return None
    reasons = [f"{word} ({reason.lower()})" for word, reason in rejected.items()]
    return f"These guesses are not answers, so they were not counted: {listed(reasons, 10)}."
