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
                if (depth := depth + _DEPTH.get(kind, 0)) > limits.DEEPEST_JSON:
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
        cause = (detail.decode(errors="replace") if isinstance(detail, bytes) else str(detail)).partition(
            "\n"
        )[0]
        raise SourceError(f"line {line:,} is not valid JSON ({cause.rstrip('.')}). Correct it.") from error


def values_of(events: Iterable[Event], opens: Callable[[Path, bool], bool]) -> Iterator[Found]:
    """The documents, with the arrays and objects that `opens` asks for given as their contents.

    `opens` gets the path, and whether it is an array. If the events run out, a value is as much as there was.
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
        elif opens(tuple(path), kind == "start_array"):
            path.append(None)
        else:
            builder = ijson.ObjectBuilder()
            builder.event(kind, value)
            while depth and (event := next(rest, None)):
                builder.event(*event[1:])
                depth += _DEPTH.get(event[1], 0)
            yield Found(line, tuple(path), builder.value)
