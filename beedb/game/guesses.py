"""Finding the guesses in what a player typed or pasted."""

import re
from collections.abc import Callable

from beedb.game.honeycomb import Honeycomb
from beedb.game.rules import Rules

_AROUND = "\"'“”‘’«».,;:!?()[]*•-–— \t"
_FOUND = r"(?i)you(?: have|'ve|’ve) found (\d+) words?"


def bare_guess(text: str) -> str:
    """Without the quotes and stops around it."""
    return text.strip().strip(_AROUND) or text.strip()


def misfit(word: str, honeycomb: Honeycomb, rules: Rules) -> str | None:
    """Why a normalised guess is refused whatever the word list, if it is."""
    if len(word) < rules.shortest:
        return "Too short"
    if not set(word) <= set(honeycomb.letters):
        return "Bad letters"
    return None if honeycomb.center in word else "Missing center letter"


def guesses_among_prose(text: str, fits: Callable[[str], bool]) -> list[str]:
    """The guesses amid an article: lines of mostly fitting words, and lone words beside them."""
    if re.search(_FOUND, text):
        return split_guesses(text)
    found = []
    for paragraph in re.split(r"\n\s*\n", text):
        lines = [split_guesses(line.rpartition(":")[2]) for line in paragraph.splitlines()]
        fitting = [words for words in lines if sum(map(fits, words)) * 2 > len(words)]
        found += [
            word for words in lines if words in fitting or (fitting and len(words) == 1) for word in words
        ]
    return found


def split_guesses(text: str) -> list[str]:
    text = re.sub(r"(?mi)^[ \t]*#.*$|\(pangram\)", "", text)
    if headings := list(re.finditer(_FOUND, text)):
        return _from_the_game(text[headings[-1].end() :], int(headings[-1][1]))
    return _words(text)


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
