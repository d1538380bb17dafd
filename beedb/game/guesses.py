"""Finding the guesses in what a player typed or pasted."""

import re

from beedb.errors import SourceError
from beedb.game.alphabet import BRITISH, Alphabet
from beedb.game.honeycomb import Honeycomb
from beedb.game.rules import Rules
from beedb.phrases import shortened

_AROUND = "\"'“”‘’«».,;:!?¡¿()[]*•-–— \t"
FOUND = r"you(?: have|'ve|’ve) found (\d+) words?"


def bare_guess(text: str) -> str:
    """A guess without the quotes and stops around it."""
    return text.strip().strip(_AROUND) or text.strip()


def misfit(word: str, honeycomb: Honeycomb, rules: Rules, alphabet: Alphabet) -> str | None:
    """Why a normalised guess is refused whatever the word list, if it is."""
    if len(word) < rules.shortest:
        return "Too short"
    if not set(word) <= set(honeycomb.letters):
        return "Bad letters"
    if honeycomb.center not in word:
        center = "centre" if alphabet == BRITISH else "center"
        return f"Missing {center} letter"
    return None


def split_guesses(text: str) -> list[str]:
    text = re.sub(r"(?mi)^[ \t]*#.*$|\(pangram\)", "", text)
    if headings := list(re.finditer(FOUND, text, re.I)):
        return _from_the_game(text[headings[-1].end() :], promised_count(headings[-1]))
    return _words(text)


def promised_count(heading: re.Match[str]) -> int:
    if len(heading[1]) > 6:
        raise SourceError(
            f"'{shortened(heading[0])}' is more words than any puzzle has. Copy your words again."
        )
    return int(heading[1])


def _words(text: str) -> list[str]:
    """The guesses in a text. Bullets and the numbers of a list are left out."""
    return [
        bare_guess(token)
        for token in re.sub("[,;]", " ", text).split()
        if token.strip(_AROUND + "0123456789")
    ]


def _from_the_game(text: str, count: int) -> list[str]:
    """The words that follow the game's heading, which says that there are `count` of them."""
    found: dict[str, str] = {}
    for line in text.splitlines():
        # Whatever else the page has, such as buttons, is capitalised.
        if len(found) < count or line.islower():
            for word in _words(line):
                found.setdefault(word.lower(), word)
    return list(found.values())
