"""Word lists in JSON and JSON Lines. The start of the file decides where its words are."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from beedb.errors import SourceError
from beedb.phrases import listed
from beedb.sources import limits
from beedb.sources.entries import Entries, Numbered, Reading, batched, looks_like_word, mostly
from beedb.sources.formats.columns import choose_columns
from beedb.sources.formats.headings import HEADINGS
from beedb.sources.formats.json import Found, Path, events_of, values_of
from beedb.sources.formats.table import label
from beedb.terms import arg

_SAMPLE_EVENTS = 20_000
_FEW_KEYS = 20  # more plain values than this, and an object is no wrapper around a list


def read_json(chunks: Iterable[str], reading: Reading) -> Entries:
    events = events_of(chunks)
    seen = list(islice(events, _SAMPLE_EVENTS))
    documents = [found.value for found in values_of(seen, lambda path, is_array: False)]
    column, layout = reading.options.column, reading.options.layout
    path: Path = ()
    target: Any = documents
    is_lines = not layout and (len(documents) != 1 or _is_record(documents[0], column))
    if not is_lines:
        target = documents[0]
        while isinstance(target, dict) and not layout:
            key, layout = _way_in(target, column, reading)
            if key is not None:
                path, target, column = (*path, key), target[key], None if key == column else column
    depth = len(path) + (0 if is_lines else 2 if layout == "groups" else 1)

    def contents() -> Iterator[Found]:
        for found in values_of(
            chain(seen, events), lambda at, _: len(at) < depth and at[: len(path)] == path[: len(at)]
        ):
            if len(found.path) == depth and found.path[: len(path)] == path:
                yield found
                continue
            # The sample may have ended before a second array.
            if (
                path
                and isinstance(found.value, list)
                and _has_words(found.value)
                and not _is_named(path, reading)
            ):
                raise _several([str(path[-1]), str(found.path[-1])])
            reading.pass_over(
                "other value", found.line, f"{''.join(filter(None, found.path[-1:]))}: {found.value}"
            )

    kind = ("JSON Lines" if is_lines else "JSON") + "".join(f", under {key!r}" for key in path)
    if layout:
        entries = (
            (line, _text(_word_of(item)) if at[-1] is None else at[-1]) for line, at, item in contents()
        )
        return Entries(f"{kind}, by its {layout}", batched(entries))
    return _read_items(contents(), target[: limits.SAMPLE], kind, column)


def _is_named(path: Path, reading: Reading) -> bool:
    return any(key == reading.options.column or label(key or "") == "words" for key in path)


def _is_record(document: Any, column: str | None) -> bool:
    """Whether this is JSON Lines of a single line, and no glossary that happens to define `word`."""
    if not isinstance(document, dict):
        return not isinstance(document, list)
    is_headed = mostly((label(key) in HEADINGS for key in document), 0.6)
    return isinstance(document.get(column or "word"), str) and bool(column or is_headed)


def _has_words(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_words, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and looks_like_word(value)


def _way_in(value: dict[str, Any], column: str | None, reading: Reading) -> tuple[str | None, str | None]:
    """The key to go in by, or else the layout of this very object."""
    holders = [key for key, inner in value.items() if isinstance(inner, list | dict)]
    lists = [
        key
        for key in holders
        if isinstance(value[key], list) or label(key) not in ("meta", "metadata", "info")
    ]
    named = [key for key in holders if key == column or (label(key) == "words" and len(value) <= _FEW_KEYS)]
    if named or (len(lists) == 1 and len(value) <= _FEW_KEYS):
        return column if column in named else (named or lists)[0], None
    if column is not None:
        raise SourceError(f"its JSON has no key '{column}'. Choose from {listed(value, 10)}.")
    if lists and not any(map(reading.is_playable, value)):
        return None, "groups"
    # Each word's own facts have the same keys, and each group has others.
    inner_keys = [inner for key in lists if isinstance(value[key], dict) for inner in value[key]]
    are_groups = len(set(inner_keys)) * 2 > len(inner_keys) and not HEADINGS.issuperset(
        map(label, inner_keys)
    )
    are_groups |= any(isinstance(value[key], list) and _has_words(value[key]) for key in lists)
    is_wrapper = mostly((label(key) in HEADINGS or not looks_like_word(key) for key in value), 0.49)
    if (are_groups and len(value) - len(lists) <= _FEW_KEYS) or is_wrapper:
        raise _several(lists or list(value))
    return None, "keys"


def _several(keys: list[str]) -> SourceError:
    return SourceError(
        f"the keys of its JSON object ({listed(keys)}) may be words, or the names of lists. "
        f"Use {arg('layout', 'keys')} if they are the words, {arg('layout', 'groups')} to take the words "
        f"of every list, or {arg('column', keys[0])} to take one list."
    )


def _read_items(items: Iterable[Found], sample: list[Any], kind: str, column: str | None) -> Entries:
    """Items are words, or objects or arrays that each have one."""
    keys: list[Any] = []
    if header := list(dict.fromkeys(key for item in sample if isinstance(item, dict) for key in item))[:200]:
        cells = [[_text(item.get(key)) for key in header] for item in sample if isinstance(item, dict)]
        keys = [header[place] for place in choose_columns(header, cells, column, "groups")]
        kind += f", key {' and '.join(map(repr, keys))}"
    elif rows := [[_text(cell) for cell in item[:200]] for item in sample if isinstance(item, list)]:
        keys = choose_columns([], rows, column, "groups")
        kind += f", item {keys[0] + 1} of each array"
    elif column is not None:
        raise SourceError(f"its JSON has no key '{column}'. Check the name, or leave {arg('column')} out.")

    def entries() -> Iterator[Numbered]:
        for line, _, item in items:
            fields = (
                dict(enumerate(item)) if isinstance(item, list) else item if isinstance(item, dict) else {}
            )
            # An item without the key comes whole, to be counted among the skipped.
            for value in [fields[key] for key in keys if key in fields] or [_word_of(item)]:
                yield line, _text(value)

    return Entries(kind, batched(entries()))


def _word_of(item: Any) -> Any:
    return (
        next((v for key, v in item.items() if label(key) == "word"), item) if isinstance(item, dict) else item
    )


def _text(value: Any) -> str:
    if isinstance(value, str) or value is None:
        return value or ""
    # In brackets, or `true` would pass for a word.
    return f"({json.dumps(value, default=str, ensure_ascii=False)})"
