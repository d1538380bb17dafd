"""JSON as a stream of events, so that memory follows one record and not the file."""

from collections.abc import Iterable, Iterator
from typing import Any

import ijson

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.terms import arg

Event = tuple[str, Any]

OPENS = ("start_array", "start_map")
CLOSES = ("end_array", "end_map")
_PIECE = 1 << 16


def events_of(chunks: Iterable[str]) -> Iterator[Event]:
    """The events of one document, or of several in a row as in JSON Lines."""
    events: list[Event] = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, multiple_values=True)
    depth = waiting = 0
    line = 1
    try:
        for piece in _pieces(chunks):
            parser.send(piece.encode(errors="replace"))
            line += piece.count("\n")
            waiting = 0 if events else waiting + len(piece)
            if waiting > limits.LONGEST_LINE:
                raise SourceError(
                    f"a JSON value is longer than {limits.LONGEST_LINE:,} characters. Check the file."
                )
            for event in events:
                depth += (event[0] in OPENS) - (event[0] in CLOSES)
                if depth > limits.DEEPEST_JSON:
                    raise SourceError(
                        f"its JSON is nested more than {limits.DEEPEST_JSON} deep. "
                        "Give a plain array of words."
                    )
                yield event
            events.clear()
        parser.close()
        yield from events
    # ijson lets the errors of Python's own number and string conversions through.
    except (ijson.JSONError, ValueError, ArithmeticError, SystemError) as error:
        detail = error.args[0] if error.args else ""
        text = detail.decode(errors="replace") if isinstance(detail, bytes) else str(detail)
        raise SourceError(
            f"it is not valid JSON at line {line:,} or below ({text.partition(chr(10))[0].rstrip('.')}). "
            f"Mend it, or say {arg('layout', 'lines')} if it is not JSON."
        ) from error


def _pieces(chunks: Iterable[str]) -> Iterator[str]:
    for chunk in chunks:
        for start in range(0, len(chunk), _PIECE):
            yield chunk[start : start + _PIECE]


def value_from(first: Event, events: Iterator[Event]) -> Any:
    """Build the value that starts with this event. If the events run out, it is as much as there was."""
    if first[0] == "start_array":
        return list(items_from(events))
    if first[0] == "start_map":
        return {key: value_from(start, events) for key, start in members_from(events)}
    return first[1]


def items_from(events: Iterator[Event]) -> Iterator[Any]:
    """The values up to the end of the open array, or of the file."""
    for event in events:
        if event[0] == "end_array":
            return
        yield value_from(event, events)


def members_from(events: Iterator[Event]) -> Iterator[tuple[str, Event]]:
    """Each key of the open object, with the first event of its value. The caller reads the rest of it."""
    for kind, key in events:
        if kind == "end_map":
            return
        yield key, next(events, ("null", None))


def skip_value(first: Event, events: Iterator[Event]) -> None:
    depth = int(first[0] in OPENS)
    while depth:
        kind = next(events, ("end_map", None))[0]
        depth += (kind in OPENS) - (kind in CLOSES)
