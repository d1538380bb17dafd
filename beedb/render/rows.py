"""Rows in the four output formats. Each yields lines as rows arrive, so any number can be streamed."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from beedb.render.style import Styled, bold, escaped, padded, width, without_controls

Row = Sequence[Any]

_ROWS_THAT_SET_WIDTHS = 1000


def _text(value: object) -> str:
    if type(value) in (str, int):
        return str(value)
    if isinstance(value, list):
        return " ".join(value)
    if isinstance(value, dict):
        return " | ".join(f"{key}: {text}" for key, text in value.items())
    if isinstance(value, bytes):
        return value.hex()
    if isinstance(value, bool):
        return str(int(value))
    if value is None:
        return ""
    return str(value)


def plain_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        cells = list(map(_text, row))
        if not "".join(cells).isprintable():  # this and the shortcut in `_text` save 3% of `history missed`
            cells = list(map(escaped, cells))
        yield "\t".join(cells)


def table_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    def cell(value: object) -> str:
        if isinstance(value, Styled):
            return value
        return escaped(_text(value))

    def cells(row: Row) -> list[str]:
        return [cell(value) for value in row]

    rest = iter(rows)
    first = list(islice(rest, _ROWS_THAT_SET_WIDTHS))
    header = cells(columns)
    body = [cells(row) for row in first]
    sizes = [max(map(width, column)) for column in zip(header, *body, strict=True)]
    numeric = [any(isinstance(row[place], int | float) for row in first) for place in range(len(columns))]

    def line(texts: Iterable[str]) -> str:
        laid_out = zip(texts, sizes, numeric, strict=True)
        return "  ".join(padded(text, size, right=is_numeric) for text, size, is_numeric in laid_out).rstrip()

    yield bold(line(header))
    yield from map(line, chain(body, map(cells, rest)))


def csv_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    import csv  # most queries have no need of it

    class Echo:
        """A file that gives back each line, so that `writerow` returns it."""

        def write(self, line: str) -> str:
            return line.removesuffix("\n")

    def cell(value: object) -> str:
        if not isinstance(value, str):
            return _text(value)
        if value.startswith(("=", "+", "-", "@", "\t", "\r", "\n")):
            value = "'" + value  # or a spreadsheet would run it as a formula
        # CSV can quote a line break or a tab, but has no way to make other controls harmless.
        return without_controls(value)

    writer = csv.writer(Echo(), lineterminator="\n")
    return (writer.writerow(map(cell, row)) for row in chain([columns], rows))


def anki_lines(cards: Iterable[Row]) -> Iterator[str]:
    """CSV with Anki's own header, without which Anki takes a semicolon in a card for the separator."""
    yield from ("#separator:Comma", "#html:false")
    yield from islice(csv_lines(["front", "back"], cards), 1, None)


def json_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    keys = _distinct(columns)
    objects = ("  " + json_text(dict(zip(keys, row, strict=True)), indent=None) for row in rows)
    # Each is held back until the next comes, as the last has no comma.
    held = next(objects, None)
    if held is None:
        yield "[]"
        return
    yield "["
    for following in objects:
        yield held + ","
        held = following
    yield held
    yield "]"


def _distinct(columns: Sequence[str]) -> list[str]:
    """The names, with a number after each repeat. A join can give two columns one name."""
    keys: list[str] = []
    for name in columns:
        key, number = name, 1
        while key in keys:
            number += 1
            key = f"{name}_{number}"
        keys.append(key)
    return keys


def json_text(value: object, indent: int | None = 2) -> str:
    """A value as JSON. Letters stay as they are, and characters that do not print are escaped."""
    import json  # most queries have no need of it

    text = json.dumps(_jsonable(value), ensure_ascii=False, indent=indent)
    if text.replace("\n", "").isprintable():
        return text
    escapes = {ord(c): json.dumps(c)[1:-1] for c in set(text) if not c.isprintable() and c != "\n"}
    return text.translate(escapes)


def _jsonable(value: Any) -> Any:
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif hasattr(value, "__dataclass_fields__"):
        value = vars(value)
    if isinstance(value, dict):
        return {key: _jsonable(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_jsonable(item) for item in value]
    return _text(value)


FORMATS: dict[str, Callable[[Sequence[str], Iterable[Row]], Iterator[str]]] = {
    "table": table_lines,
    "plain": plain_lines,
    "json": json_lines,
    "csv": csv_lines,
}
