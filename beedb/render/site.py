"""A game to play in a browser. Python works out all that the rules decide, and the page looks it up."""

import base64
import datetime
import hashlib
import json
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, groupby
from typing import Any

from rcssmin import cssmin
from rjsmin import jsmin

from beedb.game.alphabet import Alphabet
from beedb.game.clues import clue_of
from beedb.game.honeycomb import flower
from beedb.game.puzzle import Defined, Puzzle
from beedb.render.html import asset, template
from beedb.render.text import Text

PAGE = "index.html"
DAYS = "days"
DAY_MARK = "beedbDay("  # how each day's file starts, and so how a later run knows it for its own

_SCRIPTS = (
    "config dom letters calendar host record game meanings board panel panels statistics transfer archive "
    "nudges hints keys day main"
).split()
# Latin, Greek, Cyrillic and Hebrew, and the ligatures, hyphens and unseen signs that get pasted.
_TYPEABLE = (range(0x20, 0x5F0), range(0x1E00, 0x2070), range(0xFB00, 0xFB07), range(0xFEFF, 0xFF5B))

# A puzzle, its bonus words, and the definitions of both.
Day = tuple[Puzzle, frozenset[str], Defined]


def single_page(day: Day, series: str | None, own_text: Mapping[str, Any]) -> str:
    """The whole game for one puzzle."""
    puzzle = day[0]
    letters = puzzle.honeycomb.center + puzzle.honeycomb.outer
    only = {"date": str(puzzle.date or ""), "letters": letters, "data": ".".join(_day_data(day, own_text))}
    return _page(Text(puzzle.alphabet, own_text), _series(series or letters, [puzzle]), only)


def site_files(
    days: Sequence[Day], series: str, dates: Sequence[datetime.date], own_text: Mapping[str, Any]
) -> dict[str, str]:
    """The days come first, so that none is offered before it is there. `dates` are the whole series'."""
    puzzles = [puzzle for puzzle, *_ in days]
    text = Text(puzzles[-1].alphabet, own_text)
    files = {f"{DAYS}/{day[0].date}.js": _day_file(day, own_text) for day in days}
    described = _series(series, puzzles) | {
        "runs": _runs(dates),
        "first": str(puzzles[0].date),
        "last": str(puzzles[-1].date),
        "version": _digest(files.values()),
        "topRanks": [rank.rank for rank in text.ranks(puzzles[-1])[-2:]],
    }
    return {
        **files,
        "beedb-series.js": f"beedbSeries({_json(described)});\n",
        **_assets(),
        "beedb-offline.js": jsmin(asset("worker/offline.js")),
        PAGE: _page(text, _series(series, []), None),
    }


def _page(text: Text, series: dict[str, Any], only: dict[str, str] | None) -> str:
    config = {
        "series": series,
        "only": only,
        "assets": {name: f"{name}?{_digest([content])}" for name, content in _assets().items() if not only},
        "text": {key: value for key, value in text.all.items() if isinstance(value, str)},
        "months": text.all["months"],
    }
    page = template("site.html").render(
        text=text, config=config, direction=_direction(text("how_to_play")), assets=_assets()
    )
    return page.encode(errors="replace").decode()  # a title from the command line may not be valid text


@cache
def _assets() -> dict[str, str]:
    """Files of their own in a folder, as a strict host forbids scripts and styles within a page."""
    script = "\n".join(asset(f"js/{name}.js") for name in _SCRIPTS)
    return {
        "beedb.js": jsmin(f'(() => {{\n"use strict";\n{script}}})();'),
        "beedb.css": cssmin(asset("site.css") + asset("panels.css")),
        "beedb.svg": asset("icon.svg"),
    }


def _series(name: str, puzzles: Sequence[Puzzle]) -> dict[str, Any]:
    """What the page needs to draw these puzzles, with an empty calendar."""
    return {
        "name": name,
        "runs": [],
        "topRanks": [],
        **dict.fromkeys(("first", "last", "version"), ""),
        "alphabets": {key: _typing(a) for key, a in {_key(p.alphabet): p.alphabet for p in puzzles}.items()},
        "flowers": {n: flower(n)._asdict() for n in {len(puzzle.honeycomb.outer) for puzzle in puzzles}},
    }


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _digest(texts: Iterable[str]) -> str:
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:8]


def _direction(text: str) -> str:
    return "rtl" if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text) else "ltr"


def _runs(dates: Sequence[datetime.date]) -> list[tuple[str, int]]:
    """Each unbroken run of days, as its first and its length. So a long series costs the reader nothing."""
    runs = (list(run) for _, run in groupby(enumerate(dates), lambda day: day[1].toordinal() - day[0]))
    return [(str(run[0][1]), len(run)) for run in runs]


def _key(alphabet: Alphabet) -> str:
    return alphabet.name + "-" if alphabet.joins_hyphens else alphabet.name


def _typing(alphabet: Alphabet) -> dict[str, Any]:
    """How typed text becomes playable letters, found by asking the alphabet about each character."""
    folds = defaultdict(list)
    first = alphabet.letters[0]
    for character in dict.fromkeys(chain(map(chr, chain(*_TYPEABLE)), alphabet.upper(alphabet.letters))):
        # A hyphen or a stress mark means something only between letters.
        between = alphabet.normalise(f"{alphabet.letters[-1]}{character}{first}")[1:-1]
        folded = "" if not between else alphabet.normalise(character)
        if folded != character and (alphabet.holds(folded) or folded in "".join(alphabet.sequences)):
            folds[folded].append(character)
    return {
        "folds": {folded: "".join(characters) for folded, characters in folds.items()},
        "sequences": alphabet.sequences,
        "capitals": dict(zip(alphabet.letters, alphabet.upper(alphabet.letters), strict=True)),
        "direction": _direction(alphabet.letters),
    }


def _day_file(day: Day, own_text: Mapping[str, Any]) -> str:
    arguments = ", ".join(f'"{part}"' for part in (day[0].date, *_day_data(day, own_text)))
    return f"{DAY_MARK}{arguments});\n"


def _day_data(day: Day, own_text: Mapping[str, Any]) -> list[str]:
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
        "alphabet": _key(puzzle.alphabet),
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


_clue = lru_cache(1 << 15)(clue_of)  # most words come up on many days
