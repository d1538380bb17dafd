"""Honeycombs with their totals."""

from collections.abc import Iterator, Sequence

from beedb.read.profiles import Profile
from beedb.read.top import Totals
from beedb.render.rows import table_lines
from beedb.render.style import Styled, escaped, gold

_COLUMNS = ("letters", "center", "score", "words", "pangrams", "perfect", "bingo")


def _cells(row: Totals) -> tuple[object, ...]:
    return Styled(escaped(row.letters).replace(row.center, gold(row.center))), *row[1:6], "yes" * row.is_bingo


def totals_table(rows: Sequence[Totals]) -> Iterator[str]:
    return table_lines(_COLUMNS, map(_cells, rows))


def profiles_table(profiles: Sequence[Profile], with_grades: bool) -> Iterator[str]:
    def grades(profile: Profile) -> tuple[str, ...]:
        return (f"{profile.ease:.2f}", f"{profile.pangram_zipf:.2f}") if with_grades else ()

    columns = (*_COLUMNS, *(("ease", "zipf") if with_grades else ()), "such as")
    return table_lines(columns, ((*_cells(p.totals), *grades(p), p.pangram) for p in profiles))
