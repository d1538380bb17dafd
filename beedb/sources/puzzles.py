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
from beedb.sources import limits
from beedb.sources.entries import Reading
from beedb.sources.locate import label_of
from beedb.sources.options import ReadOptions
from beedb.sources.tables import roles
from beedb.sources.tables.cells import Row, looks_like_word
from beedb.sources.tables.json import events_of, values_of
from beedb.sources.tables.json_rows import cell_of
from beedb.sources.tables.read import read_tables
from beedb.sources.tables.table import Table
from beedb.sources.tables.text import Text
from beedb.sources.tables.xlsx import unread_sheets
from beedb.sources.text import naming
from beedb.terms import arg

_NEEDED = list(roles.PUZZLE)[:4]
_SHAPE = f"A puzzle needs {', '.join(_NEEDED)}: a date, a letter, the other letters, and the words."


def read_puzzles(
    paths: Sequence[str],
    alphabet: Alphabet,
    rules: Rules,
    encoding: str | None = None,
    date_order: str | None = None,
) -> tuple[list[Puzzle], list[str]]:
    """One puzzle for each date in these files and folders, in date order, and any warnings."""
    warnings: list[str] = []
    found: dict[datetime.date, tuple[str, Puzzle]] = {}
    for path in (file for given in paths for file in _files(given)):
        with naming(label_of(path)):
            reading = Reading(
                ReadOptions(encoding),
                looks_like_word,
                is_word_list=False,
                takes_options=False,
                key_role=roles.CENTER,
            )
            days = _days(path, reading)
            warnings += unread_sheets(label_of(path), reading)
            dates = _read_dates({fields["printDate"]: place for place, fields in reversed(days)}, date_order)
            for place, fields in days:
                date = dates[fields["printDate"]]
                try:
                    puzzle = _puzzle_of(fields, alphabet, rules).on(date)
                except BeedbError as error:
                    raise SourceError(f"{place}: on {date}, {error} Nothing was stored.") from error
                first_place, first = found.setdefault(date, (f"{label_of(path)}, {place}", puzzle))
                if not first.plays_like(puzzle):
                    raise SourceError(
                        f"{place}: {date} has another puzzle in {first_place}. Keep one of them."
                    )
    return [found[date][1] for date in sorted(found)], warnings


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


def _days(path: str, reading: Reading) -> list[tuple[str, dict[str, str]]]:
    """The place and the fields of each puzzle in a file."""
    days = []
    for table in read_tables(path, reading, from_json=_json_table, most=limits.MOST_PUZZLES):
        for number, fields in table.records(roles.PUZZLE, prose=("answers",)):
            place = f"{reading.unit} {number:,}"
            if absent := [name for name in _NEEDED if not fields[name]]:
                day = fields["printDate"] and f" of {shortened(fields['printDate'])}"
                raise SourceError(f"{place}: the record{day} has no {' or '.join(absent)}. {_SHAPE}")
            days.append((place, fields))
    if not days:
        raise SourceError(f"it holds no puzzles. {_SHAPE}")
    return days


def _json_table(text: Text, reading: Reading) -> Table:
    """A row for each puzzle, however deep it lies. The game's own data has some in several places."""

    def rows() -> Iterator[Row]:
        for line, _, value in values_of(events_of(text.chunks), lambda path: is_array and not path):
            if not (found := list(_within(value, ""))):
                raise SourceError(f"line {line:,}: there is no puzzle here. {_SHAPE}")
            yield from (Row(line, cells) for cells in found)

    is_array = text.head.lstrip().startswith("[")
    return Table("JSON", list(roles.PUZZLE), [], rows())


def _within(value: Any, key: str) -> Iterator[list[str]]:
    """The cells of each object that has a puzzle's fields. One with no date has it as its key."""
    if isinstance(value, list):
        for item in value:
            yield from _within(item, "")
    elif isinstance(value, dict):
        cells = list(value.values())
        places = {name: roles.places_of(role, value) for name, role in roles.PUZZLE.items()}
        if roles.places_of(["printdate"], value) or any(places[name] for name in _NEEDED[1:]):
            date, *others = (cell_of([cells[place] for place in found[:1]]) for found in places.values())
            yield [date or key, *others]
            return
        for name, inner in value.items():
            yield from _within(inner, name if re.match(r"\d.{5}", name) else "")


def puzzle_in(value: dict[str, Any], date: datetime.date, alphabet: Alphabet, rules: Rules) -> Puzzle:
    """The puzzle of one JSON object that has its fields."""
    fields = dict(zip(roles.PUZZLE, next(_within(value, "")), strict=True))
    try:
        return _puzzle_of(fields, alphabet, rules).on(date)
    except BeedbError as error:
        raise SourceError(f"in the puzzle of {date}, {error} Nothing was stored.") from error


def _items(cell: str) -> list[str]:
    return re.findall(r"[^\s,;|]+", cell)


def _puzzle_of(fields: dict[str, str], default: Alphabet, rules: Rules) -> Puzzle:
    center, outer = "".join(_items(fields["centerLetter"])), "".join(_items(fields["outerLetters"]))
    # The game's service lists the pangrams apart from the other answers.
    answers = _items(fields["answers"]) + _items(fields["pangrams"])
    if not (answers and center):
        raise SourceError("it has no centerLetter, or no answers. Give a letter, and at least one word.")
    if own := fields["beedbRules"]:
        if not (found := rules_named(own) or stored_rules("", own)):
            raise SourceError(f"beedbRules is '{shortened(own)}', which is not a set of rules. Correct it.")
        rules = custom_rules(found.definition)
    alphabet = _alphabet_of(fields["beedbAlphabet"], center + outer, default)
    honeycomb = parse_honeycomb(f"{center} {outer}", alphabet, rules.size)
    words = dict.fromkeys(alphabet.normalise(answer) for answer in answers)
    for word in words:
        fault = rules.fault(word, alphabet)
        if fault or not honeycomb.admits(word):
            fault = fault or f"it does not fit '{honeycomb}'"
            raise SourceError(f"'{shortened(word)}' cannot be an answer: {fault}. Correct it or remove it.")
    given = spellings_among(_items(fields["beedbSpellings"]), alphabet.joining(), keeps_case=True)
    spelled = spellings_among(answers, alphabet, keeps_case=False)
    spelled |= {word: given[word] for word in words if word in given}
    return Puzzle(honeycomb, (Answer.scored(word, rules) for word in words), rules, alphabet, None, spelled)


def _alphabet_of(name: str, letters: str, default: Alphabet) -> Alphabet:
    """A record's alphabet: its own, else the database's, else English. No letter is folded to fit one."""
    if name in LANGUAGES:
        return Alphabet(name)
    if name:
        return choose_alphabet(None, name) or default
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
    readings = [{text: _date(text, way) for text in places} for way in _BY_ORDER if order in (None, way)]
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
