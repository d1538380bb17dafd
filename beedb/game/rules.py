"""Which words can be played, and what they score."""

from collections.abc import Callable
from typing import NamedTuple

from beedb.errors import UsageError
from beedb.game.alphabet import HONEYCOMB_SIZE, Alphabet

LONGEST_WORD = 100


class Rules(NamedTuple):
    name: str
    shortest: int
    points: Callable[[int, bool], int]  # from a word's length, and whether it is a pangram
    points_sql: str  # the same, from the columns `length` and `is_pangram`
    summary: str

    def score(self, word: str) -> int:
        return self.points(len(word), is_pangram(word))

    def fault(self, word: str, alphabet: Alphabet) -> str | None:
        """Why a normalised word can never be an answer, or None if it can."""
        if not alphabet.holds(word):
            return f"'{word.lstrip(alphabet.letters)[0]}' is not in the alphabet"
        if len(word) < self.shortest:
            return f"it has fewer than {self.shortest} letters"
        if len(word) > LONGEST_WORD:
            return f"it has more than {LONGEST_WORD} letters"
        if len(set(word)) > HONEYCOMB_SIZE:
            return f"it has {len(set(word))} different letters, and a honeycomb has {HONEYCOMB_SIZE}"
        return None


def is_pangram(word: str) -> bool:
    """Whether the word uses the whole of any honeycomb that it fits."""
    return len(set(word)) == HONEYCOMB_SIZE


NYT = Rules(
    "nyt",
    4,
    lambda length, pangram: (1 if length == 4 else length) + 7 * pangram,
    "CASE length WHEN 4 THEN 1 ELSE length END + 7 * is_pangram",
    "A four-letter word scores 1 point, a longer word 1 point a letter, and a pangram 7 more.",
)
MAGAZINE = Rules(
    "magazine",
    5,
    lambda length, pangram: 3 if pangram else 1,
    "1 + 2 * is_pangram",
    "A word scores 1 point, and a pangram 3.",
)
RULES = {rules.name: rules for rules in (NYT, MAGAZINE)}


def rules_named(name: str) -> Rules:
    if name not in RULES:
        raise UsageError(f"There are no rules called '{name}'. Choose from {', '.join(RULES)}.")
    return RULES[name]
