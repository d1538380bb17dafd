"""One day of a site, as its script reads it. js/config.js describes the form."""

import base64
import json
import zlib
from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from beedb.game.alphabet import Alphabet
from beedb.game.clues import clue_of
from beedb.game.puzzle import Defined, Puzzle
from beedb.render.text import Text

DAY_MARK = "beedbDay("  # how each day's file starts, and so how a later run knows it for its own

# A puzzle, and its bonus words.
Day = tuple[Puzzle, frozenset[str]]


def key_of(alphabet: Alphabet) -> str:
    """The name by which a day refers to its alphabet in the series' file."""
    if alphabet.joins_hyphens:
        return alphabet.name + "-"
    return alphabet.name


def letters_in(file: bytes) -> frozenset[str] | None:
    """The letters of the puzzle in a day's file, or None if it is no such file."""
    if not file.startswith(DAY_MARK.encode()):
        return None
    try:
        puzzle = json.loads(base64.b64decode(file.split(b'"')[3]))
        return frozenset([puzzle["center"], *puzzle["outer"]])
    except (ValueError, LookupError, TypeError):
        return None


class DayWriter:
    """Writes days with this wording and these definitions."""

    def __init__(self, own_text: Mapping[str, Any], defined: Defined) -> None:
        self._defined = defined
        self.text = cache(lambda alphabet: Text(alphabet, own_text))
        # Most words come up on many days.
        self._definitions = cache(lambda alphabet: cache(partial(self._definition, alphabet)))

    def file(self, day: Day) -> str:
        puzzle, _ = day
        arguments = ", ".join(f'"{part}"' for part in (puzzle.date, *self.data(day)))
        return f"{DAY_MARK}{arguments});\n"

    def data(self, day: Day) -> list[str]:
        """The puzzle and any definitions, in base 64. That hides answers from a glance or a search only.

        The definitions stand apart, so that the script of an earlier release still reads the puzzle. They are
        compressed, or they would be most of the file.
        """
        puzzle, bonus_words = day
        bonus = sorted(bonus_words, key=puzzle.alphabet.sort_key)
        words = [*puzzle.words, *bonus]
        parts = [_json(_described(puzzle, bonus, self.text(puzzle.alphabet))).encode()]
        if not self._defined.keys().isdisjoint(words):
            entry = self._definitions(puzzle.alphabet)
            entries = [entry(word, True) for word in puzzle.words] + [entry(word, False) for word in bonus]
            definitions = ",".join(entries)
            parts.append(zlib.compress(f"[{definitions}]".encode()))
        return [base64.b64encode(part).decode() for part in parts]

    def _definition(self, alphabet: Alphabet, word: str, is_answer: bool) -> str:
        """A word's definition, its clue and any headword, in JSON. A bonus word is never given as a clue."""
        if word not in self._defined:
            return "[]"
        headword, definition = self._defined[word]
        clue = clue_of(word, headword, definition, alphabet)
        if not clue.form:
            headword = ""
        if not is_answer:
            return _json([definition, "", headword] if headword else [definition])
        return _json([definition, self.text(alphabet).clue(clue), headword])


def _described(puzzle: Puzzle, bonus: list[str], text: Text) -> dict[str, object]:
    words = {*puzzle.words, *bonus}
    return {
        "center": puzzle.honeycomb.center,
        "outer": list(puzzle.honeycomb.outer),
        "alphabet": key_of(puzzle.alphabet),
        "shortest": puzzle.rules.shortest,
        "answers": [(a.word, a.score, int(a.is_pangram)) for a in puzzle],
        "bonus": bonus,
        "spellings": {word: puzzle.spelled(word) for word in puzzle.spellings if word in words},
        "ranks": [(rank.rank, rank.score) for rank in text.ranks(puzzle)],
        "rules": text.rules(puzzle),
    }


_json = json.JSONEncoder(separators=(",", ":")).encode
