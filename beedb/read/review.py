"""What an editor wants to see of puzzles before they go out."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field

from beedb.game.puzzle import Puzzle, ease_of
from beedb.lexicon.editorial import flagged, offensive
from beedb.phrases import listed
from beedb.read.definitions import meanings_of
from beedb.read.snapshot import Snapshot
from beedb.read.words import zipfs_of
from beedb.terms import call

_RAREST = 3
_DATES_NAMED = 10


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
        definitions={puzzle.spelled(word): text for word, text in meanings_of(snapshot, rarest).items()},
    )


def offensive_answers_warning(puzzles: Sequence[Puzzle], series: str | None) -> str | None:
    """A warning, if any answer is offensive. `series` is the one that the puzzles are stored in."""
    found = [(word, p.date) for p in puzzles for word in offensive(p.alphabet).among(p.words)]
    if not found:
        return None
    remove = call("words.remove", files="offensive")
    if series is None:
        words = listed(sorted({word for word, _ in found}))
        return f"Some answers are offensive: {words}. Run {remove} to take them out of the word list."
    # A refresh changes today and earlier days only if they are named.
    dates = {date for _, date in found if date}
    begun = sorted(str(date) for date in dates if date <= datetime.date.today())
    refresh = [call("series.refresh", *begun[-_DATES_NAMED:], series=series)] if begun else []
    if len(begun) < len(dates):
        refresh.append(call("series.refresh", series=series))
    words = listed([f"{word} ({date})" for word, date in sorted(dict(found).items())])
    return (
        f"Some answers are offensive: {words}. "
        f"To take them out, run {remove}, and then {' and '.join(refresh)}."
    )
