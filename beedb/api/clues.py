"""A clue to one of a puzzle's answers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from beedb import api
from beedb.api.arguments import Date
from beedb.api.solve import find
from beedb.api.transactions import OpenFile
from beedb.game.clues import Clue, clue_for
from beedb.phrases import as_list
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
        made = as_list(guesses)
        if made:
            file.warn(api.play.rejected_warning(snapshot, puzzle, made))
        left = puzzle.without(made).words
        return clue_for(left, definitions_of(snapshot, left), puzzle.alphabet, number)
