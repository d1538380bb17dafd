"""A honeycomb, the ways that people write one, what makes it valid, and its shape."""

import math
import unicodedata
from functools import cache
from typing import NamedTuple

from beedb.errors import UsageError
from beedb.game.alphabet import Alphabet
from beedb.game.rules import SIZE_NAMES, USUAL_SIZE
from beedb.terms import call


class Honeycomb(NamedTuple):
    """Distinct letters in alphabet order, and the one that every answer must contain."""

    letters: str
    center: str

    def __str__(self) -> str:
        return f"{self.center} {self.outer}"

    @property
    def outer(self) -> str:
        return self.letters.replace(self.center, "")

    def face(self, alphabet: Alphabet) -> str:
        return alphabet.upper(self.center + self.outer)

    def admits(self, word: str) -> bool:
        """Whether the word has the center and no letter from outside."""
        return self.center in word and not word.strip(self.letters)


def parse_honeycomb(text: str, alphabet: Alphabet, size: int = USUAL_SIZE) -> Honeycomb:
    """Read `c ahiort`, `cahiort` (center first) or `ahiCort` (the only capital)."""
    how = f"Write the center and then the others, as in 'c {'ahiortne'[: size - 1]}'."
    parts = unicodedata.normalize("NFC", text).split()
    written = "".join(parts)
    letters = alphabet.parse_letters(written)
    if len(letters) != size:
        remedy = how
        center = min(parts, key=len, default="")
        if len(parts) == 2 and len(center) == 1 and len(set(letters)) == size:
            # The tables show all the letters beside the center, and people copy that.
            remedy = f"Did you mean '{Honeycomb(alphabet.in_order(letters), alphabet.normalise(center))}'?"
        raise UsageError(
            f"A honeycomb has {SIZE_NAMES[size]} letters, and '{text}' has {len(letters)}. {remedy}"
        )
    for letter in letters:
        if letters.count(letter) > 1:
            raise UsageError(
                f"The letter '{letter}' is repeated in '{text}'. Give {SIZE_NAMES[size]} different letters."
            )
    if len(parts) > 1 and len(parts[0]) > 1:
        raise UsageError(f"'{text}' does not start with a single center letter. {how}")
    capitals = [letter for letter in written if letter.isupper()]
    center = letters[0]
    if len(parts) == 1 and len(capitals) == 1:
        center = alphabet.normalise(capitals[0])[0]
    return Honeycomb(alphabet.in_order(letters), center)


def submasks(mask: int) -> list[int]:
    """Every mask made of some of these bits, the empty one included."""
    found = [0]
    while mask:
        bit = mask & -mask
        found += [submask | bit for submask in found]
        mask ^= bit
    return found


def with_article(letter: str) -> str:
    """A letter after its article: `an S`, `a Q`."""
    article = "an" if letter in "aefhilmnorsx" else "a"
    return f"{article} {letter.upper()}"


def how_to_lift_ban() -> str:
    return f"To allow that letter, run {call('precompute', allow_s=True)}"


def why_not_valid(letters: str, banned: str, has_pangram: bool) -> str | None:
    """The reason that no valid honeycomb has these letters, or None if one does."""
    if found := [letter for letter in banned if letter in letters]:
        return f"it has {with_article(found[0])}, which the rules ban. {how_to_lift_ban()}"
    if not has_pangram:
        return "no pangram contains all of its letters"
    return None


class Flower(NamedTuple):
    """Cells of radius 50, in a square that reaches `half` from the center's middle."""

    corners: str  # of a cell, as SVG points
    places: list[tuple[float, float]]  # the center's first
    half: float


@cache
def flower(petals: int) -> Flower:
    """The shape of a honeycomb. Six hexagons tile round a seventh. Any other number are discs on a ring."""
    if petals == 6:
        sides, margin = 6, 47
        reach = 50 * math.sqrt(3) + 7
    else:
        sides, margin = 48, 53
        reach = 107 * max(1, 0.5 / math.sin(math.pi / petals))
    turns = [math.tau * side / sides for side in range(sides)]
    corners = " ".join(f"{50 * math.cos(turn):.1f},{50 * math.sin(turn):.1f}" for turn in turns)
    turns = [math.tau * petal / petals for petal in range(petals)]
    ring = [(round(reach * math.sin(turn), 1), round(-reach * math.cos(turn), 1)) for turn in turns]
    return Flower(corners, [(0, 0), *ring], round(reach + margin))
