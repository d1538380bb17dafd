"""What every reader hands on: the entries as written, and an account of all that it passed over."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from beedb.phrases import counted, shortened
from beedb.sources import limits
from beedb.sources.options import ReadOptions

_QUOTED = 5

Numbered = tuple[int, str]  # a text, after the number of its line
Batch = tuple[Sequence[int], list[str]]  # texts, after the numbers of their lines


class Entries(NamedTuple):
    format: str
    batches: Iterable[Batch]
    encoding: str = "utf-8"


@dataclass
class Reading:
    """The reading of one source: what is known of it, and what was passed over."""

    options: ReadOptions
    is_playable: Callable[[str], bool]
    joins_hyphens: bool = False
    language: str = ""  # the database's
    is_word_list: bool = True  # in any other file, a word needs something beside it
    takes_options: bool = True  # whether the user can give it more options than its encoding
    key_role: Sequence[str] = ()  # headings, of which a header must have one
    other_column: str | None = None  # that the user has named, beside that of the words
    may_have_labels: bool = True  # such as `Note:`, which a definition list has not
    unit: str = "line"
    remarks: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    quotes: dict[str, list[str]] = field(default_factory=dict)

    def quote(self, number: int, text: str) -> str:
        return f"{self.unit} {number:,}: {shortened(text)}" if number else shortened(text)

    def advice(self, with_options: str, by_hand: str) -> str:
        return with_options if self.takes_options else by_hand

    def pass_over(self, kind: str, number: int, text: str) -> None:
        """Count and quote a line. A kind is a noun and, after a bar, any words to go before its count."""
        self.counts[kind] += 1
        if text.strip() and self.counts[kind] <= _QUOTED:
            self.quotes.setdefault(kind, []).append(self.quote(number, text.strip()))

    def losses(self) -> str:
        """What became of the entries, for the error of a file that gives none."""
        return "".join(
            f", and beedb {note}" for note in self.notes() if re.match(r"passed over \S+ entr", note)
        )

    def notes(self) -> Iterator[str]:
        for kind, count in (+self.counts).items():
            noun, _, lead = kind.partition("|")
            plural = re.sub(r"(?= with| marked|$)", "s", noun, count=1).replace("entrys", "entries")
            note = f"passed over {lead}{counted(count, noun, plural)}"
            if quotes := self.quotes.get(kind):
                if count > len(quotes):
                    quotes = [*quotes, "…"]
                note += f" ({'; '.join(quotes)})"
            yield note
        yield from self.remarks


def batched(entries: Iterable[Numbered]) -> Iterator[Batch]:
    rest = iter(entries)
    while batch := list(islice(rest, limits.BATCH)):
        yield [number for number, _ in batch], [text for _, text in batch]


def numbered(batches: Iterable[Batch]) -> Iterator[Numbered]:
    return (entry for numbers, texts in batches for entry in zip(numbers, texts, strict=True))
