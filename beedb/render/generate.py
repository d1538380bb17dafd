"""A puzzle that was picked, with nothing spoiled."""

from collections.abc import Iterator

from beedb.game.hints import hints_for
from beedb.game.puzzle import Puzzle
from beedb.render.puzzle import drawing, puzzle_totals_line


def pick_lines(puzzle: Puzzle) -> Iterator[str]:
    honeycomb = puzzle.honeycomb
    yield from drawing(honeycomb.center, honeycomb.outer, puzzle.alphabet)
    yield from ("", f"{honeycomb}: {puzzle_totals_line(puzzle)}{', bingo' * hints_for(puzzle).is_bingo}")
