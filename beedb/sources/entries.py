"""What every format's reader hands on: the entries as written, and an account of all that it passed over."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from beedb.phrases import counted, shortened
from beedb.sources import limits
from beedb.sources.options import ReadOptions

# It may be followed by other ways to write it, as in armor/armour.
WORD = r"""["'“‘]?[^\W\d_][^\s\d/@,;|:=]*(?:(?<=\w\w)/[^\W\d_][^\s\d/@,;|:=]+)*"""
# Learners' lists number the words that are spelled alike: bass1 and bass2.
SENSE = r"(?<=[^\W\d_]{3})[1-9]"
_WORD = re.compile(WORD + "[:=]?")
_NUMBER = re.compile(r"[-+(#$€£]?\d[\d.,:/'eE+\- \u00a0\u202f]*[%)]?")
_QUOTED = 5

Numbered = tuple[int, str]  # a text, after the number of its line
Batch = tuple[Sequence[int], list[str]]  # texts, after the numbers of their lines


class Entries(NamedTuple):
    format: str
    batches: Iterable[Batch]
    encoding: str = "utf-8"


class Reading:
    """The reading of one source: what the user said of it, and what was passed over."""

    def __init__(
        self, options: ReadOptions, is_playable: Callable[[str], bool], joins_hyphens: bool = False
    ) -> None:
        self.options = options
        self.is_playable = is_playable
        self.joins_hyphens = joins_hyphens
        self.unit = "line"
        self.remarks: list[str] = []
        self.counts: Counter[str] = Counter()
        self.quotes: dict[str, list[str]] = {}

    def quote(self, number: int, text: str) -> str:
        return f"{self.unit} {number:,}: {shortened(text)}" if number else shortened(text)

    def pass_over(self, kind: str, number: int, text: str) -> None:
        self.counts[kind] += 1
        if text.strip() and self.counts[kind] <= _QUOTED:
            self.quotes.setdefault(kind, []).append(self.quote(number, text.strip()))

    def notes(self) -> Iterator[str]:
        for kind, count in (+self.counts).items():
            note = f"passed over {_counted(kind, count)}"
            if quotes := self.quotes.get(kind):
                note += f" ({'; '.join(quotes)}{'; …' if count > len(quotes) else ''})"
            yield note
        yield from self.remarks


def _counted(kind: str, count: int) -> str:
    """A kind is its noun and, after a bar, any words that come before the number."""
    noun, _, lead = kind.partition("|")
    return lead + counted(
        count,
        noun,
        re.sub(r"^row\b", "rows", noun).replace("entry", "entries") if re.match("entry|row", noun) else "",
    )


def batched(entries: Iterable[Numbered]) -> Iterator[Batch]:
    rest = iter(entries)
    while batch := list(islice(rest, limits.BATCH)):
        yield [number for number, _ in batch], [text for _, text in batch]


def numbered(batches: Iterable[Batch]) -> Iterator[Numbered]:
    return (entry for numbers, texts in batches for entry in zip(numbers, texts, strict=True))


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
