"""Small helpers for the words that callers give and that messages show."""

from collections.abc import Collection, Iterable
from itertools import islice
from typing import Any


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `2,048 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def shortened(text: str, most: int = 40) -> str:
    """Someone's text, cut to a length that fits in a message."""
    return text if len(text) <= most else text[: most - 1] + "…"


def listed(items: Collection[str], most: int = 5) -> str:
    """`able, acid and 12 more`."""
    shown = ", ".join(shortened(item) for item in islice(items, most))
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def as_list(words: Iterable[Any]) -> list[str]:
    """A lone string is one item, and not a list of its letters. A result that has a `word` stands for it."""
    if isinstance(getattr(words, "word", words), str):
        words = [words]
    return [getattr(word, "word", word) for word in words]
