"""A puzzle's grid and two-letter list, counted in SQL."""

from collections import Counter
from dataclasses import dataclass

from beedb.game.alphabet import Alphabet
from beedb.game.hints import Hints, cells_of, hints_from, pairs_of
from beedb.game.nudges import Nudge, nudge_for
from beedb.game.puzzle import Puzzle
from beedb.read.snapshot import Snapshot
from beedb.read.solve import Asked

_GRID = """
SELECT substr(word, 1, 1) AS first_letter, length, count(*) AS word_count
FROM ({answers}
)
GROUP BY first_letter, length
ORDER BY first_letter, length"""

_PAIRS = """
SELECT substr(word, 1, 2) AS prefix, count(*) AS word_count
FROM ({answers}
)
GROUP BY prefix
ORDER BY prefix"""


@dataclass(frozen=True)
class HintsLeft:
    """The hints for the words that a player has still to find."""

    hints: Hints
    nudge: Nudge | None
    alphabet: Alphabet


def hints_left(
    snapshot: Snapshot, asked: Asked, puzzle: Puzzle, guesses: list[str], nudging: tuple[int, int]
) -> HintsLeft:
    cells = Counter({(letter, n): count for letter, n, count in asked.around(_GRID).rows(snapshot)})
    pairs = Counter(dict(asked.around(_PAIRS).rows(snapshot)))
    left = puzzle.without(guesses)
    found = set(puzzle.words).difference(left.words)
    hints = hints_from(left, cells - cells_of(found), pairs - pairs_of(found))
    return HintsLeft(hints, nudge_for(left.words, *nudging), puzzle.alphabet)
