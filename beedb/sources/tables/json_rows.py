"""JSON and JSON Lines as a table. The start of the file decides where its entries are."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, zip_longest
from typing import Any

from beedb.errors import SourceError
from beedb.game.alphabet import LANGUAGES
from beedb.phrases import listed
from beedb.sources import limits
from beedb.sources.entries import Reading
from beedb.sources.tables import roles
from beedb.sources.tables.cells import Row, joined, looks_like_word, mostly
from beedb.sources.tables.header import table_of
from beedb.sources.tables.json import Event, Found, Path, events_of, values_of
from beedb.sources.tables.roles import is_heading, label, places_of
from beedb.sources.tables.table import Table
from beedb.sources.tables.text import Text
from beedb.terms import arg

_SAMPLE_EVENTS = 20_000
_FEW_KEYS = 20  # more plain values than this, and an object is no wrapper around a list
_MOST_COLUMNS = 200
_ABOUT = ("meta", "metadata", "info", "schema")
# Wiktionary's tags for senses that are not fit for a clue.
_UNFIT = ("obsolete", "archaic", "vulgar", "offensive", "derogatory", "slur")
_MOST_SENSES = 2


def json_table(text: Text, reading: Reading) -> Table:
    events = events_of(text.chunks)
    seen = list(islice(events, _SAMPLE_EVENTS))
    documents = [found.value for found in values_of(seen)]
    events, layout = chain(seen, events), reading.options.layout
    if not layout and (len(documents) != 1 or _is_record(documents[0], reading)):
        return _table("JSON Lines", _items(events, (), 0, reading), reading)
    target = documents[0]
    if not reading.is_word_list and _is_data_frame(target):
        return _table("JSON", _frame_rows(next(values_of(events))), reading)
    path: Path = ()
    while isinstance(target, dict) and not layout:
        if (key := _way_in(target, reading)) is None:
            layout = _layout_of(target, reading)
        else:
            path, target = (*path, key), target[key]
    kind = "JSON" + "".join(f", under {key!r}" for key in path)
    if layout:
        kind += f", by its {layout}"
    depth = 2 if layout == "groups" else 1
    return _table(kind, _items(events, path, len(path) + depth, reading), reading)


def _is_record(document: Any, reading: Reading) -> bool:
    """Whether this is JSON Lines of a single line, and no glossary that happens to define `word`."""
    if not isinstance(document, dict):
        return not isinstance(document, list)
    if column := reading.options.column:
        return isinstance(document.get(column), str)
    has_word = any(
        label(key) == "word" and isinstance(word, str) and looks_like_word(word)
        for key, word in document.items()
    )
    has_fields = mostly(map(is_heading, document), 0.6) or places_of([*roles.ACTION, "senses"], document)
    return has_word and bool(has_fields)


def _is_data_frame(document: Any) -> bool:
    """Whether it has an array for each column, or the columns and the rows apart, as pandas writes it."""
    if not isinstance(document, dict) or len(document) > _FEW_KEYS:
        return False
    if isinstance(document.get("columns"), list) and document.keys() <= {"columns", "index", "data"}:
        return True
    words = _inside(document.get("word"))
    return len(words) > 1 and all(isinstance(word, str) for word in words) and _has_words(words)


def _frame_rows(frame: Found) -> Iterator[Found]:
    columns = {name: _inside(column) for name, column in frame.value.items()}
    names, rows = list(columns), list(map(list, zip_longest(*columns.values())))
    if "columns" in columns:
        names, rows = list(map(str, columns["columns"])), list(map(_inside, columns.get("data", [])))
    return (Found(frame.line, (), dict(zip(names, row, strict=False))) for row in rows)


def _inside(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def _has_words(value: Any) -> bool:
    return looks_like_word(value) if isinstance(value, str) else any(map(_has_words, _inside(value)))


def _holders(value: dict[str, Any]) -> list[str]:
    """The keys whose values may be lists of entries."""
    lists = [key for key, inner in value.items() if isinstance(inner, list | dict)]
    return [key for key in lists if isinstance(value[key], list) or label(key) not in _ABOUT]


def _way_in(value: dict[str, Any], reading: Reading) -> str | None:
    """The key that has the list, if this object only wraps it."""
    holders, column = _holders(value), reading.options.column
    if column in holders:
        return column
    if len(value) <= _FEW_KEYS:
        keys = [key for key in holders if label(key) == "words"][:1] or holders
        # In {"taco": {"meaning": "Lunch"}} and {"taco": ["Lunch"]}, a glossary has one word.
        if len(keys) == 1 and (reading.is_word_list or _holds_entries(value[keys[0]])):
            return keys[0]
    if column is not None:
        raise SourceError(f"its JSON has no key '{column}'. Choose from {listed(value, 10)}.")
    return None


def _holds_entries(value: Any) -> bool:
    """Whether it has entries of its own, and not facts about one word."""
    if isinstance(value, dict):
        return not mostly(map(is_heading, value), 0.3)
    return any(
        isinstance(item, list) or (isinstance(item, dict) and places_of(roles.WORD, item)) for item in value
    )


def _layout_of(value: dict[str, Any], reading: Reading) -> str:
    """Whether an object's keys are its words, or name groups of them."""
    holders = _holders(value)
    # Each word's own facts have the same keys, and each group has others.
    inner_keys = [key for holder in holders if isinstance(value[holder], dict) for key in value[holder]]
    are_groups = len(set(inner_keys)) * 2 > len(inner_keys) and not all(map(is_heading, inner_keys))
    arrays = [value[holder] for holder in holders if isinstance(value[holder], list)]
    if not reading.is_word_list:
        return "groups" if are_groups or any(map(_holds_entries, arrays)) else "keys"
    if (are_groups or arrays) and not any(map(reading.is_playable, value)):
        return "groups"
    may_be_groups = (are_groups or _has_words(arrays)) and len(value) - len(holders) <= _FEW_KEYS
    may_be_labels = mostly((is_heading(key) or not looks_like_word(key) for key in value), 0.49)
    if may_be_groups or (may_be_labels and (are_groups or "word" not in inner_keys)):
        raise _several(holders or list(value))
    return "keys"


def _several(keys: list[str]) -> SourceError:
    return SourceError(
        f"the keys of its JSON object ({listed(keys)}) may be words, or the names of lists. "
        f"Use {arg('layout', 'keys')} if they are the words, {arg('layout', 'groups')} to take the words "
        f"of every list, or {arg('column', keys[0])} to take one list."
    )


def _items(events: Iterable[Event], path: Path, depth: int, reading: Reading) -> Iterator[Found]:
    """The values at this depth, under this path."""
    is_named = any(key == reading.options.column or label(key or "") == "words" for key in path)
    if reading.options.column in path:
        reading.options = replace(reading.options, column=None)  # it named a list, and not a column
    values = values_of(events, lambda at: len(at) < depth and at[: len(path)] == path[: len(at)])
    for found in limits.bounded(values, limits.MOST_ENTRIES):
        if len(found.path) == depth and found.path[: len(path)] == path:
            yield found
        # The sample may have ended before a second array.
        elif path and not is_named and isinstance(found.value, list) and _has_words(found.value):
            raise _several([str(path[-1]), str(found.path[-1])])
        else:
            key = "".join(filter(None, found.path[-1:]))
            reading.pass_over("other value", found.line, f"{key}: {found.value}")


def _table(kind: str, items: Iterator[Found], reading: Reading) -> Table:
    sample = list(islice(items, limits.SAMPLE))
    items = chain(sample, items)
    if mostly(isinstance(item, list) and not any(path[-1:]) for _, path, item in sample):
        arrays = (Row(line, list(map(cell_of, _inside(item) or [item]))) for line, _, item in items)
        return table_of(arrays, kind, reading)
    # Each item may be an object of one pair, as in {"chart": 12500}.
    keys = {key for *_, item in sample if isinstance(item, dict) and len(item) == 1 for key in item}
    are_pairs = len(keys) * 2 > len(sample) > 1 and not all(map(is_heading, keys))
    header: list[str] = []  # it grows as new keys are met

    def rows() -> Iterator[Row]:
        for line, path, item in items:
            key = path[-1] if path else None
            if are_pairs and key is None and isinstance(item, dict) and len(item) == 1:
                ((key, item),) = item.items()
            word = item if key is None else key
            if isinstance(item, dict):
                fields = item if key is None else {"word": key, **item}
            elif not isinstance(word, str):
                reading.pass_over("other value", line, cell_of(item))
                continue
            elif not reading.is_word_list and key is not None:
                fields = {"word": word, "": item}
            elif header == ["word"]:  # a plain list, which this reads a third faster
                yield Row(line, [word])
                continue
            else:
                fields = {"word": word}
            if (
                reading.language in LANGUAGES
                and fields.get("lang_code", reading.language) != reading.language
            ):
                reading.pass_over("entry with another language", line, cell_of(fields.get("word")))
                continue
            if "senses" in fields:
                fields = {**fields, "senses": _first_senses(fields)}
            if list(fields) != header and len(header) < _MOST_COLUMNS:
                header.extend(name for name in fields if name not in header)
            yield Row(line, list(map(cell_of, map(fields.get, header))))

    rest = rows()
    return Table(kind, header, list(islice(rest, limits.SAMPLE)), rest)


def _first_senses(record: dict[str, Any]) -> Any:
    """The senses that make a definition of a Wiktionary entry, which may have dozens."""
    senses = _inside(record["senses"])
    if not any(isinstance(sense, dict) and "glosses" in sense for sense in senses):
        return record["senses"]
    # Polish, CHART and die hard say nothing of polish, chart and hard.
    word = cell_of(record.get("word"))
    is_plain = word == word.lower() or (record.get("lang_code") == "de" and word.istitle())
    if record.get("pos") == "name" or " " in word or not is_plain:
        return []
    texts = []
    for sense in senses:
        if isinstance(sense, dict) and not any(tag in _UNFIT for tag in _inside(sense.get("tags"))):
            # A sense within another has that one's gloss first, which it needs only after a colon.
            *outer, own = [cell_of(gloss) for gloss in _inside(sense.get("glosses"))] or [""]
            texts.append(" ".join([*(gloss for gloss in outer if gloss.endswith(":")), own]))
    return list(filter(None, texts))[:_MOST_SENSES]


def cell_of(value: Any) -> str:
    """A value as the text of a cell. An array gives all its items, and an object its meaning."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return joined(map(cell_of, value))
    if isinstance(value, dict):
        return cell_of([_inside(value)[place] for place in places_of(roles.MEANING, value)[:1]])
    if isinstance(value, bool):
        return f"({str(value).lower()})"  # in brackets, or it would pass for a word
    return "" if value is None else str(value)
