"""What an editor wants to see of puzzles before they go out."""

from dataclasses import dataclass, field

from beedb.game.puzzle import Puzzle, ease_of
from beedb.lexicon.editorial import flagged
from beedb.read.definitions import definition_texts
from beedb.read.snapshot import Snapshot
from beedb.read.words import zipfs_of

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
    definitions: dict[str, str] = field(default_factory=dict)  # of the rarest answers that have one


def review(snapshot: Snapshot, puzzle: Puzzle) -> Review:
    zipfs = zipfs_of(snapshot, puzzle.words)
    ease = ease_of(puzzle, zipfs)
    rarest = sorted(zipfs, key=lambda word: (zipfs[word], word))[:_RAREST]
    return Review(
        str(puzzle.date),
        *puzzle.honeycomb,
        score=puzzle.score,
        word_count=len(puzzle),
        ease=ease and round(ease, 3),
        pangrams=list(map(puzzle.spelled, puzzle.pangrams)),
        rarest=list(map(puzzle.spelled, rarest)),
        flagged=sorted(flagged(puzzle.alphabet).among(puzzle.words)),
        definitions={puzzle.spelled(word): text for word, text in definition_texts(snapshot, rarest).items()},
    )
