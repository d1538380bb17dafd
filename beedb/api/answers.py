"""A puzzle's answers, with filters, its position and definitions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from beedb.api.arguments import Date
from beedb.api.solve import checked_guesses, find
from beedb.api.transactions import OpenFile
from beedb.read.definitions import definition_texts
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
        made = checked_guesses(file, snapshot, puzzle, guesses)
        left = wanted.without(made)
        place = None
        if placed and puzzle.date is None:
            place = placing(snapshot, puzzle)
        definitions = definition_texts(snapshot, left.words) if define else {}
        return Listing(puzzle, left.answers, place, definitions)
