"""Hints about one word."""

from dataclasses import dataclass

from beedb.game.puzzle import Puzzle


@dataclass(frozen=True)
class Nudge:
    prefix: str
    length: int


def nudge_for(puzzle: Puzzle) -> Nudge | None:
    """The start and length of a shortest answer, which is the gentlest one to give away."""
    word = min(puzzle.words, key=len, default=None)
    return Nudge(word[:2], len(word)) if word else None
