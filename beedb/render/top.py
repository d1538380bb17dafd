"""Honeycombs with their totals."""

from collections.abc import Iterator, Sequence

from beedb.read.profiles import Profile
from beedb.read.top import Totals
from beedb.render.rows import table_lines
from beedb.render.style import Styled, escaped, gold


def totals_table(rows: Sequence[Totals], pangrams: Sequence[str] | None = None) -> Iterator[str]:
    columns = ["letters", "center", "score", "words", "pangrams", "perfect", "bingo", "such as"]
    cells = [
        (
            Styled(escaped(row.letters).replace(row.center, gold(row.center))),
            *row[1:6],
            "yes" if row.is_bingo else "",
            *(pangrams[number : number + 1] if pangrams is not None else ()),
        )
        for number, row in enumerate(rows)
    ]
    return table_lines(columns if pangrams is not None else columns[:-1], cells)


def profiles_table(profiles: Sequence[Profile]) -> Iterator[str]:
    return totals_table([profile.totals for profile in profiles], [profile.pangram for profile in profiles])
