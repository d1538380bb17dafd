"""A honeycomb and its answers, as people read them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from beedb.game.alphabet import Alphabet
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Defined, Puzzle
from beedb.render.style import escaped, flowed, gold, padded, width

_HEXAGONS = r"""
     ___
 ___/{1}\___
/{2}\___/{3}\
\___/{0}\___/
/{4}\___/{5}\
\___/{6}\___/
    \___/"""
# By the number of letters round the center.
_DRAWINGS = {
    4: "\n     {1}\n\n{2}  {0}  {3}\n\n     {4}",
    5: "\n     {1}\n{2}       {3}\n     {0}\n\n  {4}   {5}",
    6: _HEXAGONS,
    7: "\n     {1}\n {2}     {3}\n     {0}\n{4}       {5}\n   {6} {7}",
    8: "\n     {1}\n {2}     {3}\n{4}  {0}  {5}\n {6}     {7}\n     {8}",
}


def drawing(center: str, outer: Iterable[str], alphabet: Alphabet) -> list[str]:
    """The lines of a honeycomb. Brackets mark the center where colour cannot."""
    cells = [padded(" " + alphabet.upper(letter), 3) for letter in outer]
    middle = gold(f"[{alphabet.upper(center)}]")
    drawn = _DRAWINGS[len(cells)].format(middle, *cells)
    return drawn.removeprefix("\n").split("\n")


def letters_line(honeycomb: Honeycomb, alphabet: Alphabet) -> str:
    return " ".join([gold(alphabet.upper(honeycomb.center)), *alphabet.upper(honeycomb.outer)])


def answer_cells(puzzle: Puzzle) -> list[str]:
    """Words with their scores, all of one width. A star marks a pangram."""
    answers = [answer._replace(word=puzzle.spelled(answer.word)) for answer in puzzle]
    longest = max((width(answer.word) for answer in answers), default=0)
    digits = max((len(str(answer.score)) for answer in answers), default=0)
    cells: list[str] = []
    for word, _, score, is_pangram in answers:
        cell = f"{padded(escaped(word), longest)} {score:>{digits}}"
        if is_pangram:
            cells.append(gold(cell + " *"))
        else:
            cells.append(cell + "  ")
    return cells


def defined_lines(entries: Sequence[tuple[str, str]], size: int, indent: str = "") -> Iterator[str]:
    """Each label with its definition beside it, wrapped to the size."""
    longest = max((width(label) for label, _ in entries), default=0)
    for label, definition in entries:
        lines = flowed(escaped(definition).split(), max(20, size - longest - len(indent) - 2))
        for start, line in zip_longest([label], lines, fillvalue=""):
            yield f"{indent}{padded(start, longest)}  {line}".rstrip()


def meaning_lines(puzzle: Puzzle, defined: Defined, size: int) -> Iterator[str]:
    """Each answer with what it means."""
    meanings = {word: text for word, (_, text) in defined.items()}
    entries = [(escaped(puzzle.spelled(word)), meanings.get(word, "")) for word in puzzle.words]
    return defined_lines(entries, size, "  ")


def answer_columns(puzzle: Puzzle, size: int) -> Iterator[str]:
    """The lines of a list of answers, which runs down as many columns as fit."""
    cells = answer_cells(puzzle)
    if not cells:
        return
    across = max(1, (size + 2) // (width(cells[0]) + 2))
    down = max(math.ceil(len(cells) / across), min(len(cells), 8))
    for row in range(down):
        yield "  ".join(cells[row::down]).rstrip()
