"""Honeycombs, answers and hints, as people read them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from beedb.alphabet import Alphabet
from beedb.hints import Hints, Nudge
from beedb.honeycomb import Honeycomb
from beedb.phrases import counted
from beedb.puzzle import Answer, Puzzle
from beedb.read.honeycombs import Totals
from beedb.render.rows import table_lines
from beedb.render.style import Styled, bold, dim, escaped, flowed, gold, padded, width

_DRAWING = r"""
     ___
 ___/{1}\___
/{2}\___/{3}\
\___/{0}\___/
/{4}\___/{5}\
\___/{6}\___/
    \___/"""


def drawing(center: str, outer: Iterable[str], alphabet: Alphabet) -> list[str]:
    """Brackets mark the center where colour cannot."""
    cells = (padded(" " + alphabet.upper(letter), 3) for letter in outer)
    return _DRAWING.format(gold(f"[{alphabet.upper(center)}]"), *cells).split("\n")[1:]


def letters_line(honeycomb: Honeycomb, alphabet: Alphabet) -> str:
    return " ".join([gold(alphabet.upper(honeycomb.center)), *alphabet.upper(honeycomb.outer)])


def totals_line(word_count: int, score: int, pangram_count: int) -> str:
    return f"{counted(word_count, 'word')}, {counted(score, 'point')}, {counted(pangram_count, 'pangram')}"


def puzzle_totals_line(puzzle: Puzzle) -> str:
    return totals_line(len(puzzle), puzzle.score, len(puzzle.pangrams))


def totals_table(rows: Sequence[Totals], pangrams: Sequence[str] | None = None) -> Iterator[str]:
    columns = ["letters", "center", "score", "words", "pangrams", "perfect", "bingo", "such as"]
    cells = [
        (
            Styled(escaped(row.letters).replace(row.center, gold(row.center))),
            *row[1:6],
            "yes" if row.is_bingo else "",
            *(pangrams[number : number + 1] if pangrams is not None else ()),
        )
        for number, row in enumerate(rows)
    ]
    return table_lines(columns if pangrams is not None else columns[:-1], cells)


def answer_columns(answers: Sequence[Answer], size: int) -> Iterator[str]:
    """Words with their scores, down as many columns as fit. A star marks a pangram."""
    if not answers:
        return
    longest = max(width(answer.word) for answer in answers)
    digits = max(len(str(answer.score)) for answer in answers)
    cells = []
    for word, _, score, is_pangram in answers:
        cell = f"{padded(escaped(word), longest)} {score:>{digits}}"
        cells.append(gold(cell + " *") if is_pangram else cell + "  ")
    across = max(1, (size + 2) // (width(cells[0]) + 2))
    down = max(-(-len(cells) // across), min(len(cells), 8))
    for row in range(down):
        yield "  ".join(cells[row::down]).rstrip()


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


def nudge_line(nudge: Nudge | None, puzzle: Puzzle) -> str:
    if nudge is None:
        return "There is no word left to find."
    return f"Try a word of {nudge.length} letters that starts with {puzzle.alphabet.upper(nudge.prefix)}."
