"""A game to play in a browser. Python works out all that the rules decide, and the page looks it up."""

import base64
import datetime
import hashlib
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, groupby
from typing import Any

from beedb.game.alphabet import Alphabet
from beedb.game.puzzle import Puzzle
from beedb.render.html import asset, flower, template
from beedb.render.text import Text

PAGE = "index.html"
DAYS = "days"
DAY_MARK = "beedbDay("  # how each day's file starts, and so how a later run knows it for its own

_SCRIPTS = ("config", "dom", "letters", "days", "store", "game", "board", "panels", "hints", "main")
# Latin, Greek and Cyrillic with their marks, and the ligatures, hyphens and unseen signs that get pasted.
_TYPEABLE = (range(0x20, 0x530), range(0x1E00, 0x2070), range(0xFB00, 0xFB07), range(0xFEFF, 0xFF5B))

# A puzzle, and its bonus words.
Day = tuple[Puzzle, frozenset[str]]


def single_page(day: Day, series: str | None, own_text: Mapping[str, Any]) -> str:
    """The whole game for one puzzle."""
    return _page([day], series, own_text, {"only": _day_data(day, own_text)})


def site_files(days: Sequence[Day], series: str, own_text: Mapping[str, Any]) -> dict[str, str]:
    """A file for each day, and last the page, so that it never offers a day that is not there yet."""
    files = {
        f"{DAYS}/{day[0].date}.js": f'{DAY_MARK}"{day[0].date}", "{_day_data(day, own_text)}");\n'
        for day in days
    }
    # The address of a day changes with the site, so that no browser keeps its old answers.
    version = hashlib.sha256("".join(files.values()).encode()).hexdigest()[:8]
    return files | {PAGE: _page(days, series, own_text, {"only": None, "version": version})}


def _page(days: Sequence[Day], series: str | None, own_text: Mapping[str, Any], more: dict[str, Any]) -> str:
    puzzles = [puzzle for puzzle, _ in days]
    text = Text(puzzles[-1].alphabet, own_text)
    config = {
        "series": series or puzzles[0].honeycomb.center + puzzles[0].honeycomb.outer,
        "runs": _runs([puzzle.date for puzzle in puzzles if puzzle.date]),
        "text": {key: value for key, value in text.all.items() if isinstance(value, str)},
        "months": text.all["months"],
        "alphabets": {key: _typing(a) for key, a in {_key(p.alphabet): p.alphabet for p in puzzles}.items()},
        "flowers": {n: flower(n)._asdict() for n in {len(puzzle.honeycomb.outer) for puzzle in puzzles}},
        **more,
    }
    script = "\n".join(asset(f"js/{name}.js") for name in _SCRIPTS)
    return template("site.html").render(text=text, config=config, style=asset("site.css"), script=script)


def _runs(dates: list[datetime.date]) -> list[tuple[str, int]]:
    """Each unbroken run of days, as its first and its length. So a long series costs the page nothing."""
    runs = (list(run) for _, run in groupby(enumerate(dates), lambda day: day[1].toordinal() - day[0]))
    return [(str(run[0][1]), len(run)) for run in runs]


def _key(alphabet: Alphabet) -> str:
    return alphabet.name + "-" * alphabet.joins_hyphens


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
    }


def _day_data(day: Day, own_text: Mapping[str, Any]) -> str:
    """In base 64, which keeps answers from a glance and from a search, and from no one who tries."""
    puzzle, bonus = day
    text = Text(puzzle.alphabet, own_text)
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
    return base64.b64encode(json.dumps(data, separators=(",", ":")).encode()).decode()
