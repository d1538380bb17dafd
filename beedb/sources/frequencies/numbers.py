"""A column of numbers, with one decimal mark for them all."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.phrases import shortened
from beedb.sources.entries import Reading
from beedb.sources.tables.cells import looks_like_number
from beedb.terms import arg

_MARKS = {"point": (".", ","), "comma": (",", ".")}  # the decimal mark, and then the one for thousands
_SPACERS = "'’ \u00a0\u202f"
_PATTERNS = {
    name: re.compile(
        rf"\+?(?=\{mark}?\d)(\d*|[1-9]\d?\d?(?:[{other}{_SPACERS}]\d\d\d?)*[{other}{_SPACERS}]\d\d\d)"
        rf"(?:\{mark}(\d*))?([eE][-+]?\d+)? ?%?"
    )
    for name, (mark, other) in _MARKS.items()
}
_TOO_MANY_FOR_CHANCE = 20


class Written(NamedTuple):
    line: int
    word: str
    number: str


def value_of(cell: str, mark: str) -> float:
    """The number that a cell has with this decimal mark, or NaN."""
    if not cell.isdecimal():
        if not (found := _PATTERNS[mark].fullmatch(cell)):
            return math.nan
        whole, fraction, power = found.groups("")
        cell = f"{''.join(filter(str.isdecimal, whole))}.{fraction}{power}"
    value = float(cell)
    return value if value < 1e100 else math.nan


def values_of(rows: Sequence[Written], mark: str | None, likely: str | None, reading: Reading) -> list[float]:
    """The rows' numbers. `mark` is the user's, and `likely` is what 5.125 has if the format shows it."""
    readings = {name: [value_of(row.number, name) for row in rows] for name in _MARKS if mark in (None, name)}
    faults = {name: sum(map(math.isnan, values)) for name, values in readings.items()}
    best = min(faults, key=faults.__getitem__)
    if faults[best]:
        line, word, cell = next(row for row, n in zip(rows, readings[best], strict=True) if math.isnan(n))
        cause = f"'{shortened(cell)}' is no number of uses" if cell else f"'{shortened(word)}' has no count"
        if looks_like_number(cell) and cell[0] != "-":
            cause += f" with a decimal {best}, as the others have"
        raise SourceError(
            f"{reading.unit} {line:,} is not a word and a count: {cause}. Correct it, or remove it."
        )
    if mark or any(faults.values()):
        return readings[best]
    marked = [row for row, *both in zip(rows, *readings.values(), strict=True) if both[0] != both[1]]
    as_decimals, as_thousands = sorted(readings.values(), key=sum)
    if not marked or likely == "decimals":
        return as_decimals
    if len(marked) == sum(map(bool, as_decimals)) and len({"." in row.number for row in marked}) == 1:
        return as_decimals  # the shares are the same either way, and zipfs are right
    # Decimals that lose their last zeros, as the bare numbers would have, do not all have three digits.
    has_unmarked_thousands = any(len(row.number) > 4 and row.number.isdecimal() for row in rows)
    if (likely == "thousands" or len(marked) >= _TOO_MANY_FOR_CHANCE) and not has_unmarked_thousands:
        return as_thousands
    number, _, cell = marked[0]
    fraction, thousands = ("point", "comma") if "." in cell else ("comma", "point")
    raise SourceError(
        f"its numbers can be read in two ways ({reading.quote(number, cell)}). "
        f"Use {arg('decimal_mark', fraction)} if that {fraction} starts a fraction, "
        f"or {arg('decimal_mark', thousands)} if it marks thousands."
    )
