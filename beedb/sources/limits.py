"""Bounds far above any real file, so that one without end is refused and not waited for."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from beedb.errors import SourceError

MIB = 1 << 20

MOST_BYTES = 512 * MIB  # after unpacking
MOST_ENTRIES = 50_000_000
# These files are held in memory whole.
MOST_FREQUENCIES = 5_000_000
MOST_ROWS = 1_000_000  # of a glossary, of edits, or of words to feature
MOST_PUZZLES = 100_000
MOST_FOUND = 10_000  # words in one game
LONGEST_LINE = MIB
LONGEST_DEFINITION = 100_000  # characters, over any number of lines
LARGEST_PASTE = 16 * MIB  # of guesses, a hints page, saved games or a query
LARGEST_MARKDOWN = 8 * MIB
DEEPEST_JSON = 32
MOST_JSON_PARTS = 3_000_000  # in one value that is read whole

# Real lists shrink about tenfold at best. Past the first few megabytes, far more than that is a bomb.
GREATEST_RATIO = 200
RATIO_APPLIES_FROM = 16 * MIB

CHUNK_BYTES = 1 << 18
BATCH = 1 << 15  # entries sifted at once
SAMPLE = 1000  # lines or rows from which a layout is decided

_Row = TypeVar("_Row", bound=tuple[Any, ...])


def check_count(count: int, most: int, latest: Iterable[object]) -> None:
    """Refuse a file that has too many entries or, much sooner, one whose latest are the same few."""
    if count > most:
        raise SourceError(f"it has more than {most:,} entries, far more than any real list. Check it.")
    sample = list(map(str, islice(latest, SAMPLE))) if count > most // 25 else []
    if len(set(sample)) * 100 < len(sample):
        raise SourceError("it repeats the same few lines over and over, as no real list does. Check it.")


def bounded(rows: Iterable[_Row], most: int) -> Iterator[_Row]:
    """The rows, checked as they pass. Each starts with its line's number."""
    rest, count = iter(rows), 0
    while batch := list(islice(rest, SAMPLE)):
        count += len(batch)
        check_count(count, most, (row[1:] for row in batch))
        yield from batch
