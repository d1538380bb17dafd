"""Some of a puzzle's answers, and where the puzzle stands among all."""

from dataclasses import dataclass

from beedb.game.puzzle import Answer, Puzzle
from beedb.game.validity import why_not_valid
from beedb.read.snapshot import Snapshot
from beedb.read.top import honeycomb_count, position


@dataclass(frozen=True)
class Placing:
    """A honeycomb's position in `top`. It has none if it is not valid, or if the totals are not current."""

    position: int | None
    honeycomb_count: int
    fault: str | None  # why it is not valid


@dataclass(frozen=True)
class Listing:
    puzzle: Puzzle
    answers: list[Answer]
    placing: Placing | None


def placing(snapshot: Snapshot, puzzle: Puzzle) -> Placing:
    fault = why_not_valid(puzzle.honeycomb.letters, snapshot.banned, bool(puzzle.pangrams))
    place = None if snapshot.totals_problem else position(snapshot, puzzle.honeycomb)
    return Placing(place, honeycomb_count(snapshot), fault)
