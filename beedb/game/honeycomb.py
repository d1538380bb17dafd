"""A honeycomb, and the ways that people write one."""

import unicodedata
from typing import NamedTuple

from beedb.errors import UsageError
from beedb.game.alphabet import HONEYCOMB_SIZE, Alphabet

_HOW = "Write the center and then the other six, as in 'c ahiort'."


class Honeycomb(NamedTuple):
    """Seven distinct letters in alphabet order, and the one that every answer must contain."""

    letters: str
    center: str

    def __str__(self) -> str:
        return f"{self.center} {self.outer}"

    @property
    def outer(self) -> str:
        return self.letters.replace(self.center, "")

    def admits(self, word: str) -> bool:
        """Whether the word has the center and no letter from outside."""
        return self.center in word and not word.strip(self.letters)


def parse_honeycomb(text: str, alphabet: Alphabet) -> Honeycomb:
    """Read `c ahiort`, `cahiort` (center first) or `ahiCort` (the only capital)."""
    parts = unicodedata.normalize("NFC", text).split()
    written = "".join(parts)
    letters = alphabet.parse_letters(written)
    if len(letters) != HONEYCOMB_SIZE:
        remedy = _HOW
        if (
            len(parts) == 2
            and len(set(letters)) == HONEYCOMB_SIZE
            and len(center := min(parts, key=len)) == 1
        ):
            # The tables show all seven letters beside the center, and people copy that.
            remedy = f"Did you mean '{Honeycomb(alphabet.in_order(letters), alphabet.normalise(center))}'?"
        raise UsageError(f"A honeycomb has seven letters, and '{text}' has {len(letters)}. {remedy}")
    for letter in letters:
        if letters.count(letter) > 1:
            raise UsageError(f"The letter '{letter}' is repeated in '{text}'. Give seven different letters.")
    if len(parts) > 1 and len(parts[0]) > 1:
        raise UsageError(f"'{text}' does not start with a single center letter. {_HOW}")
    capitals = [letter for letter in written if letter.isupper()]
    marked = len(parts) == 1 and len(capitals) == 1
    return Honeycomb(alphabet.in_order(letters), (alphabet.normalise(capitals[0]) if marked else letters)[0])


def submasks(mask: int) -> list[int]:
    """Every mask made of some of these bits, the empty one included."""
    found = [0]
    while mask:
        bit = mask & -mask
        found += [submask | bit for submask in found]
        mask ^= bit
    return found
