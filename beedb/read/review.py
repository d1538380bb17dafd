"""What an editor wants to see of puzzles before they go out."""

from collections.abc import Sequence
from dataclasses import dataclass

from beedb.game.puzzle import Puzzle, ease_of
from beedb.lexicon.editorial import flagged, offensive
from beedb.phrases import listed
from beedb.read.snapshot import Snapshot
from beedb.read.words import zipfs_of
from beedb.terms import call

_RAREST = 3


@dataclass(frozen=True)
class Review:
    """What an editor checks of one day. `flagged` has its offensive and sensitive answers."""

    date: str
    letters: str
    center: str
    score: int
    word_count: int
    ease: float | None  # None, and no word is rarest, in a file that is not graded
    pangrams: list[str]
    rarest: list[str]
    flagged: list[str]


def review(snapshot: Snapshot, puzzle: Puzzle) -> Review:
    zipfs = zipfs_of(snapshot, puzzle.words)
    ease = ease_of(puzzle, zipfs)
    return Review(
        str(puzzle.date),
        *puzzle.honeycomb,
        score=puzzle.score,
        word_count=len(puzzle),
        ease=ease and round(ease, 3),
        pangrams=list(map(puzzle.spelled, puzzle.pangrams)),
        rarest=list(map(puzzle.spelled, sorted(zipfs, key=lambda word: (zipfs[word], word))[:_RAREST])),
        flagged=sorted(flagged(puzzle.alphabet).intersection(puzzle.words)),
    )


def offensive_answers_warning(puzzles: Sequence[Puzzle], series: str | None) -> str | None:
    """A warning, if any answer is offensive. `series` is the one that the puzzles are stored in."""
    found = {
        word: puzzle for puzzle in puzzles for word in offensive(puzzle.alphabet).intersection(puzzle.words)
    }
    if not found:
        return None
    remedy = call("words.remove", files="offensive")
    if series is None:
        return (
            f"Some answers are offensive: {listed(sorted(found))}. "
            f"Run {remedy} to take them out of the word list."
        )
    words = listed([f"{word} ({found[word].date})" for word in sorted(found)])
    return (
        f"Some answers are offensive: {words}. To take them out, run {remedy}, "
        f"and then {call('series.refresh', series=series)}."
    )
