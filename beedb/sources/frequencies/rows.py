"""From a file of frequencies, in any format, to a header and rows of cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from beedb.errors import SourceError
from beedb.sources.entries import Numbered, Reading, looks_like_word, mostly
from beedb.sources.formats.columns import filled_rows, width
from beedb.sources.formats.table import HEADER_WITHIN, SPACES, Row, delimiter_of, label, rows_of
from beedb.sources.frequencies.numbers import is_number
from beedb.sources.records import Record, first_filled, read_contents

WORD_LABELS = "word words text term wordform form spelling ortho token lemma".split()

_LABELLED = re.compile(r"\s*(.*\S)\s*+(?:[:=]|(?<=\s)[-–—]\s)\s*+(\d[\d.,' ]*)\s*")  # chart: 12500
_FEW_KEYS = 20  # more than this, and a JSON object is no wrapper around a list


class Table(NamedTuple):
    header: list[str]
    rows: list[Row]
    likely: str | None  # "decimals" or "thousands", if its format shows which 5.125 or 5,125 has


def read_table(path: str, reading: Reading) -> Table:
    sheets, values, lines = read_contents(path, reading.options.encoding)
    likely: str | None = "decimals"  # in a workbook or JSON
    if sheets:
        reading.unit = "row"
    elif lines:
        lines[:HEADER_WITHIN] = ((number, _uncommented(line)) for number, line in lines[:HEADER_WITHIN])
        # A comma between digits may be part of a number.
        delimiter = delimiter_of([re.sub(r"(?<=\d),(?=\d)", "", line) for line in first_filled(lines)])
        sheets = [
            list(_spaced_rows(lines) if delimiter in (None, SPACES) else rows_of(lines, delimiter or ""))
        ]
        # Where commas part the cells, "12,500" is in quotes because it has thousands.
        has_commas = delimiter == "," and any("," in c and is_number(c) for _, row in sheets[0] for c in row)
        likely = "thousands" if has_commas else None
    else:
        reading.unit, sheets = "item", [_json_rows(values)]
    counting = [rows for rows in sheets if mostly(_is_data(cells) for _, cells in rows if width(cells) > 1)]
    tables = [_split(list(filled_rows(rows, reading)), reading) for rows in counting or sheets[:1]]
    if len({tuple(header) for header, _ in tables}) > 1:
        raise SourceError(
            "several of its sheets have different tables. Save the one to use as a file of its own."
        )
    if len(tables) > 1:
        reading.remarks.append(f"took its {len(tables)} sheets as one list")
    return Table(tables[0][0], [row for _, rows in tables for row in rows], likely)


def _uncommented(line: str) -> str:
    """NumPy and gnuplot write a header as a comment."""
    labels = set(map(label, re.split(r"[\s,;|]", line)))
    return re.sub(r"^# ?(?=\w)", "", line) if labels.intersection(WORD_LABELS) else line


def _is_data(cells: Sequence[str]) -> bool:
    return any(map(is_number, cells)) and any(map(looks_like_word, cells))


def _split(rows: list[Row], reading: Reading) -> tuple[list[str], list[Row]]:
    """The header, if there is one, and the rows below it and any title."""
    top = [cells for _, cells in rows[:HEADER_WITHIN]]
    first = next(
        (n for n, cells in enumerate(top) if width(cells) > 1 and any(map(is_number, cells))), len(top)
    )

    def names_words(place: int, cells: list[str]) -> bool:
        # Headings may be years, but `word,50` is a count.
        is_text = not any(map(is_number, cells)) or (place == first and width(cells) > 2)
        return is_text and width(cells) > 1 and any(label(cell) in WORD_LABELS for cell in cells)

    headers = [n for n, cells in enumerate(top) if names_words(n, cells)][:1]
    if reading.unit == "item":  # JSON has no title, and a first item that is wrong is no header
        first = 0
    headers += [n for n in reversed(range(first)) if width(top[n]) > 1]
    if rows and not rows[0][0]:  # the keys of its records
        headers = [0]
    header = top[headers[0]] if headers else []
    start = headers[0] if headers else first
    for number, cells in rows[:start]:
        if _is_data(cells) and width(cells) >= width(header):
            raise SourceError(
                f"{reading.unit} {number:,} is a full row above the header. Move it down, or remove it."
            )
        reading.pass_over("title line", number, " ".join(cells))
    body = [row for row in rows[start:] if row[1] != header]
    # R and pandas leave out the heading of their row numbers.
    words = next((place for place, cell in enumerate(header) if label(cell) in WORD_LABELS), None)
    if words is not None and mostly(len(row) == len(header) + 1 and is_number(row[words]) for _, row in body):
        header = ["", *header]
    return header, body


def _spaced_rows(lines: Sequence[Numbered]) -> Iterator[Row]:
    """Text with no delimiter, in which a phrase, a heading or a title is still one cell."""
    sample = first_filled(lines)
    if mostly(map(_LABELLED.fullmatch, sample)):
        for number, line in lines:
            found = _LABELLED.fullmatch(line)
            yield number, [cell.strip() for cell in (found.groups() if found else re.split("[:=]", line))]
        return
    shapes = Counter(tuple(map(is_number, line.split())) for line in sample)
    usual = max(shapes, key=shapes.__getitem__, default=())
    for number, line in lines:
        cells = line.split()
        if len(cells) != len(usual) and not any(map(is_number, cells)):
            cells = re.split(r"\s\s+", line.strip())
        elif len(cells) > len(usual) and usual.count(False) == 1:
            runs = ((are_numbers, list(run)) for are_numbers, run in groupby(cells, is_number))
            cells = [cell for are_numbers, run in runs for cell in (run if are_numbers else [" ".join(run)])]
        yield number, cells


def _json_rows(values: Sequence[Record]) -> list[Row]:
    items = [value for _, value in values]
    if not any(isinstance(item, list | dict) for item in items):  # JSON Lines, with a pair on each
        items = [[value for _, value in line] for _, line in groupby(values, lambda found: found[0])]
    while len(items) == 1 and isinstance(document := items[0], dict) and not _is_record(document):
        if columns := _columns_of(document):
            items = [dict(zip(columns, row, strict=False)) for row in zip_longest(*columns.values())]
            break
        lists = [
            inner
            for key, inner in document.items()
            if isinstance(inner, list | dict) and label(key) not in ("meta", "metadata", "info", "schema")
        ]
        if len(lists) != 1 or len(document) > _FEW_KEYS:
            items = [_under(word, facts) for word, facts in document.items()]
            break
        items = lists[0] if isinstance(lists[0], list) else lists
    items = [_under(*item.popitem()) if isinstance(item, dict) and len(item) == 1 else item for item in items]
    header = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))

    def cells(item: Any) -> list[str]:
        found = (
            map(item.get, header) if isinstance(item, dict) else item if isinstance(item, list) else [item]
        )
        return ["" if value is None else str(value).strip() for value in found]

    return [(0, header)] * bool(header) + [(number, cells(item)) for number, item in enumerate(items, 1)]


def _columns_of(document: dict[str, Any]) -> dict[str, Any]:
    """The columns, if it is a data frame's JSON."""
    if isinstance(names := document.get("columns"), list) and isinstance(rows := document.get("data"), list):
        cells = zip_longest(*(row for row in rows if isinstance(row, list)))
        return dict(zip(map(str, names), cells, strict=False))
    if len(document) > _FEW_KEYS or not all(isinstance(column, list | dict) for column in document.values()):
        return {}
    columns = {
        name: [*inner.values()] if isinstance(inner, dict) else inner for name, inner in document.items()
    }
    words = (column for name, column in columns.items() if label(name) in WORD_LABELS)
    return columns if any(mostly((isinstance(cell, str) for cell in column), 0.9) for column in words) else {}


def _is_record(document: dict[str, Any]) -> bool:
    return any(
        label(key) == "word" and isinstance(value, str) and looks_like_word(value)
        for key, value in document.items()
    )


def _under(word: str, facts: Any) -> Any:
    """The item for a word that is a key."""
    return (
        {"word": word, **facts}
        if isinstance(facts, dict)
        else [word, *(facts if isinstance(facts, list) else [facts])]
    )
