"""A player's ranks, and the score that each takes."""

import math
from dataclasses import dataclass
from typing import TypedDict

from beedb.game.rules import Rules


@dataclass(frozen=True)
class Rank:
    """A rank, and the score that a player needs to reach it."""

    rank: str
    score: int


def ranks(maximum: int, rules: Rules) -> list[Rank]:
    """The ranks of a puzzle that has this many points."""
    # This is the published game's arithmetic, rounding error and all. `round` and exact fractions differ.
    return [Rank(name, math.floor(percent / 100 * maximum + 0.5)) for name, percent in rules.ranks]


class Place(TypedDict):
    """Where a score stands among the ranks."""

    rank: str
    next_rank: str | None
    points_to_next_rank: int
    points_to_genius: int


def place_among(thresholds: list[Rank], score: int) -> Place:
    reached = [rank for rank in thresholds if rank.score <= score]
    ahead = thresholds[len(reached) :]
    to_genius = max(0, genius(thresholds).score - score)
    place = Place(rank=reached[-1].rank, next_rank=None, points_to_next_rank=0, points_to_genius=to_genius)
    if ahead:
        # Where thresholds coincide, the next rank that a player will see is the highest of them.
        following = [rank for rank in ahead if rank.score == ahead[0].score]
        place["next_rank"] = following[-1].rank
        place["points_to_next_rank"] = ahead[0].score - score
    return place


def genius(thresholds: list[Rank]) -> Rank:
    """The highest rank short of finding every word."""
    return thresholds[-2]
