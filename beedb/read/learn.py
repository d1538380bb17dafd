"""How closely the word list agrees with published puzzles, and the edits that would make it agree."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from beedb.errors import DatabaseError
from beedb.game.edits import ADD, ARCHIVE, REMOVE, Edit
from beedb.game.puzzle import Puzzle
from beedb.lexicon.editorial import flagged
from beedb.read.games import days_in_play
from beedb.read.series import require_puzzles
from beedb.read.snapshot import Snapshot
from beedb.read.solve import solve
from beedb.read.words import ingested_list, word_finder
from beedb.terms import arg


@dataclass(frozen=True)
class Comparison:
    """How well the word list agrees with a series, counted over every pair of a day and a word."""

    days: int
    precision: float
    recall: float
    f1: float
    agreed: int
    missing: Counter[str]  # answers that the list lacks, with their number of days
    extra: Counter[str]  # words of the list that fitted and were not accepted
    exact_days: int  # on which nothing was missing or extra


def comparable_puzzles(
    snapshot: Snapshot, series: str, first: datetime.date | None, last: datetime.date | None
) -> list[Puzzle]:
    """The days that say something about this word list: those of its alphabet and size, and not in play."""
    snapshot.require_words()
    puzzles = require_puzzles(snapshot, series, first, last)
    in_play = days_in_play(snapshot, series)
    puzzles = [puzzle for puzzle in puzzles if str(puzzle.date) not in in_play]
    if not puzzles:
        raise DatabaseError(
            f"Your game of each of those days in series '{series}' is still open, and this would give away "
            "its answers. Try again when it is over."
        )
    held = [
        puzzle
        for puzzle in puzzles
        if snapshot.alphabet.holds(puzzle.honeycomb.letters) and puzzle.rules.size == snapshot.rules.size
    ]
    if not held:
        raise DatabaseError(
            f"The puzzles of series '{series}' have another alphabet or size than the word list. "
            f"Build a word list that matches them, or use another {arg('series')}."
        )
    return held


def compare(snapshot: Snapshot, puzzles: Iterable[Puzzle]) -> Comparison:
    days = agreed = exact = 0
    missing: Counter[str] = Counter()
    extra: Counter[str] = Counter()
    for puzzle in puzzles:
        # A word that only one side's rules allow is no disagreement about words.
        shortest = max(snapshot.rules.shortest, puzzle.rules.shortest)
        ours = {word for word in solve(snapshot, puzzle.honeycomb).words if len(word) >= shortest}
        theirs = {word for word in puzzle.words if len(word) >= shortest}
        days += 1
        if ours == theirs:
            exact += 1
        agreed += len(ours & theirs)
        missing.update(theirs - ours)
        extra.update(ours - theirs)

    def share(errors: float) -> float:
        return agreed / (agreed + errors) if agreed else 0.0

    f1 = share((missing.total() + extra.total()) / 2)
    return Comparison(days, share(extra.total()), share(missing.total()), f1, agreed, missing, extra, exact)


def learned_edits(snapshot: Snapshot, series: str, puzzles: Sequence[Puzzle]) -> list[Edit]:
    """The latest verdict on every word that fitted one of these puzzles, which are in date order.

    An answer that the list has already gets an edit too, so that it holds under any later list. Nothing
    follows from a word's absence on a day with no pangram, or on one that left it out as unfit to print.
    """
    listed = ingested_list(snapshot, snapshot.column("SELECT word FROM words WHERE typeof(word) = 'text'"))
    fitting = word_finder(listed.union(*(puzzle.words for puzzle in puzzles)), snapshot)
    verdicts = {}
    for puzzle in puzzles:
        accepted, is_complete = set(puzzle.words), bool(puzzle.pangrams)
        was_made_fit = puzzle.keeps_sensitive is not None
        for word in fitting(puzzle.honeycomb):
            if word in accepted:
                verdicts[word] = Edit(word, ADD, ARCHIVE, f"accepted by {series} on {puzzle.date}")
            elif was_made_fit and word in flagged(puzzle.alphabet):
                continue
            elif is_complete and len(word) >= puzzle.rules.shortest:
                verdicts[word] = Edit(word, REMOVE, ARCHIVE, f"not accepted by {series} on {puzzle.date}")
    return list(verdicts.values())
