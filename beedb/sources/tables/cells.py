"""A row of cells, and loose tests of what a cell holds."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

# It may be followed by other ways to write it, as in armor/armour.
WORD = r"""["'“‘]?[^\W\d_][^\s\d/@,;|:=]*(?:(?<=\w\w)/[^\W\d_][^\s\d/@,;|:=]+)*"""
# Learners' lists number the words that are spelled alike: bass1 and bass2.
SENSE = r"(?<=[^\W\d_]{3})[1-9]"
STOPS = (".", "!", "?")
_WORD = re.compile(WORD + "[:=]?")
_NUMBER = re.compile(r"[-+(#$€£.]?\d[\d.,:/'’eE+\- \u00a0\u202f]*[%)]?")


class Row(NamedTuple):
    number: int  # of the line that it starts on
    cells: list[str]
    typed: str = ""  # the line as it stands, if commas or semicolons part it

    def at(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def looks_like_word(text: str) -> bool:
    """Whether it could be one word, in any alphabet."""
    return _WORD.fullmatch(text.strip()) is not None


def looks_like_number(text: str) -> bool:
    return _NUMBER.fullmatch(text.strip()) is not None


def case_of(text: str) -> str:
    if text.isupper():
        return "upper"
    return "lower" if text == text.lower() else "mixed"


def mostly(verdicts: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than this share of the verdicts is true. No verdicts make no majority."""
    counted = [bool(verdict) for verdict in verdicts]
    return sum(counted) > share * len(counted)


def joined(texts: Iterable[str]) -> str:
    """Several texts as one cell, with a semicolon after each that has no full stop."""
    *firsts, last = list(filter(None, texts)) or [""]
    return "".join(text + (" " if text.endswith(STOPS) else "; ") for text in firsts) + last


def columns_of(rows: Sequence[Row]) -> list[list[str]]:
    """The filled cells of each column."""
    size = max((len(row.cells) for row in rows), default=0)
    return [[cell for row in rows if (cell := row.at(place))] for place in range(size)]


def word_columns(rows: Sequence[Row], is_word: Callable[[str], bool] = looks_like_word) -> list[int]:
    """The places of the columns that mostly hold words."""
    columns = columns_of(rows)
    wordy = [place for place, cells in enumerate(columns) if mostly(map(is_word, cells), 0.49)]
    # Parts of speech and categories repeat, and words do not.
    return [place for place in wordy if len(set(columns[place])) * 2 > len(columns[place])] or wordy
