"""The hints that players know: totals, a grid of first letter by length, and two-letter starts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from beedb.game.alphabet import Alphabet
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Puzzle, totals_line

Cell = tuple[str, int]  # a first letter and a length


@dataclass(frozen=True)
class Hints:
    """A puzzle's totals, its grid of first letter by length, and its two-letter list."""

    letters: str
    center: str
    score: int
    word_count: int
    pangram_count: int
    perfect_count: int
    is_bingo: bool
    grid: dict[str, dict[int, int]]  # first letter, then length, to the number of words
    pairs: dict[str, int]
    alphabet: Alphabet = field(repr=False)

    @property
    def lengths(self) -> range:
        """The grid's columns, from the shortest answer to the longest."""
        found = [length for row in self.grid.values() for length in row]
        return range(min(found), max(found) + 1) if found else range(0)

    def _repr_html_(self) -> str:
        from beedb.game.notebook import card_html, table_html, text_html

        honeycomb = Honeycomb(self.letters, self.center)
        heading = f"{honeycomb}: {totals_line(self.word_count, self.score, self.pangram_count)}"
        columns, *rows = grid_cells(self.grid, self.alphabet, self.lengths)
        pairs = "<br>".join(text_html(" ".join(group)) for group in pair_groups(self.pairs, self.alphabet))
        return card_html(
            self.alphabet.upper(honeycomb.center + honeycomb.outer), heading, table_html(columns, rows), pairs
        )


def hints_for(puzzle: Puzzle) -> Hints:
    return hints_from(puzzle, cells_of(puzzle.words), pairs_of(puzzle.words))


def cells_of(words: Iterable[str]) -> Counter[Cell]:
    return Counter((word[0], len(word)) for word in words)


def pairs_of(words: Iterable[str]) -> Counter[str]:
    return Counter(word[:2] for word in words)


def hints_from(puzzle: Puzzle, cells: Mapping[Cell, int], pairs: Mapping[str, int]) -> Hints:
    grid, ordered_pairs = tables_of(cells, pairs, puzzle.alphabet)
    return Hints(
        *puzzle.honeycomb,
        score=puzzle.score,
        word_count=len(puzzle),
        pangram_count=len(puzzle.pangrams),
        perfect_count=sum(len(word) == puzzle.rules.size for word in puzzle.pangrams),
        is_bingo=len(grid) == puzzle.rules.size,
        grid=grid,
        pairs=ordered_pairs,
        alphabet=puzzle.alphabet,
    )


def tables_of(
    cells: Mapping[Cell, int], pairs: Mapping[str, int], alphabet: Alphabet
) -> tuple[dict[str, dict[int, int]], dict[str, int]]:
    """The grid and the two-letter list, in the alphabet's order."""
    grid: dict[str, dict[int, int]] = {}
    for letter, length in sorted(cells, key=lambda cell: (alphabet.sort_key(cell[0]), cell[1])):
        grid.setdefault(letter, {})[length] = cells[letter, length]
    return grid, {pair: pairs[pair] for pair in sorted(pairs, key=alphabet.sort_key)}


def grid_cells(
    grid: Mapping[str, Mapping[int, int]], alphabet: Alphabet, lengths: Sequence[int]
) -> list[list[str]]:
    """The grid with its headings, and its Σ row and column."""
    rows = {alphabet.upper(letter): [row.get(n, 0) for n in lengths] for letter, row in grid.items()}
    body = [*rows.items(), ("Σ", [sum(column) for column in zip(*rows.values(), strict=True)])]
    return [
        ["", *map(str, lengths), "Σ"],
        *([label, *(str(count or "-") for count in (*counts, sum(counts)))] for label, counts in body),
    ]


def pair_groups(pairs: Mapping[str, int], alphabet: Alphabet) -> Iterator[list[str]]:
    for _, group in groupby(pairs, lambda pair: pair[0]):
        yield [f"{alphabet.upper(pair)}-{pairs[pair]}" for pair in group]
