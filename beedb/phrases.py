"""Small helpers for the words that callers give and that messages show."""

from collections.abc import Collection
from itertools import islice
from typing import Any

from beedb.errors import UsageError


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


def as_list(words: Any) -> list[str]:
    """One word or several. A result that has a `word` stands for it, and a data frame for that column."""
    if not hasattr(words, "dtype"):  # a pandas column has its labels as attributes, and one may be "word"
        words = getattr(words, "word", words)
    texts = [words] if isinstance(words, str) else [getattr(word, "word", word) for word in words]
    if strange := [text for text in texts if not isinstance(text, str)]:
        raise UsageError(f"{shortened(repr(strange[0]))} is not a string. Give each word as one.")
    return texts
