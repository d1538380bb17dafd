"""Word lists in JSON and JSON Lines. The start of the file decides where its words are."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from beedb.errors import SourceError
from beedb.phrases import listed
from beedb.sources import limits
from beedb.sources.entries import Entries, batched
from beedb.sources.json_events import Event, events_of, items_from, members_from, skip_value
from beedb.sources.options import ReadOptions
from beedb.sources.tables import WORD_LABELS, choose_column
from beedb.terms import arg

_SAMPLE_EVENTS = 20_000
_FEW_KEYS = 20  # more than this, and an object is a list of words and not a wrapper around one
_HOLDER_KEYS = ("words", "data")


def _settle() -> str:
    return (
        f"Name the one to read with {arg('column')}, "
        f"or say {arg('layout', 'keys')} if the keys are the words."
    )


def read_json(chunks: Iterable[str], options: ReadOptions) -> Entries:
    events = events_of(chunks)
    seen = list(islice(events, _SAMPLE_EVENTS))
    documents = list(items_from(iter(seen)))
    events = chain(seen, events)
    if options.layout != "keys" and (len(documents) != 1 or _is_record(documents[0], options.column)):
        return _read_items(items_from(events), documents, "JSON Lines", options.column)

    path, target = (
        ([], documents[0]) if options.layout == "keys" else _find_words(documents[0], options.column)
    )
    kind = "JSON" + "".join(f", under {key!r}" for key in path)
    found = _descend(events, path, options.column)
    if isinstance(target, dict):
        return Entries(f"{kind}, the keys of an object", batched(found))
    return _read_items(found, target, kind, None if options.column in path else options.column)


def _is_record(document: Any, column: str | None) -> bool:
    """Whether this is JSON Lines of a single line."""
    if not isinstance(document, dict):
        return not isinstance(document, list)
    labels = (column.casefold(),) if column else ("word",)
    return len(document) <= _FEW_KEYS and any(
        key.casefold() in labels and isinstance(value, str) for key, value in document.items()
    )


def _find_words(value: Any, column: str | None) -> tuple[list[str], Any]:
    """The keys that lead to the array of words, or to the object whose keys they are; and that value."""
    if not isinstance(value, dict):
        return [], value
    holders = [key for key, inner in value.items() if isinstance(inner, list | dict)]
    if column is not None and column in holders:
        chosen = [column]
    elif len(value) > _FEW_KEYS:
        return [], value
    else:
        arrays = [key for key in holders if isinstance(value[key], list)]
        chosen = [key for key in holders if key.casefold() in _HOLDER_KEYS] or arrays
        if not chosen and len(holders) == 1:
            chosen = [
                key for key in holders if _find_words(value[key], column)[0] or len(value[key]) > _FEW_KEYS
            ]
    if len(chosen) > 1:
        raise SourceError(f"its JSON object holds several arrays ({listed(chosen)}). {_settle()}")
    if not chosen:
        return [], value
    path, target = _find_words(value[chosen[0]], column)
    return [chosen[0], *path], target


def _descend(events: Iterator[Event], path: list[str], column: str | None) -> Iterator[Any]:
    """The items or keys at the end of the path, in each document."""
    for first in events:
        yield from _within(first, events, path, column)


def _within(first: Event, events: Iterator[Event], path: list[str], column: str | None) -> Iterator[Any]:
    if first[0] == "start_array" and not path:
        yield from items_from(events)
    elif first[0] == "start_map":
        for key, start in members_from(events):
            if path and key == path[0]:
                yield from _within(start, events, path[1:], column)
                continue
            if not path:
                yield key
            elif start[0] == "start_array" and path[0] != column and path[0].casefold() not in _HOLDER_KEYS:
                # The first array was too long for the sample to have shown this one.
                raise SourceError(f"its JSON object holds several arrays ({path[0]}, {key}). {_settle()}")
            skip_value(start, events)
    else:
        raise SourceError("its JSON has a single value where a list was due. Give a plain array of words.")


def _read_items(items: Iterable[Any], sample: list[Any], kind: str, column: str | None) -> Entries:
    """Items are words, or objects or arrays that each have one."""
    sample = sample[: limits.SAMPLE]
    records = [item for item in sample if isinstance(item, dict)]
    rows = [item for item in sample if isinstance(item, list)]
    key: str | int = "word"
    if records:
        header = list(dict.fromkeys(name for record in records for name in record))[:200]
        cells = [[_text(record.get(name)) for name in header] for record in records]
        key = header[choose_column(header, cells, column)] if header else key
        kind += f", key {key!r}"
    elif rows:
        key = choose_column([], [[_text(cell) for cell in row[:200]] for row in rows], column)
        kind += f", item {key + 1} of each array"
    elif column is not None:
        raise SourceError(f"its JSON has no key '{column}'. Check the name, or leave {arg('column')} out.")
    return Entries(kind, batched(_text(_pick(item, key)) for item in items))


def _pick(item: Any, key: str | int) -> Any:
    """An item without the key comes back whole, to be counted among the skipped."""
    if isinstance(item, dict):
        labelled = (
            value for name, value in item.items() if name.casefold() == str(key).casefold() in WORD_LABELS
        )
        return item[key] if key in item else next(labelled, item)
    if isinstance(item, list) and isinstance(key, int) and key < len(item):
        return item[key]
    return item


def _text(value: Any) -> str:
    if isinstance(value, str) or value is None:
        return value or ""
    # In brackets, or `true` would pass for a word.
    return f"({json.dumps(value, default=str, ensure_ascii=False)})"
