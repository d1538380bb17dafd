"""Files of records with named fields, such as puzzles and edits, in JSON, a table or a workbook."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from beedb.errors import SourceError
from beedb.progress import unwatched
from beedb.sources.entries import Numbered
from beedb.sources.formats.choose import is_json, text_of
from beedb.sources.formats.table import (
    HEADER_WITHIN,
    SPACES,
    Row,
    delimiter_of,
    header_delimiter,
    label,
    rows_of,
)
from beedb.sources.limits import SAMPLE
from beedb.sources.locate import located
from beedb.sources.text import ask_for_encoding, encoding_of

Record = tuple[int, Any]  # after the number of its line


class Contents(NamedTuple):
    """All that a file holds, in whichever one of these forms it has."""

    sheets: list[list[Row]]
    values: list[Record]  # of JSON, with an array given as its items
    lines: list[Numbered]


def read_contents(path: str, encoding: str | None) -> Contents:
    with located(path, False, unwatched, []) as (content, _):
        if "xlsx" in content.packing:
            from beedb.sources.formats.xlsx import sheet_rows, sheets_of

            return Contents([list(sheet_rows(sheet)) for sheet in sheets_of(content.stream).values()], [], [])
        head, chunks = text_of(content, encoding_of(content.peek(), encoding), ask_for_encoding())
        if is_json(head):
            from beedb.sources.formats.json import events_of, values_of

            values = values_of(events_of(chunks), lambda at, is_array: is_array and not at)
            return Contents([], [(found.line, found.value) for found in values], [])
        return Contents([], [], list(enumerate("".join(chunks).split("\n"), 1)))


def first_filled(lines: Sequence[Numbered]) -> list[str]:
    return [line for _, line in lines[:SAMPLE] if line.strip() and not line.startswith("#")]


def read_records(
    path: str, encoding: str | None, is_header: Callable[[set[str]], object], unheaded: Sequence[str] = ()
) -> list[Record]:
    """A row is a dict by its headings' labels or, in a table with no header, by the names in `unheaded`."""
    sheets, values, lines = read_contents(path, encoding)
    if lines:
        filled = first_filled(lines)
        delimiter = header_delimiter(filled, is_header) or delimiter_of(filled) or " "
        is_spaced = delimiter in (" ", SPACES)
        sheets = [
            (is_spaced and _aligned(lines, is_header))
            or list(rows_of(lines, " " if is_spaced else delimiter))
        ]
    headed = [rows for rows in sheets if header_row(rows, is_header)] or sheets[:1]
    return values or [record for rows in headed for record in _records(rows, is_header, unheaded)]


def _aligned(lines: Sequence[Numbered], is_header: Callable[[set[str]], object]) -> list[Row]:
    """The rows, if each cell starts under its heading. Such a cell may be empty, or have spaces in it."""
    filled = [(number, line) for number, line in lines if line.strip()]
    if not filled or not is_header(set(map(label, filled[0][1].split()))):
        return []
    starts = [heading.start() for heading in re.finditer(r"\S+", filled[0][1])]
    if any(line[start - 2 : start].strip() for _, line in filled for start in starts[1:]):
        return []
    spans = list(pairwise([0, *starts[1:], None]))
    return [(number, [line[start:end].strip() for start, end in spans]) for number, line in filled]


def header_row(rows: Iterable[Row], is_header: Callable[[set[str]], object]) -> Row | None:
    return next((row for row in islice(rows, HEADER_WITHIN) if is_header(set(map(label, row[1])))), None)


def _records(
    rows: list[Row], is_header: Callable[[set[str]], object], unheaded: Sequence[str]
) -> Iterator[Record]:
    start, headings = header_row(rows, is_header) or (0, unheaded)
    names = list(map(label, headings))
    for number, cells in rows:
        is_filled = any(cells) and not cells[0].startswith(("#", "sep="))
        if is_filled and number < start and sum(map(bool, cells)) >= sum(map(bool, names)):
            raise SourceError(f"line {number:,} is a full row above the header. Move it down, or remove it.")
        if is_filled and number > start and list(map(label, cells)) != names:
            yield number, dict(zip(names, map(unguarded, cells), strict=False))


def unguarded(cell: str) -> str:
    """A spreadsheet hides the apostrophe that keeps a cell from being a formula."""
    return cell[1:] if cell.startswith(("'=", "'+", "'-", "'@")) else cell
