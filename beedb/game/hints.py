"""The hints that players know: totals, a grid of first letter by length, and two-letter starts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from beedb.game.alphabet import Alphabet
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Puzzle, totals_line

Cell = tuple[str, int]  # a first letter and a length
Grid = Mapping[str, Mapping[int, int]]


@dataclass(frozen=True)
class Hints:
    """A puzzle's totals, its grid of first letter by length, and its two-letter list.

    Its `str` is the grid as plain text, which lines up in a font of fixed width.
    """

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
        return _lengths_of(self.grid)

    def __str__(self) -> str:
        return "\n".join(grid_lines(self.grid, self.alphabet))

    def _repr_html_(self) -> str:
        from beedb.game.notebook import card_html, table_html, text_html

        honeycomb = Honeycomb(self.letters, self.center)
        heading = f"{honeycomb}: {totals_line(self.word_count, self.score, self.pangram_count)}"
        columns, *rows = grid_cells(self.grid, self.alphabet, self.lengths)
        pairs = "<br>".join(text_html(" ".join(group)) for group in pair_groups(self.pairs, self.alphabet))
        return card_html(honeycomb.face(self.alphabet), heading, table_html(columns, rows), pairs)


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


def grid_cells(grid: Grid, alphabet: Alphabet, lengths: Sequence[int]) -> list[list[str]]:
    """The grid with its headings, and its Σ row and column."""
    rows = {alphabet.upper(letter): [row.get(n, 0) for n in lengths] for letter, row in grid.items()}
    totals = [sum(column) for column in zip(*rows.values(), strict=True)]
    cells = [["", *map(str, lengths), "Σ"]]
    for label, counts in [*rows.items(), ("Σ", totals)]:
        cells.append([label, *(str(count or "-") for count in (*counts, sum(counts)))])
    return cells


def grid_lines(grid: Grid, alphabet: Alphabet, room: int | None = None) -> list[str]:
    """The grid as plain text. Its columns stand closer if they would not fit in `room` characters."""
    if not grid:
        return []
    rows = grid_cells(grid, alphabet, _lengths_of(grid))
    sizes = [max(2, *map(len, column)) for column in zip(*rows, strict=True)]
    gap = "  "
    if room is not None and sum(sizes) + len(gap) * len(sizes) > room:
        gap = " "
    lines = []
    for letter, *cells in rows:
        label = f"{letter}:" if letter else "  "
        aligned = [cell.rjust(size) for cell, size in zip(cells, sizes[1:], strict=True)]
        lines.append(gap.join([label, *aligned]))
    return lines


def _lengths_of(grid: Grid) -> range:
    lengths = [length for row in grid.values() for length in row]
    if not lengths:
        return range(0)
    return range(min(lengths), max(lengths) + 1)


def pair_groups(pairs: Mapping[str, int], alphabet: Alphabet) -> Iterator[list[str]]:
    """The two-letter list, as a group for each first letter: `["HA-2", "HI-1"]`."""
    for _, group in groupby(pairs, lambda pair: pair[0]):
        yield [f"{alphabet.upper(pair)}-{pairs[pair]}" for pair in group]
