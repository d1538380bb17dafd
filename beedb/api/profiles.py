"""Fuller forms of `top` and `hints`, which take longer to load."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from beedb.api.arguments import Date
from beedb.api.solve import checked_guesses, find
from beedb.api.transactions import OpenFile
from beedb.game.nudges import nudge_for
from beedb.read.profiles import HintsLeft, Profile, profile
from beedb.read.top import Filters, GradeFilters, banned_letter_warning, top, with_keywords

if TYPE_CHECKING:
    from beedb.api.arguments import Letters


def profiles(
    file: OpenFile,
    count: int | None,
    filters: Filters | None,
    by: str,
    bottom: bool,
    best_center: bool,
    grades: GradeFilters | None,
    keywords: dict[str, Any],
) -> list[Profile]:
    filters, grades = with_keywords(filters, grades, keywords)
    with file.reading() as snapshot:
        rows = top(snapshot, count, filters, grades, by, bottom, best_center)
        file.warn(banned_letter_warning(snapshot, filters))
        return [profile(snapshot, row) for row in rows]


def hints_left(
    file: OpenFile,
    honeycomb: Letters | None,
    date: Date | None,
    series: str | None,
    guesses: Iterable[str],
    number: int,
    step: int,
) -> HintsLeft:
    with file.reading() as snapshot:
        found = find(file, snapshot, honeycomb, date, series)
        puzzle = found.puzzle()
        made = checked_guesses(file, snapshot, puzzle, guesses)
        nudge = nudge_for(puzzle.without(made).words, number, step)
        return HintsLeft(found.hints(puzzle, made), nudge, puzzle.alphabet)
