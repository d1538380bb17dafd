"""What an editor wants to see of puzzles before they go out."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass, field

from beedb.game.edits import how_to_refresh
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import DEFAULT_SERIES, Puzzle, ease_of
from beedb.lexicon.editorial import flagged, marked, offensive
from beedb.phrases import counted, listed
from beedb.read.definitions import meanings_of
from beedb.read.snapshot import Snapshot
from beedb.read.words import stored_among, word_finder, zipfs_of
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
    refresh = how_to_refresh(series, [date for _, date in found if date])
    words = listed([f"{word} ({date})" for word, date in sorted(dict(found).items())])
    return f"Some answers are offensive: {words}. To take them out, run {remove}, and then {refresh}."


def sensitive_days_warning(puzzles: Sequence[Puzzle], series: str) -> str | None:
    dates = [p.date for p in puzzles if p.date and marked(p.alphabet, "sensitive").among(p.words)]
    if not dates:
        return None
    days = f"{len(dates):,} of {counted(len(puzzles), 'day')} {'has' if len(dates) == 1 else 'have'}"
    return (
        f"{days} a sensitive answer: an ordinary word that suits no headline or classroom. "
        f"To keep the days and make such words bonus words, run {call('words.bonus', files='sensitive')}, "
        f"and then {how_to_refresh(series, dates)}."
    )


def unrefreshed_warning(snapshot: Snapshot, puzzles: Sequence[Puzzle], series: str) -> str | None:
    """A warning, if these stored days are about to go out without the user's edits."""
    edited = snapshot.column("SELECT word FROM word_edits WHERE origin = 'user' AND action != 'bar'")
    behind = days_out_of_step(snapshot, edited, stored_among(snapshot, edited)) if edited else {}
    if not (dates := sorted({str(puzzle.date) for puzzle in puzzles}.intersection(behind.get(series, ())))):
        return None
    return (
        f"Your edits have not reached the answers of {listed(dates)}. "
        f"Run {how_to_refresh(series, dates)}, and then publish again."
    )


def days_out_of_step(snapshot: Snapshot, words: Collection[str], answers: Set[str]) -> dict[str, list[str]]:
    """The days from today on that differ from the list over any of these words, by series.

    `answers` are those of the words that the list has. Every series that has such days to come is a key.
    """
    # The default series, if it ends today, is the published game's, which a refresh would overwrite.
    sql = """
        SELECT series, date, letters, center FROM puzzles
        WHERE date >= :today
          AND (series != :published OR :today < (SELECT max(date) FROM puzzles WHERE series = :published))
        ORDER BY series, date"""
    if not (days := snapshot.rows(sql, today=str(datetime.date.today()), published=DEFAULT_SERIES)):
        return {}
    stored = defaultdict(set)
    for series, date, word in snapshot.rows_among(
        "SELECT series, date, word FROM puzzle_answers WHERE word IN (...)", words
    ):
        stored[series, date].add(word)
    due, found = word_finder(answers, snapshot), dict[str, list[str]]()
    for series, date, letters, center in days:
        dates = found.setdefault(series, [])
        if snapshot.alphabet.holds(letters) and stored[series, date] != set(due(Honeycomb(letters, center))):
            dates.append(date)
    return found
