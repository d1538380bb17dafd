"""The sheets of an .xlsx workbook, as rows."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any

from beedb.errors import BeedbError, SourceError
from beedb.phrases import counted, listed
from beedb.sources import limits
from beedb.sources.entries import Reading
from beedb.sources.tables.cells import Row, word_columns
from beedb.sources.tables.header import has_sure_headings
from beedb.terms import arg


def sheets_of(file: IO[bytes], reading: Reading) -> dict[str, Iterator[Row]]:
    """The sheets to read, by name. A word list has only one."""
    import openpyxl

    with _explained():
        book = openpyxl.load_workbook(file, read_only=True, data_only=True)
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    tops = {name: [row for row in islice(_rows(sheets[name]), 100) if row.filled] for name in sheets}
    if (name := reading.options.sheet) and name not in sheets:
        raise SourceError(f"it has no sheet '{name}'. Give {arg('sheet')} one of: {listed(sheets, 10)}.")
    visible = {name: top for name, top in tops.items() if top and sheets[name].sheet_state == "visible"}
    names = [name] if name else _likely(visible, reading)
    reading.unit = "row"
    for other, top in tops.items():
        if top and other not in names:
            reading.pass_over("other sheet", 0, other)
    chosen = {name: _rows(sheets[name]) for name in names}
    for rows in chosen.values():
        for row in islice(rows, reading.options.skip_lines):
            reading.pass_over("top line", row.number, " ".join(row.filled))
    return chosen


def unread_sheets(label: str, reading: Reading) -> list[str]:
    """A warning of the sheets that were passed over, for a reader that has no report to name them in."""
    if not (count := reading.counts["other sheet"]):
        return []
    return [
        f"{label}: passed over {counted(count, 'sheet')} ({listed(reading.quotes['other sheet'])}). "
        "To have a sheet read, give it a header, and do not hide it."
    ]


def _likely(tops: dict[str, list[Row]], reading: Reading) -> list[str]:
    names = [name for name, top in tops.items() if word_columns(top)] or list(tops)
    if not names:
        raise SourceError("the workbook is empty. Give one that has words in it.")
    if not reading.is_word_list:
        headed = [name for name in tops if any(has_sure_headings(row.cells, reading) for row in tops[name])]
        return headed or [name for name in names if any(row.filled[1:] for row in tops[name])] or names
    if len(names) > 1:
        raise SourceError(
            f"it has several sheets ({listed(names)}). Choose one, as in {arg('sheet', names[0])}."
        )
    return names


@contextmanager
def _explained() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which hold no words
            yield
    except BeedbError:
        raise
    except Exception as error:  # openpyxl lets out whatever its parsers raise
        raise SourceError(f"the workbook is damaged ({error}). Save it again, or as CSV.") from error


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record too small a range, and rows would be lost
    rows = limits.bounded(enumerate(sheet.iter_rows(values_only=True), 1), limits.MOST_ENTRIES)
    while True:
        with _explained():
            batch = list(islice(rows, limits.SAMPLE))
        if not batch:
            return
        yield from (Row(number, list(map(_text, cells))) for number, cells in batch)


def _text(cell: object) -> str:
    if isinstance(cell, bool):  # a spreadsheet turns the words true and false into these as they are typed
        return str(cell).lower()
    return "" if cell is None else str(cell).strip()
