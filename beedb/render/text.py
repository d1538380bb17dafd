"""What the reader of a puzzle sees, in the puzzle's language."""

import datetime
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from beedb.errors import SourceError
from beedb.game.alphabet import LANGUAGES, Alphabet
from beedb.game.clues import Clue
from beedb.game.puzzle import Puzzle
from beedb.game.ranks import Rank, ranks
from beedb.game.rules import Rules
from beedb.phrases import unknown

_BLANK = r"\{(\w+)\}"


@cache
def _preset(language: str) -> dict[str, Any]:
    return tomllib.loads(files("beedb.render").joinpath("texts", f"{language}.toml").read_text("utf-8"))


def check_text(own: Mapping[str, Any], rule_sets: Iterable[Rules]) -> None:
    """Refuse someone's own text, by its key, if it could not be shown. It may rename these rules' ranks."""
    english = _preset("en")
    for key, value in own.items():
        if key not in english:
            raise unknown("key", key, english, "Use the keys in beedb/render/texts/en.toml.")
        if not _is_alike(value, english[key]):
            kinds = {"months": "a list of twelve names", "ranks": "a table of names"}
            raise SourceError(f"{key} has to be {kinds.get(key, 'text in quotes')}. Correct it.")
        if isinstance(value, str):
            _check_blanks(key, value, english[key])
    address = own.get("dictionary")
    if address and not re.fullmatch(r"(?i)https?://\S*(?-i:\{word\})\S*", address):
        raise SourceError(
            'dictionary has to be a web address with {word} in it, such as "https://example.org/{word}". '
            'For no link, use "".'
        )
    in_rules = [name for rules in rule_sets for name, _ in rules.ranks]
    names = dict.fromkeys([*in_rules, *english["ranks"]])
    for name in own.get("ranks", ()):
        if name not in names:
            raise unknown("rank", name, names, f"Choose from {', '.join(names)}.")


def _is_alike(value: Any, model: Any) -> bool:
    """Whether a value has the model's form: a text, a table of texts, or a list of as many texts."""
    if not isinstance(value, type(model)):
        return False
    if isinstance(value, dict):
        return all(isinstance(text, str) for text in value.values())
    if isinstance(value, list):
        return len(value) == len(model) and all(isinstance(text, str) for text in value)
    return True


def _check_blanks(key: str, text: str, model: str) -> None:
    """Refuse a blank that the model lacks. If the model has none, braces are only text."""
    blanks = re.findall(_BLANK, model)
    strange = set(re.findall(_BLANK, text)).difference(blanks)
    if blanks and strange:
        allowed = ", ".join("{" + blank + "}" for blank in blanks)
        raise SourceError(f"{key} has {{{min(strange)}}}, which beedb cannot fill in. Use only {allowed}.")


class Text:
    """The wording for an alphabet: the user's own, else that of its language, else English."""

    def __init__(self, alphabet: Alphabet, own: Mapping[str, Any]) -> None:
        english = _preset("en")
        language = {}
        if alphabet.name in LANGUAGES:
            language = _preset(alphabet.name)
        rank_names = english["ranks"] | language.get("ranks", {}) | own.get("ranks", {})
        self.all = {**english, **language, **own, "ranks": rank_names}
        # Its size goes by its length, which an accent stored apart from its letter would add to.
        self.all["title"] = unicodedata.normalize("NFC", self.all["title"])

    def __call__(self, key: str, **values: object) -> str:
        """The text of a key, with these values in its blanks."""
        return re.sub(_BLANK, lambda blank: str(values.get(blank[1], blank[0])), self.all[key])

    def date(self, date: datetime.date) -> str:
        return self("date", day=date.day, month=self.all["months"][date.month - 1], year=date.year)

    def totals(self, puzzle: Puzzle, gap: str = " · ") -> str:
        counts = {"words": len(puzzle), "points": puzzle.score, "pangrams": len(puzzle.pangrams)}
        return gap.join(f"{self(key)}: {count}" for key, count in counts.items())

    def clue(self, clue: Clue) -> str:
        if not clue.form:
            return clue.text
        key = "clue_ending" if clue.form.startswith("-") else f"clue_{clue.form}"
        # A line must not break on either side of the hyphen.
        said = self(key, clue=clue.text, ending=clue.form.replace("-", "\u2011"))
        return said.replace(" \u2011", "\u00a0\u2011")

    def ranks(self, puzzle: Puzzle) -> list[Rank]:
        return [
            Rank(self.all["ranks"].get(r.rank, r.rank), r.score) for r in ranks(puzzle.score, puzzle.rules)
        ]

    def rules(self, puzzle: Puzzle) -> list[str]:
        sentences = (
            self("rule_length", length=puzzle.rules.shortest),
            self("rule_center", letter=puzzle.alphabet.upper(puzzle.honeycomb.center)),
            self("rule_repeat"),
            *self.scoring(puzzle),
        )
        return list(filter(None, sentences))

    def scoring(self, puzzle: Puzzle) -> list[str]:
        sentences = (
            self("rule_forms"),
            self("rule_pangram", size=puzzle.rules.size),
            self("rule_points", points="; ".join(self._points(puzzle.rules))),
        )
        return list(filter(None, sentences))

    def _points(self, rules: Rules) -> list[str]:
        lengths = range(rules.shortest, max((length for length, _ in rules.by_length), default=0) + 1)
        parts = [self("points_length", length=n, points=rules.points(n, False)) for n in lengths]
        key = "points_longer" if parts else "points_each"
        parts.append(self(key, points=rules.other_points or self("per_letter")))
        if rules.pangram_worth is not None:
            parts.append(self("pangram_worth", points=rules.pangram_worth))
        elif rules.pangram_adds:
            parts.append(self("pangram_adds", points=rules.pangram_adds))
        return parts
