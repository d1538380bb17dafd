"""Finding the guesses in what a player typed or pasted."""

import re

_AROUND = "\"'“”‘’«».,;:!?()[]*•-–— \t"
_FOUND = r"(?i)you(?: have|'ve|’ve) found (\d+) words?"


def bare_guess(text: str) -> str:
    """Without the quotes and stops around it."""
    return text.strip().strip(_AROUND) or text.strip()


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
