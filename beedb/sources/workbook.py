"""Word lists in .xlsx workbooks."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any

import openpyxl

from beedb.errors import BeedbError, SourceError
from beedb.phrases import listed
from beedb.sources.entries import Entries
from beedb.sources.options import ReadOptions
from beedb.sources.tables import Row, labelled_row, read_table
from beedb.terms import arg


def read_workbook(file: IO[bytes], options: ReadOptions) -> Entries:
    with _reading():
        book = openpyxl.load_workbook(file, read_only=True, data_only=True)
        sheets = {sheet.title: sheet for sheet in book.worksheets}
    name = options.sheet or _sheet_of_words(sheets, options.column)
    if name not in sheets:
        raise SourceError(f"it has no sheet '{name}'. Give {arg('sheet')} one of: {listed(sheets, 10)}.")
    return read_table(_rows(sheets[name]), f"xlsx, sheet {name!r}", options.column)._replace(encoding="utf-8")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which hold no words
            yield
    except BeedbError:
        raise
    except Exception as error:  # openpyxl lets out whatever its parsers raise
        raise SourceError(f"the workbook is damaged ({error}). Save it again, or as CSV.") from error


def _sheet_of_words(sheets: dict[str, Any], column: str | None) -> str:
    tops = {
        name: list(islice(_rows(sheet), 30))
        for name, sheet in sheets.items()
        if sheet.sheet_state == "visible"
    }
    filled = [name for name, rows in tops.items() if rows]
    labelled = [name for name in filled if labelled_row(tops[name], column) is not None]
    if not filled:
        raise SourceError("the workbook is empty. Give a list that has words in it.")
    if len(labelled or filled) > 1:
        raise SourceError(
            f"it has several sheets ({listed(labelled or filled)}). Choose one with {arg('sheet')}."
        )
    return (labelled or filled)[0]


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record too small a range, and rows would be lost
    rows = sheet.iter_rows(values_only=True)
    while True:
        with _reading():
            batch = list(islice(rows, 1000))
        if not batch:
            return
        yield from ([_text(cell) for cell in row] for row in batch if any(cell is not None for cell in row))


def _text(cell: object) -> str:
    # A spreadsheet turns the words true and false into booleans as they are typed.
    return "" if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell).strip()
