"""How closely the word list agrees with published puzzles."""

import datetime
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from beedb.errors import DatabaseError
from beedb.puzzle import Puzzle
from beedb.read.answers import solve
from beedb.read.puzzles import require_puzzles
from beedb.read.snapshot import Snapshot


class Comparison(NamedTuple):
    """Counted over every pair of a day and a word."""

    days: int
    precision: float
    recall: float
    f1: float
    agreed: int
    missing: Counter[str]  # answers that the list lacks, with their number of days
    extra: Counter[str]  # words of the list that fitted and were not accepted


def comparable_puzzles(
    snapshot: Snapshot, series: str, first: datetime.date | None, last: datetime.date | None
) -> list[Puzzle]:
    """The days that say something about this word list: those whose letters its alphabet has."""
    snapshot.require_words()
    puzzles = require_puzzles(snapshot, series, first, last)
    held = [puzzle for puzzle in puzzles if snapshot.alphabet.holds(puzzle.honeycomb.letters)]
    if not held:
        raise DatabaseError(
            f"The puzzles of series '{series}' are in another alphabet than the word list. "
            "Ingest a list in theirs, or choose another --series."
        )
    return held


def compare(snapshot: Snapshot, puzzles: Iterable[Puzzle]) -> Comparison:
    days = agreed = 0
    missing: Counter[str] = Counter()
    extra: Counter[str] = Counter()
    for puzzle in puzzles:
        # A word that only one side's rules allow is no disagreement about words.
        shortest = max(snapshot.rules.shortest, puzzle.rules.shortest)
        ours, theirs = (
            {a.word for a in p if a.length >= shortest} for p in (solve(snapshot, puzzle.honeycomb), puzzle)
        )
        days += 1
        agreed += len(ours & theirs)
        missing.update(theirs - ours)
        extra.update(ours - theirs)

    def share(errors: float) -> float:
        return agreed / (agreed + errors) if agreed else 0.0

    f1 = share((missing.total() + extra.total()) / 2)
    return Comparison(days, share(extra.total()), share(missing.total()), f1, agreed, missing, extra)
