"""Delimited text to rows of cells."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from beedb.errors import SourceError
from beedb.sources.entries import Numbered, mostly

Row = tuple[int, list[str]]  # cells, after the number of the line that they start on

HEADER_WITHIN = 20  # rows
SPACES = "  "
DELIMITERS = {"\t": "TSV", ";": "CSV with semicolons", "|": "CSV with bars", ",": "CSV", SPACES: "columns"}


def delimiter_of(lines: Sequence[str]) -> str | None:
    """The mark that parts most of these lines, if one does."""
    # Marks inside quotes are text, and a tab at the end of a line is a stray space.
    bare = [re.sub(r'"[^"]*"|\s#.*', "x", line).strip() for line in lines]

    def parts(delimiter: str, line: str) -> bool:
        """In `able, having skill; capable` the semicolon is prose."""
        before, found, after = line.partition(delimiter)
        return bool(found) and not (delimiter in ",;" and len(before.split()) > 1 and after.startswith(" "))

    return next((mark for mark in DELIMITERS if mostly(parts(mark, line) for line in bare)), None)


def header_delimiter(lines: Sequence[str], is_header: Callable[[set[str]], object]) -> str | None:
    """The mark that parts one of the first lines into the labels of a header, if one does."""
    marks = (
        mark
        for line in lines[:HEADER_WITHIN]
        for mark in "\t;|,"
        if is_header(set(map(label, line.split(mark))))
    )
    return next(marks, None)


def rows_of(lines: Iterable[Numbered], delimiter: str) -> Iterator[Row]:
    if delimiter in ("\t", SPACES):
        # These seldom quote, and a definition in one may well start with a quotation mark.
        pattern = "\t" if delimiter == "\t" else r"(?<=\S)\s\s+"
        for number, line in lines:
            yield number, [_unquoted(cell.strip()) for cell in re.split(pattern, line)]
        return
    starts: list[int] = []

    def texts() -> Iterator[str]:
        for number, line in lines:
            starts.append(number)
            yield line + "\n"

    try:
        # Strict, or one stray quote would silently swallow the lines after it.
        for cells in csv.reader(texts(), delimiter=delimiter, skipinitialspace=True, strict=True):
            yield starts[0], [cell.strip() for cell in cells]
            starts.clear()
    except csv.Error as error:
        raise SourceError(
            f"line {starts[0]:,} is not valid CSV ({error}). Check that its quotes are in pairs."
        ) from error


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"([^"]|"")*"', cell) else cell


def cell_at(cells: Sequence[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def label(heading: str) -> str:
    """A heading without its case, spaces, signs or number: `Center_Letter` and `Word 2` are known by it."""
    return "".join(filter(str.isalpha, heading)).casefold()
