"""Finding the guesses in what a player typed or pasted."""

import re


def split_guesses(text: str) -> list[str]:
    return re.sub("[,;]", " ", re.sub(r"(?m)^[ \t]*#.*$", "", text)).split()
