"""Rows in the four output formats. Each yields lines as rows arrive, so any number can be streamed."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from beedb.render.style import Styled, bold, escaped, padded, width, without_controls

Row = Sequence[Any]

_ROWS_THAT_SET_WIDTHS = 1000


def _text(value: object) -> str:
    if isinstance(value, list):
        return " ".join(value)
    if isinstance(value, dict):
        return " | ".join(f"{key}: {text}" for key, text in value.items())
    if isinstance(value, bytes):
        return value.hex()
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def plain_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    return ("\t".join([escaped(_text(value)) for value in row]) for row in rows)


def table_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    def cells(row: Row) -> list[str]:
        return [value if isinstance(value, Styled) else escaped(_text(value)) for value in row]

    rest = iter(rows)
    first = list(islice(rest, _ROWS_THAT_SET_WIDTHS))
    header, body = cells(columns), [cells(row) for row in first]
    sizes = [max(map(width, column)) for column in zip(header, *body, strict=True)]
    numeric = [any(isinstance(row[place], int | float) for row in first) for place in range(len(columns))]

    def line(texts: Iterable[str]) -> str:
        return "  ".join(padded(*cell) for cell in zip(texts, sizes, numeric, strict=True)).rstrip()

    yield bold(line(header))
    yield from map(line, chain(body, map(cells, rest)))


def csv_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    import csv

    class Echo:
        """`writerow` returns whatever its file's `write` does."""

        def write(self, line: str) -> str:
            return line.removesuffix("\n")

    def cell(value: object) -> str:
        if not isinstance(value, str):
            return _text(value)
        guard = "'" if value.startswith(("=", "+", "-", "@", "\t", "\r", "\n")) else ""
        # CSV can quote a line break or a tab, but has no way to make other controls harmless.
        return guard + without_controls(value)

    writer = csv.writer(Echo(), lineterminator="\n")
    return (writer.writerow(map(cell, row)) for row in chain([columns], rows))


def json_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    keys: list[str] = []
    for name in columns:  # a join can give two columns one name, and an object would lose one of them
        keys.append(
            next(key for n in range(len(keys) + 1) if (key := f"{name}_{n + 1}" if n else name) not in keys)
        )
    pending = "["
    for row in rows:
        yield pending if pending == "[" else pending + ","
        pending = "  " + json_text(dict(zip(keys, row, strict=True)), indent=None)
    yield from ["[]"] if pending == "[" else [pending, "]"]


def json_text(value: object, indent: int | None = 2) -> str:
    import json

    text = json.dumps(_jsonable(value), ensure_ascii=False, indent=indent)
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else json.dumps(c)[1:-1] for c in text)


def _jsonable(value: Any) -> Any:
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif hasattr(value, "__dataclass_fields__"):
        value = vars(value)
    if isinstance(value, dict):
        return {key: _jsonable(inner) for key, inner in value.items()}
    return [_jsonable(item) for item in value] if isinstance(value, list | tuple) else _text(value)


FORMATS: dict[str, Callable[[Sequence[str], Iterable[Row]], Iterator[str]]] = {
    "table": table_lines,
    "plain": plain_lines,
    "json": json_lines,
    "csv": csv_lines,
}
