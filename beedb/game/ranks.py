"""A player's ranks, and the score that each takes."""

import math
from dataclasses import dataclass

RANK_PERCENTS = {
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": 70,
    "Queen Bee": 100,
}


@dataclass(frozen=True)
class Rank:
    rank: str
    score: int


def ranks(maximum: int) -> list[Rank]:
    """The published game's arithmetic, rounding error and all: `round` and exact fractions both differ."""
    return [Rank(name, math.floor(percent / 100 * maximum + 0.5)) for name, percent in RANK_PERCENTS.items()]
