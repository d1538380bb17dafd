"""A puzzle's answers, with filters, its position and definitions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from beedb import api
from beedb.api.arguments import Date
from beedb.api.solve import find
from beedb.api.transactions import OpenFile
from beedb.phrases import as_list
from beedb.read.definitions import meanings_of
from beedb.read.profiles import Listing, placing

if TYPE_CHECKING:
    from beedb.api.arguments import Letters


def answers(
    file: OpenFile,
    honeycomb: Letters | None,
    date: Date | None,
    series: str | None,
    starts: str,
    length: int | None,
    pangrams: bool,
    guesses: Iterable[str],
    placed: bool,
    define: bool,
) -> Listing:
    with file.reading() as snapshot:
        found = find(file, snapshot, honeycomb, date, series)
        puzzle = found.puzzle()
        wanted = found.filtered(puzzle.alphabet.parse_letters(starts), length, pangrams)
        made = as_list(guesses)
        if made:
            file.warn(api.play.rejected_warning(snapshot, puzzle, made))
        left = wanted.without(made)
        place = None
        if placed and puzzle.date is None:
            place = placing(snapshot, puzzle)
        meanings = meanings_of(snapshot, left.words) if define else {}
        return Listing(puzzle, left.answers, place, meanings)
