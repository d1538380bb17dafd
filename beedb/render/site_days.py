"""One day of a site, as its script reads it. js/config.js describes the form."""

import base64
import json
import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from beedb.game.alphabet import Alphabet
from beedb.game.clues import clue_of
from beedb.game.puzzle import Defined, Puzzle
from beedb.render.text import Text

DAY_MARK = "beedbDay("  # how each day's file starts, and so how a later run knows it for its own

# A puzzle, its bonus words, and the definitions of both.
Day = tuple[Puzzle, frozenset[str], Defined]


def key_of(alphabet: Alphabet) -> str:
    return alphabet.name + "-" if alphabet.joins_hyphens else alphabet.name


def day_file(day: Day, own_text: Mapping[str, Any]) -> str:
    arguments = ", ".join(f'"{part}"' for part in (day[0].date, *day_data(day, own_text)))
    return f"{DAY_MARK}{arguments});\n"


def day_data(day: Day, own_text: Mapping[str, Any]) -> list[str]:
    """The meanings stand apart, so that the script of an earlier release still reads the puzzle."""
    text = Text(day[0].alphabet, own_text)
    return list(filter(None, [_puzzle_data(day, text), _meanings(day, text)]))


def _puzzle_data(day: Day, text: Text) -> str:
    """In base 64, which keeps answers from a glance and from a search, and from no one who tries."""
    puzzle, bonus, _ = day
    words = {*puzzle.words, *bonus}
    data = {
        "center": puzzle.honeycomb.center,
        "outer": list(puzzle.honeycomb.outer),
        "alphabet": key_of(puzzle.alphabet),
        "shortest": puzzle.rules.shortest,
        "answers": [(a.word, a.score, int(a.is_pangram)) for a in puzzle],
        "bonus": sorted(bonus, key=puzzle.alphabet.sort_key),
        "spellings": {word: puzzle.spelled(word) for word in puzzle.spellings if word in words},
        "ranks": [(rank.rank, rank.score) for rank in text.ranks(puzzle)],
        "rules": text.rules(puzzle),
    }
    return base64.b64encode(_json(data).encode()).decode()


def _meanings(day: Day, text: Text) -> str:
    """Each word's definition, clue and headword. Uncompressed, they would be most of a day's file."""
    puzzle, bonus, defined = day
    meanings: list[list[str]] = []
    for word in (*puzzle.words, *sorted(bonus, key=puzzle.alphabet.sort_key)):
        if word in defined:
            headword, definition = defined[word]
            clue = _clue(word, headword, definition, puzzle.alphabet)
            meanings.append([definition, text.clue(clue), headword if clue.form else ""])
        else:
            meanings.append([])
    return base64.b64encode(zlib.compress(_json(meanings).encode())).decode() if any(meanings) else ""


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


_clue = lru_cache(1 << 15)(clue_of)  # most words come up on many days
