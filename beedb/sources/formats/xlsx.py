"""Word lists in .xlsx workbooks."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any

import openpyxl

from beedb.errors import BeedbError, SourceError
from beedb.phrases import listed
from beedb.sources.entries import Entries, Reading, batched
from beedb.sources.formats.columns import filled_rows, read_table, word_columns
from beedb.sources.formats.table import Row
from beedb.terms import arg


def sheets_of(file: IO[bytes]) -> dict[str, Any]:
    with _reading():
        return {
            sheet.title: sheet
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
        }


def read_workbook(file: IO[bytes], reading: Reading) -> Entries:
    sheets, options = sheets_of(file), reading.options
    name = options.sheet or _sheet_of_words(sheets)
    if name not in sheets:
        raise SourceError(f"it has no sheet '{name}'. Give {arg('sheet')} one of: {listed(sheets, 10)}.")
    reading.unit = "row"
    for other in (other for other in sheets if other != name and _top(sheets[other])):
        reading.pass_over("other sheet", 0, other)
    rows = sheet_rows(sheets[name])
    for number, cells in islice(rows, options.skip_lines):
        reading.pass_over("top line", number, " ".join(cells))
    if options.layout != "inline":
        return read_table(rows, f"xlsx, sheet {name!r}", reading)
    rows = filled_rows(rows, reading)
    for number, cells in islice(rows, bool(options.header)):
        reading.pass_over("header", number, " ".join(cells))
    return Entries(
        f"xlsx, all of sheet {name!r}", batched((n, cell) for n, cells in rows for cell in cells if cell)
    )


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


def _top(sheet: Any) -> list[list[str]]:
    return [cells for _, cells in islice(sheet_rows(sheet), 100) if any(cells)]


def _sheet_of_words(sheets: dict[str, Any]) -> str:
    filled = [name for name, sheet in sheets.items() if sheet.sheet_state == "visible" and _top(sheet)]
    wordy = [name for name in filled if word_columns(_top(sheets[name]))] or filled
    if not wordy:
        raise SourceError("the workbook is empty. Give a list that has words in it.")
    if len(wordy) > 1:
        raise SourceError(
            f"it has several sheets ({listed(wordy)}). Choose one, as in {arg('sheet', wordy[0])}."
        )
    return wordy[0]


def sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record too small a range, and rows would be lost
    rows = enumerate(sheet.iter_rows(values_only=True), 1)
    while True:
        with _reading():
            batch = list(islice(rows, 1000))
        if not batch:
            return
        yield from ((number, [_text(cell) for cell in row]) for number, row in batch)


def _text(cell: object) -> str:
    # A spreadsheet turns the words true and false into booleans as they are typed.
    return "" if cell is None else str(cell).lower() if isinstance(cell, bool) else str(cell).strip()
