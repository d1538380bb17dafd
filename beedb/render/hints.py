"""The grid, the two-letter list, nudges and clues."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from beedb.game.alphabet import Alphabet
from beedb.game.hints import Hints, grid_cells, pair_groups
from beedb.game.honeycomb import Honeycomb
from beedb.render.puzzle import letters_line
from beedb.render.rows import json_text
from beedb.render.style import bold, dim, escaped, flowed, padded

if TYPE_CHECKING:
    from beedb.game.clues import Clue
    from beedb.game.nudges import Nudge

Grid = Mapping[str, Mapping[int, int]]
_NONE_LEFT = "There is no word left to find."
_FORMS = {"past": "in the past", "plural": "more than one", "other": "another form of the word"}


def summary_line(hints: Hints) -> str:
    line = f"WORDS: {hints.word_count}, POINTS: {hints.score}, PANGRAMS: {hints.pangram_count}"
    if hints.perfect_count:
        line += f" ({hints.perfect_count} Perfect)"
    return line + ", BINGO" if hints.is_bingo else line


def hints_lines(hints: Hints, size: int) -> Iterator[str]:
    yield letters_line(Honeycomb(hints.letters, hints.center), hints.alphabet)
    yield ""
    yield from flowed(summary_line(hints).replace(", ", ",\n").split("\n"), size)
    yield from tables_lines(hints.grid, hints.pairs, hints.alphabet, size)


def tables_lines(grid: Grid, pairs: Mapping[str, int], alphabet: Alphabet, size: int) -> Iterator[str]:
    if not grid:
        return
    yield ""
    lengths = [length for row in grid.values() for length in row]
    header, *body = grid_cells(grid, alphabet, range(min(lengths), max(lengths) + 1))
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
    for group in pair_groups(pairs, alphabet):
        yield from flowed(group, size)


def nudge_line(nudge: "Nudge | None", alphabet: Alphabet) -> str:
    if nudge is None:
        return _NONE_LEFT
    if nudge.word:
        return f"The word is {'' if nudge.is_certain else 'probably '}{alphabet.upper(nudge.word)}."
    word = f"a word of {nudge.length} letters" if nudge.length else "a word"
    line = (
        f"{'Try' if nudge.is_certain else 'There is probably'} {word} that starts with "
        f"{alphabet.upper(nudge.prefix)}"
    )
    return line + (f", from the letters {' '.join(alphabet.upper(nudge.jumble))}." if nudge.jumble else ".")


def clue_line(clue: "Clue | None") -> str:
    if clue is None:
        return _NONE_LEFT
    word = f"a word of {clue.length} letters that starts with {clue.first_letter}"
    form = clue.form and f" ({_FORMS.get(clue.form, f'ends in {clue.form}')})"
    return f"{'Try' if clue.is_certain else 'There is probably'} {word}: {escaped(clue.text)}{form}"


def nudge_json(nudge: "Nudge | None") -> str:
    """What a step does not give is left out, as is the certainty that goes without saying."""
    return json_text(
        nudge
        and {key: value for key, value in vars(nudge).items() if value not in (None, True) or key == "length"}
    )
