"""The grid of a pasted hints page, checked by its own sums."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.game.hints import Cell

_SUM = r"(?i:[Σ∑]|tot(?:al)?s?|sum)"
_HEADER = rf"\s*(?:\d\d?\s+)*\d\d?(?:\s+{_SUM}:?)?\s*"
_ROW = rf"\s*({_SUM}|[^\W\d_]) ?:?((?:\s+(?:\d{{1,4}}|[-–—.·]))*\s*)"
AGAIN = "Copy the whole page again."


class Grid(NamedTuple):
    cells: Counter[Cell]  # with the letters as they were written
    start: int  # its lines
    end: int


def read_grid(lines: Sequence[str]) -> Grid:
    filled = [number for number, line in enumerate(lines) if line.strip()]
    for place, start in enumerate(filled[:-1]):
        if re.fullmatch(_HEADER, lines[start]) and re.fullmatch(_ROW, lines[filled[place + 1]]):
            break
    else:
        raise SourceError(
            f"it has no grid: a line of lengths, such as 4 5 6 7, above a row for each letter. {AGAIN}"
        )
    lengths = list(map(int, re.findall(r"\d+", lines[start])))
    if lengths != sorted(set(lengths)):
        raise SourceError(f"the lengths above its grid ({lines[start].strip()}) are not in order. {AGAIN}")
    cells, end = Counter[Cell](), start
    for number in filled[place + 1 :]:
        if not (row := re.fullmatch(_ROW, lines[number])):
            break
        name, end = row[1], number
        counts = _counts(row, lines[start])
        counts, total = counts[: len(lengths)], counts[len(lengths) :]
        if total and total != [sum(counts)]:
            raise SourceError(f"row {name.upper()} adds up to {sum(counts)}, but says {total[0]}. {AGAIN}")
        if not re.fullmatch(_SUM, name):
            cells.update(
                {(name, length): count for length, count in zip(lengths, counts, strict=True) if count}
            )
            continue
        for length, count in zip(lengths, counts, strict=True):
            if (found := sum(n for (_, other), n in cells.items() if other == length)) != count:
                raise SourceError(
                    f"row {name.upper()} says {count} words of {length} letters, "
                    f"but the rows have {found}. {AGAIN}"
                )
        break
    return Grid(cells, start, end)


def _counts(row: re.Match[str], header: str) -> list[int]:
    """A figure for each heading. Blank cells are placed by tabs or, failing those, by alignment."""
    headings, cells = list(re.finditer(r"\S+", header)), row[2].split()
    if len(cells) != len(headings) and "\t" in row[2]:
        cells = [cell.strip() for cell in row[2].rstrip().split("\t")[1:]]
        cells += [""] * (len(headings) - len(cells))
    elif len(cells) < len(headings):
        written = list(re.finditer(r"\S+", row.string))[-len(cells) :] if cells else []
        under = ([c[0] for c in written if c.end() == h.end() or c.start() == h.start()] for h in headings)
        placed = ["".join(found[:1]) for found in under]
        cells = placed if list(filter(None, placed)) == cells else cells
    if len(cells) != len(headings):
        raise SourceError(
            f"row {row[1].upper()} has {len(cells)} cells under {len(headings)} headings. {AGAIN}"
        )
    return [int(cell) if cell.isdecimal() else 0 for cell in cells]
