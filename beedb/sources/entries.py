"""What every format's reader hands on: the entries as written, before any is judged to be a word."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from beedb.sources import limits

_WORD = re.compile(r"""["'“‘]?[^\W\d_][^\s\d/@,;|]*""")
_NUMBER = re.compile(r"[-+(#$€£]?\d[\d.,:/'eE+\- \u00a0\u202f]*[%)]?")


class Entries(NamedTuple):
    format: str
    batches: Iterable[list[str]]
    notes: tuple[str, ...] = ()
    encoding: str = ""


def batched(entries: Iterable[str]) -> Iterator[list[str]]:
    rest = iter(entries)
    while batch := list(islice(rest, limits.BATCH)):
        yield batch


def looks_like_word(text: str) -> bool:
    """A loose test, in any alphabet, for telling where in a file the words are."""
    return _WORD.fullmatch(text.strip()) is not None


def looks_like_number(text: str) -> bool:
    return _NUMBER.fullmatch(text.strip()) is not None


def case_of(text: str) -> str:
    return "upper" if text.isupper() else "lower" if text == text.lower() else "mixed"


def mostly(verdicts: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than this share of the verdicts is true. No verdicts make no majority."""
    counted = [bool(verdict) for verdict in verdicts]
    return sum(counted) > share * len(counted)
