"""The grid, the two-letter list and nudges."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from beedb.game.alphabet import Alphabet
from beedb.game.hints import Hints
from beedb.game.honeycomb import Honeycomb
from beedb.render.puzzle import letters_line
from beedb.render.style import bold, dim, flowed, padded

if TYPE_CHECKING:
    from beedb.game.nudges import Nudge


def summary_line(hints: Hints) -> str:
    line = f"WORDS: {hints.word_count}, POINTS: {hints.score}, PANGRAMS: {hints.pangram_count}"
    return (
        line
        + (f" ({hints.perfect_count} Perfect)" if hints.perfect_count else "")
        + ", BINGO" * hints.is_bingo
    )


def grid_cells(hints: Hints, alphabet: Alphabet, lengths: Sequence[int]) -> list[list[str]]:
    """The grid with its headings, and its Σ row and column."""
    rows = {alphabet.upper(letter): [row.get(n, 0) for n in lengths] for letter, row in hints.grid.items()}
    body = [*rows.items(), ("Σ", [sum(column) for column in zip(*rows.values(), strict=True)])]
    return [
        ["", *map(str, lengths), "Σ"],
        *([label, *(str(count or "-") for count in (*counts, sum(counts)))] for label, counts in body),
    ]


def pair_groups(hints: Hints, alphabet: Alphabet) -> Iterator[list[str]]:
    for _, pairs in groupby(hints.pairs, lambda pair: pair[0]):
        yield [f"{alphabet.upper(pair)}-{hints.pairs[pair]}" for pair in pairs]


def hints_lines(hints: Hints, alphabet: Alphabet, size: int = 1000) -> Iterator[str]:
    yield letters_line(Honeycomb(hints.letters, hints.center), alphabet)
    yield ""
    yield from flowed(summary_line(hints).replace(", ", ",\n").split("\n"), size)
    if not hints.word_count:
        return
    yield ""
    header, *body = grid_cells(hints, alphabet, hints.lengths)
    sizes = [max(2, *map(len, column)) for column in zip(header, *body, strict=True)]
    gap = "  " if sum(sizes) + 2 * len(sizes) <= size else " "
    for row in (header, *body):
        label = row[0] and row[0] + ":"
        cells = [
            padded(dim(c) if c == "-" else c, n, right=True) for c, n in zip(row[1:], sizes[1:], strict=True)
        ]
        line = gap.join([padded(label, 2), *cells])
        yield bold(line) if row is header else line
    yield from ("", "Two-letter list:")
    for group in pair_groups(hints, alphabet):
        yield from flowed(group, size)


def nudge_line(nudge: "Nudge | None", alphabet: Alphabet) -> str:
    if nudge is None:
        return "There is no word left to find."
    return f"Try a word of {nudge.length} letters that starts with {alphabet.upper(nudge.prefix)}."
