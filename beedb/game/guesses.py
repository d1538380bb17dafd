"""Finding the guesses in what a player typed or pasted."""

import re

from beedb.errors import SourceError
from beedb.game.alphabet import BRITISH, Alphabet
from beedb.game.honeycomb import Honeycomb
from beedb.game.rules import Rules
from beedb.phrases import shortened

_AROUND = "\"'“”‘’«».,;:!?()[]*•-–— \t"
FOUND = r"you(?: have|'ve|’ve) found (\d+) words?"


def bare_guess(text: str) -> str:
    """Without the quotes and stops around it."""
    return text.strip().strip(_AROUND) or text.strip()


def misfit(word: str, honeycomb: Honeycomb, rules: Rules, alphabet: Alphabet) -> str | None:
    """Why a normalised guess is refused whatever the word list, if it is."""
    if len(word) < rules.shortest:
        return "Too short"
    if not set(word) <= set(honeycomb.letters):
        return "Bad letters"
    if honeycomb.center not in word:
        return "Missing centre letter" if alphabet == BRITISH else "Missing center letter"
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
    """Bullets and the numbers of a list are no guesses."""
    return [
        bare_guess(token)
        for token in re.sub("[,;]", " ", text).split()
        if token.strip(_AROUND + "0123456789")
    ]


def _from_the_game(text: str, count: int) -> list[str]:
    """The page says how many words follow its heading. What else it has, such as buttons, is capitalised."""
    found: dict[str, str] = {}
    for line in text.splitlines():
        for word in _words(line) if len(found) < count or line.islower() else ():
            found.setdefault(word.lower(), word)
    return list(found.values())
