"""The grid, the two-letter list, nudges and clues."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from beedb.game.alphabet import Alphabet
from beedb.game.hints import Grid, Hints, grid_lines, pair_groups
from beedb.game.honeycomb import Honeycomb
from beedb.render.puzzle import letters_line
from beedb.render.rows import json_text
from beedb.render.style import bold, dim, escaped, flowed

if TYPE_CHECKING:
    from beedb.game.clues import Clue
    from beedb.game.nudges import Nudge

_NONE_LEFT = "There is no word left to find."
_FORMS = {"past": "in the past", "plural": "more than one", "other": "another form of the word"}


def hints_lines(hints: Hints, size: int) -> Iterator[str]:
    yield letters_line(Honeycomb(hints.letters, hints.center), hints.alphabet)
    yield ""
    yield from flowed(_totals(hints), size)
    yield from tables_lines(hints.grid, hints.pairs, hints.alphabet, size)


def _totals(hints: Hints) -> list[str]:
    """The line of totals, in the pieces that it may be broken into."""
    pangrams = f"PANGRAMS: {hints.pangram_count}"
    if hints.perfect_count:
        pangrams += f" ({hints.perfect_count} Perfect)"
    counts = [f"WORDS: {hints.word_count},", f"POINTS: {hints.score},"]
    if hints.is_bingo:
        return [*counts, f"{pangrams},", "BINGO"]
    return [*counts, pangrams]


def tables_lines(grid: Grid, pairs: Mapping[str, int], alphabet: Alphabet, size: int) -> Iterator[str]:
    if not grid:
        return
    header, *body = grid_lines(grid, alphabet, size)
    yield ""
    yield bold(header)
    for line in body:
        yield line.replace(" -", " " + dim("-"))
    yield ""
    yield "Two-letter list:"
    for group in pair_groups(pairs, alphabet):
        yield from flowed(group, size)


def nudge_line(nudge: "Nudge | None", alphabet: Alphabet) -> str:
    if nudge is None:
        return _NONE_LEFT
    if nudge.word:
        opening = "The word is" if nudge.is_certain else "The word is probably"
        return f"{opening} {alphabet.upper(nudge.word)}."
    line = _opening(nudge, alphabet.upper(nudge.prefix))
    if nudge.jumble:
        line += f", from the letters {' '.join(alphabet.upper(nudge.jumble))}"
    return line + "."


def clue_line(clue: "Clue | None") -> str:
    if clue is None:
        return _NONE_LEFT
    if clue.prefix:
        start = clue.text.split()[-1]  # the prefix in its alphabet's capitals, which `str.upper` may not give
        return f"{_opening(clue, start)}. There is no definition of it."
    line = f"{_opening(clue, clue.first_letter)}: {escaped(clue.text)}"
    if clue.form:
        form = _FORMS.get(clue.form, f"ends in {clue.form}")
        line += f" ({form})"
    return line


def _opening(hint: "Clue | Nudge", start: str) -> str:
    lead = "Try" if hint.is_certain else "There is probably"
    word = f"a word of {hint.length} letters" if hint.length else "a word"
    return f"{lead} {word} that starts with {start}"


def clue_json(clue: "Clue | None") -> str:
    """A clue as JSON. It has a `prefix` only if it is a nudge."""
    if clue is None:
        return json_text(None)
    return json_text({key: value for key, value in vars(clue).items() if value or key != "prefix"})


def nudge_json(nudge: "Nudge | None") -> str:
    """A nudge as JSON. It always has a `length`, but no other empty key, and `is_certain` only if false."""
    if nudge is None:
        return json_text(None)
    given = {key: value for key, value in vars(nudge).items() if value is not None or key == "length"}
    if nudge.is_certain:
        del given["is_certain"]
    return json_text(given)
