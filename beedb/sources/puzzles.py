"""Puzzle files: the published game's JSON, in any of its wrappings, and the CSV that beedb exports."""

import csv
import datetime
import io
import json
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any

from beedb.errors import BeedbError, SourceError
from beedb.game.alphabet import ENGLISH, LANGUAGES, Alphabet, choose_alphabet
from beedb.game.honeycomb import parse_honeycomb
from beedb.game.puzzle import Answer, Puzzle
from beedb.game.rules import NYT, rules_named
from beedb.phrases import shortened
from beedb.sources.locate import label_of, small_text
from beedb.sources.naming import naming
from beedb.terms import arg

_KEYS = ("printDate", "centerLetter", "outerLetters", "answers")
_SUFFIXES = (".json", ".jsonl", ".ndjson")
_SPACE = re.compile(r"\s*")


def read_puzzles(paths: Sequence[str], alphabet: Alphabet) -> list[Puzzle]:
    """One puzzle for each date in these files and folders, in date order."""
    found: dict[str, tuple[str, Puzzle]] = {}
    for path in (file for given in paths for file in _files(given)):
        with naming(label_of(path)):
            text = small_text(path)
            records = list(_csv_records(text) if text.startswith("printDate,") else _json_records(text))
            if not records:
                raise SourceError("it holds no puzzles. Check the file.")
            for line, record in records:
                try:
                    puzzle = _puzzle_of(record, alphabet)
                except BeedbError as error:
                    raise SourceError(f"line {line}: {error} Nothing was stored.") from error
                place, first = found.setdefault(str(puzzle.date), (f"{label_of(path)}, line {line}", puzzle))
                if not first.plays_like(puzzle):
                    raise SourceError(
                        f"line {line}: {puzzle.date} has another puzzle in {place}. Keep one of them."
                    )
    return [found[date][1] for date in sorted(found)]


def _files(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    files = []
    for folder, inner, names in os.walk(path):
        inner[:] = [name for name in inner if not name.startswith(".")]
        files += [
            os.path.join(folder, n) for n in names if n.lower().endswith(_SUFFIXES) and not n.startswith(".")
        ]
    if not files:
        raise SourceError(f"{path}: the folder has no .json or .jsonl files. Check the path.")
    return sorted(files)


def _json_records(text: str) -> Iterator[tuple[int, Any]]:
    """Each record with its line. `json.loads` would lose the lines, so arrays are stepped through here."""
    decoder = json.JSONDecoder()
    place = counted_to = 0
    line = 1
    in_array = False

    def peek() -> str:
        nonlocal place, counted_to, line
        space = _SPACE.match(text, place)
        place = space.end() if space else place
        line += text.count("\n", counted_to, place)
        counted_to = place
        return text[place : place + 1]

    try:
        while (mark := peek()) or in_array:
            if mark == ("]" if in_array else "["):
                in_array, place = not in_array, place + 1
                continue
            record, place = decoder.raw_decode(text, place)
            yield line, record
            if in_array and peek() != "]":
                if peek() != ",":
                    raise json.JSONDecodeError("Expecting ',' or ']'", text, place)
                place += 1
    except json.JSONDecodeError as error:
        at = f" at line {error.lineno}" if error.lineno != line else ""
        raise SourceError(f"line {line}: it is not valid JSON ({error.msg}{at}). Mend the record.") from error
    except (RecursionError, ValueError) as error:
        raise SourceError(
            f"line {line}: its JSON is too deep or too large to be a puzzle. Check the file."
        ) from error


def _csv_records(text: str) -> Iterator[tuple[int, Any]]:
    reader = csv.DictReader(io.StringIO(text), strict=True)
    try:
        for row in reader:
            yield reader.line_num, {**row, "answers": (row.get("answers") or "").split()}
    except csv.Error as error:
        raise SourceError(
            f"line {reader.line_num + 1}: it is not valid CSV ({error}). Mend the row."
        ) from error


def _puzzle_of(record: Any, default: Alphabet) -> Puzzle:
    if not isinstance(record, dict):
        raise SourceError(f"a puzzle is a JSON object with {', '.join(_KEYS)}, and this is not one.")
    if absent := [key for key in _KEYS if record.get(key) is None]:
        raise SourceError(f"the record has no {' or '.join(absent)}.")
    day, center, outer, answers = (record[key] for key in _KEYS)
    try:
        date = datetime.date.fromisoformat(day.strip())
    except (AttributeError, ValueError):
        raise SourceError(f"printDate is {shortened(repr(day))}, not a date such as 2023-01-31.") from None
    outer = "".join(outer) if _is_strings(outer) else outer
    if not (isinstance(center, str) and isinstance(outer, str) and center.strip()):
        raise SourceError("centerLetter must be a letter, and outerLetters a list of six.")
    if not (_is_strings(answers) and answers):
        raise SourceError("answers must be a list of one or more words.")

    rules = rules_named(str(record.get("beedbRules") or NYT.name))
    alphabet = _alphabet_of(
        str(record.get("beedbAlphabet") or ""), "".join((center + outer).split()), default
    )
    honeycomb = parse_honeycomb(f"{center} {outer}", alphabet)
    words = dict.fromkeys(alphabet.normalise(answer.strip()) for answer in answers)
    for word in words:
        fault = rules.fault(word, alphabet) or (
            not honeycomb.admits(word) and f"it does not fit '{honeycomb}'"
        )
        if fault:
            raise SourceError(f"'{shortened(word)}' cannot be an answer: {fault}.")
    return Puzzle(honeycomb, (Answer.scored(word, rules) for word in words), rules, alphabet, date)


def _is_strings(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _alphabet_of(name: str, letters: str, default: Alphabet) -> Alphabet:
    """The record's own, else the file's, else English. The seven letters are never folded to fit one."""
    if name:
        return Alphabet(name) if name in LANGUAGES else choose_alphabet(None, name) or default
    for alphabet in (default, ENGLISH):
        if alphabet.holds(alphabet.lower(letters)):
            return alphabet
    raise SourceError(
        f"the letters '{shortened(letters)}' are not all in the alphabet ({default.letters}). "
        f"If they are another language's, first ingest a word list with its {arg('lang')}."
    )
