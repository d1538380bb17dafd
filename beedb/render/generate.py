"""A puzzle that was picked, with nothing spoiled."""

from collections.abc import Iterator, Sequence

from beedb.game.hints import hints_for
from beedb.game.puzzle import Puzzle
from beedb.phrases import listed
from beedb.render.puzzle import drawing, puzzle_totals_line
from beedb.render.style import escaped


def pick_lines(puzzle: Puzzle) -> Iterator[str]:
    honeycomb = puzzle.honeycomb
    yield from drawing(honeycomb.center, honeycomb.outer, puzzle.alphabet)
    yield from ("", f"{honeycomb}: {puzzle_totals_line(puzzle)}{', bingo' * hints_for(puzzle).is_bingo}")


def featured_lines(puzzles: Sequence[Puzzle], words: Sequence[str]) -> Iterator[str]:
    """Which of the words each puzzle has, and which none has."""
    if not words:
        return
    for puzzle in puzzles:
        yield escaped(
            f"{puzzle.date or puzzle.honeycomb} features {', '.join(w for w in words if w in puzzle)}."
        )
    if left := [word for word in words if not any(word in puzzle for puzzle in puzzles)]:
        yield escaped(f"Not featured here: {listed(left, 20)}.")
