"""Puzzle files: the published game's JSON, the shapes of its archives, and the CSV that beedb exports."""

import datetime
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from beedb.errors import BeedbError, SourceError
from beedb.game.alphabet import ENGLISH, LANGUAGES, Alphabet, choose_alphabet, spellings_among
from beedb.game.honeycomb import parse_honeycomb
from beedb.game.puzzle import Answer, Puzzle
from beedb.game.rulebook import custom_rules, rules_named, stored_rules
from beedb.game.rules import Rules
from beedb.phrases import shortened
from beedb.sources.formats.table import label
from beedb.sources.locate import label_of
from beedb.sources.records import read_records
from beedb.sources.text import naming
from beedb.terms import arg

_NEEDED = ("printDate", "centerLetter", "outerLetters", "answers")
_FIELDS = {
    label(name): name for name in (*_NEEDED, "pangrams", "beedbRules", "beedbAlphabet", "beedbSpellings")
}
_ALIASES = {"date": "printDate", "center": "centerLetter", "others": "outerLetters", "solutions": "answers"}
_SHAPE = f"A puzzle needs {', '.join(_NEEDED)}: a date, a letter, the other letters, and the words."


def read_puzzles(
    paths: Sequence[str],
    alphabet: Alphabet,
    rules: Rules,
    encoding: str | None = None,
    date_order: str | None = None,
) -> list[Puzzle]:
    """One puzzle for each date in these files and folders, in date order."""
    found: dict[datetime.date, tuple[str, Puzzle]] = {}
    for path in (file for given in paths for file in _files(given)):
        with naming(label_of(path)):
            records = read_records(path, encoding, lambda labels: len(labels & {*_FIELDS, *_ALIASES}) > 2)
            days = [day for line, record in records for day in _days(f"line {line:,}", record)]
            if not days:
                raise SourceError(f"it holds no puzzles. {_SHAPE}")
            dates = _read_dates(
                {str(fields["printDate"]): place for place, fields in reversed(days)}, date_order
            )
            for place, fields in days:
                date = dates[str(fields["printDate"])]
                try:
                    puzzle = _puzzle_of(fields, alphabet, rules).on(date)
                except BeedbError as error:
                    raise SourceError(f"{place}: {error} Nothing was stored.") from error
                first_place, first = found.setdefault(date, (f"{label_of(path)}, {place}", puzzle))
                if not first.plays_like(puzzle):
                    raise SourceError(
                        f"{place}: {date} has another puzzle in {first_place}. Keep one of them."
                    )
    return [found[date][1] for date in sorted(found)]


def _files(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    files = []
    for folder, inner, names in os.walk(path):
        inner[:] = [name for name in inner if not name.startswith(".")]
        files += [os.path.join(folder, name) for name in names if not name.startswith(".")]
    for endings in ((".json", ".jsonl", ".ndjson"), ".csv"):
        if found := sorted(file for file in files if file.lower().endswith(endings)):
            return found
    raise SourceError(f"{path}: the folder has no .json, .jsonl or .csv files. Check the path.")


def _days(place: str, record: Any) -> list[tuple[str, dict[str, Any]]]:
    days = list(_within(place, record, None))
    if not days:
        raise SourceError(f"{place}: there is no puzzle here. {_SHAPE}")
    for at, fields in days:
        if absent := [name for name in _NEEDED if fields.get(name) in (None, "")]:
            raise SourceError(f"{at}: the record has no {' or '.join(absent)}. {_SHAPE}")
    return days


def _within(place: str, value: Any, key: str | None) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object with a puzzle's fields, however deep. One with no date has it as its key."""
    if isinstance(value, dict):
        labelled = {label(name): inner for name, inner in value.items()}
        fields = {name: labelled[known] for known, name in (_ALIASES | _FIELDS).items() if known in labelled}
        if "printdate" in labelled or fields.keys() & _NEEDED[1:]:
            yield place, {"printDate": key, **fields}
            return
    for name, inner in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        yield from _within(f"{place}, {name}", inner, str(name) if re.match(r"\d.{5}", str(name)) else None)


def _items(fields: dict[str, Any], name: str) -> list[str]:
    """A list, or a cell that holds one."""
    value = fields.get(name) or []
    items = re.findall(r"[^\s,;|]+", value) if isinstance(value, str) else value
    if not (isinstance(items, list) and all(isinstance(item, str) for item in items)):
        raise SourceError(f"{name} must be text, or a list of texts. Correct it.")
    return items


def _puzzle_of(fields: dict[str, Any], default: Alphabet, rules: Rules) -> Puzzle:
    center, outer = ("".join("".join(_items(fields, name)).split()) for name in _NEEDED[1:3])
    # The game's service lists the pangrams apart from the other answers.
    answers = _items(fields, "answers") + _items(fields, "pangrams")
    if not (answers and center):
        raise SourceError("it has no centerLetter, or no answers. Give a letter, and at least one word.")
    if own := str(fields.get("beedbRules") or ""):
        if not (found := rules_named(own) or stored_rules("", own)):
            raise SourceError(f"beedbRules is '{shortened(own)}', which is not a set of rules. Correct it.")
        rules = custom_rules(found.definition)
    alphabet = _alphabet_of(str(fields.get("beedbAlphabet") or ""), center + outer, default)
    honeycomb = parse_honeycomb(f"{center} {outer}", alphabet, rules.size)
    words = dict.fromkeys(alphabet.normalise(answer.strip()) for answer in answers)
    for word in words:
        if fault := rules.fault(word, alphabet) or (
            not honeycomb.admits(word) and f"it does not fit '{honeycomb}'"
        ):
            raise SourceError(f"'{shortened(word)}' cannot be an answer: {fault}. Correct it or remove it.")
    given = spellings_among(_items(fields, "beedbSpellings"), alphabet.joining(), keeps_case=True)
    spelled = spellings_among(answers, alphabet, keeps_case=False) | {
        w: given[w] for w in words if w in given
    }
    return Puzzle(honeycomb, (Answer.scored(word, rules) for word in words), rules, alphabet, None, spelled)


def _alphabet_of(name: str, letters: str, default: Alphabet) -> Alphabet:
    """The record's own, else the file's, else English. The letters are never folded to fit one."""
    if name:
        return Alphabet(name) if name in LANGUAGES else choose_alphabet(None, name) or default
    for alphabet in (default, ENGLISH):
        if alphabet.holds(alphabet.lower(letters)):
            return alphabet
    raise SourceError(
        f"the letters '{shortened(letters)}' are not all in the alphabet ({default.letters}). "
        f"If they are from another language, first build the database with {arg('lang')}."
    )


_BY_ORDER = {"dmy": ("%d %m %Y", "%d %m %y"), "mdy": ("%m %d %Y", "%m %d %y")}
_PLAIN = ("%Y %m %d", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y", "%d %b %y", "%Y %b %d")
_DAY_ZERO = datetime.date(1899, 12, 30)  # of a spreadsheet's serial numbers


def _date(text: str, order: str) -> datetime.date | None:
    bare = re.sub(r"(?i)^[a-z]+day\W+|[ T]\d\d?:\d\d.*|(?<=\d)(st|nd|rd|th)", "", text.strip())
    if re.fullmatch(r"[3-9]\d{4}", bare):
        return _DAY_ZERO + datetime.timedelta(int(bare))
    with suppress(ValueError):
        return datetime.date.fromisoformat(bare)
    for pattern in (*_PLAIN, *_BY_ORDER[order]):
        with suppress(ValueError):
            return datetime.datetime.strptime(" ".join(re.findall(r"\w+", bare)), pattern).date()
    return None


def _read_dates(places: Mapping[str, str], order: str | None) -> dict[str, datetime.date]:
    """The dates of one file, each given with its place. One of them may show whether the day comes first."""
    readings = [{text: _date(text, way) for text in places} for way in ([order] if order else _BY_ORDER)]
    best = max(readings, key=lambda dates: sum(map(bool, dates.values())))
    for text, place in places.items():
        if best[text] is None:
            raise SourceError(f"{place}: {shortened(repr(text))} is not a date. Write it as 2023-01-31.")
    for text, place in places.items():
        if len({dates[text] for dates in readings if all(dates.values())}) > 1:
            raise SourceError(
                f"{place}: {text} may have its day or its month first. "
                f"Use {arg('date_order', 'dmy')} if the day is first, or {arg('date_order', 'mdy')} if not."
            )
    return {text: date for text, date in best.items() if date}
