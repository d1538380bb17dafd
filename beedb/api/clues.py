"""A clue to one of a puzzle's answers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from beedb.api.arguments import Date
from beedb.api.solve import checked_guesses, find
from beedb.api.transactions import OpenFile
from beedb.game.clues import Clue, clue_for
from beedb.read.definitions import definitions_of

if TYPE_CHECKING:
    from beedb.api.arguments import Letters


def clue(
    file: OpenFile,
    honeycomb: Letters | None,
    date: Date | None,
    series: str | None,
    guesses: Iterable[str],
    number: int,
) -> Clue | None:
    with file.reading() as snapshot:
        puzzle = find(file, snapshot, honeycomb, date, series).puzzle()
        made = checked_guesses(file, snapshot, puzzle, guesses)
        left = puzzle.without(made).words
        return clue_for(left, definitions_of(snapshot, left), puzzle.alphabet, number)
