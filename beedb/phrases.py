"""Small helpers for the words that callers give and that messages show."""

from collections.abc import Collection, Iterable
from itertools import islice
from typing import Any

from beedb.errors import SourceError, UsageError


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: `1 word`, `2,048 words`."""
    if number != 1:
        noun = plural or noun + "s"
    return f"{number:,} {noun}"


def shortened(text: str, most: int = 40) -> str:
    """Someone's text, cut to a length that fits in a message."""
    return text if len(text) <= most else text[: most - 1] + "…"


def listed(items: Collection[str], most: int = 5) -> str:
    """The first few items, and a count of the rest: `able, acid and 12 more`."""
    shown = ", ".join(shortened(item) for item in islice(items, most))
    if len(items) > most:
        shown += f" and {len(items) - most:,} more"
    return shown


def as_list(words: Any) -> list[str]:
    """One word or several, as a list. A result or a data frame stands for its `word`."""
    if not hasattr(words, "dtype"):  # a pandas column has its labels as attributes, and one may be "word"
        words = getattr(words, "word", words)
    if isinstance(words, str):
        return [words]
    texts = [getattr(word, "word", word) for word in words]
    if strange := [text for text in texts if not isinstance(text, str)]:
        raise UsageError(f"{shortened(repr(strange[0]))} is not a string. Give each word as one.")
    return texts


def unknown(kind: str, name: str, known: Iterable[str], remedy: str) -> SourceError:
    """The error for a name in a file that is none of the known ones."""
    from difflib import get_close_matches

    guess = "".join(f"Did you mean '{match}'?" for match in get_close_matches(name, known, 1))
    return SourceError(f"the {kind} '{name}' is not known. {guess or remedy}")
