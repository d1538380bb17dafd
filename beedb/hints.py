"""The hints that players know: totals, a grid of first letter by length, and two-letter starts."""

from collections import Counter
from typing import NamedTuple

from beedb.alphabet import HONEYCOMB_SIZE
from beedb.puzzle import Puzzle


class Hints(NamedTuple):
    letters: str
    center: str
    score: int
    word_count: int
    pangram_count: int
    perfect_count: int
    is_bingo: bool
    grid: dict[str, dict[int, int]]  # first letter, then length, to the number of words
    pairs: dict[str, int]

    @property
    def lengths(self) -> range:
        """The grid's columns, from the shortest answer to the longest."""
        found = [length for row in self.grid.values() for length in row]
        return range(min(found), max(found) + 1) if found else range(0)


def hints_for(puzzle: Puzzle) -> Hints:
    grid: dict[str, Counter[int]] = {}
    for word in puzzle.words:
        grid.setdefault(word[0], Counter())[len(word)] += 1
    return Hints(
        *puzzle.honeycomb,
        score=puzzle.score,
        word_count=len(puzzle),
        pangram_count=len(puzzle.pangrams),
        perfect_count=sum(len(word) == HONEYCOMB_SIZE for word in puzzle.pangrams),
        is_bingo=len(grid) == HONEYCOMB_SIZE,
        grid={letter: dict(sorted(row.items())) for letter, row in grid.items()},
        pairs=dict(Counter(word[:2] for word in puzzle.words)),
    )


class Nudge(NamedTuple):
    prefix: str
    length: int


def nudge_for(puzzle: Puzzle) -> Nudge | None:
    """The start and length of a shortest answer, which is the gentlest one to give away."""
    word = min(puzzle.words, key=len, default=None)
    return Nudge(word[:2], len(word)) if word else None
