"""JSON and JSON Lines as a stream of values, so that memory follows one record and not the file."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import ijson

from beedb.errors import SourceError
from beedb.sources import limits

Event = tuple[int, str, Any]  # its line, its kind and its value
Path = tuple[str | None, ...]  # the keys that lead to a value, with None for an array

_DEPTH = {"start_array": 1, "start_map": 1, "end_array": -1, "end_map": -1}
_PIECE = 1 << 16


class Found(NamedTuple):
    line: int
    path: Path
    value: Any


def events_of(chunks: Iterable[str]) -> Iterator[Event]:
    """The events of one document, or of several in a row."""
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, multiple_values=True)
    pieces = (chunk[start : start + _PIECE] for chunk in chunks for start in range(0, len(chunk), _PIECE))
    line, depth, waiting = 1, 0, 0
    try:
        for text in (text for piece in pieces for text in piece.encode().splitlines(keepends=True)):
            parser.send(text)
            waiting = 0 if events else waiting + len(text)
            if waiting > limits.LONGEST_LINE:
                raise SourceError(
                    f"a JSON value is longer than {limits.LONGEST_LINE:,} characters. Check it."
                )
            for kind, value in events:
                depth += _DEPTH.get(kind, 0)
                if depth > limits.DEEPEST_JSON:
                    raise SourceError(
                        f"its JSON is nested more than {limits.DEEPEST_JSON} deep. Check the file."
                    )
                yield line, kind, value
            events.clear()
            line += text.endswith(b"\n")
        parser.close()
        yield from ((line, kind, value) for kind, value in events)
    # ijson lets the errors of Python's own number and string conversions through.
    except (ijson.JSONError, ValueError, ArithmeticError, SystemError) as error:
        detail = error.args[0] if error.args else ""
        if isinstance(detail, bytes):
            detail = detail.decode(errors="replace")
        cause = str(detail).partition("\n")[0].rstrip(".")
        raise SourceError(f"line {line:,} is not valid JSON ({cause}). Correct it.") from error


def values_of(events: Iterable[Event], opens: Callable[[Path], bool] = lambda path: False) -> Iterator[Found]:
    """The documents, with the arrays and objects whose paths `opens` asks for given as their contents.

    If the events run out, a value is as much as there was.
    """
    rest, path = iter(events), list[str | None]()
    for line, kind, value in rest:
        depth = _DEPTH.get(kind, 0)
        if kind == "map_key":
            path[-1] = value
        elif depth < 0:
            path.pop()
        elif not depth:
            yield Found(line, tuple(path), value)
        elif opens(tuple(path)):
            path.append(None)
        else:
            builder = ijson.ObjectBuilder()
            builder.event(kind, value)
            for count, (_, kind, value) in enumerate(rest):
                builder.event(kind, value)
                depth += _DEPTH.get(kind, 0)
                if not depth:
                    break
                if count > limits.MOST_JSON_PARTS:
                    raise SourceError(
                        f"line {line:,} has a value of over {limits.MOST_JSON_PARTS:,} parts. Check it."
                    )
            yield Found(line, tuple(path), builder.value)
