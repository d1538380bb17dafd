"""Puzzles as an editor reads them: every answer with its meaning, and what is still to be approved."""

import datetime
from dataclasses import dataclass

from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Puzzle, ease_of
from beedb.lexicon.editorial import flagged
from beedb.read.definitions import definition_texts
from beedb.read.fit import solve_to_publish
from beedb.read.plan import plan_of, played_days
from beedb.read.series import puzzles_between, spans
from beedb.read.snapshot import Snapshot
from beedb.read.words import rare_among, zipfs_of


@dataclass(frozen=True)
class ProofWord:
    """An answer, with what an editor wants to know of it."""

    word: str
    spelled: str
    is_pangram: bool
    definition: str | None
    is_new: bool  # the series has not had it approved
    is_rare: bool
    is_flagged: bool  # offensive or sensitive
    taken_out: str | None  # remove or bonus, if such an edit has not reached this puzzle


@dataclass(frozen=True)
class Proof:
    """A puzzle as it goes to readers, with its ease and its answers."""

    puzzle: Puzzle
    pangram: str | None  # its best-known one
    ease: float | None
    words: list[ProofWord]

    @property
    def new_count(self) -> int:
        return len([word for word in self.words if word.is_new])


@dataclass(frozen=True)
class Slot:
    """One date of a series, with or without a puzzle."""

    date: datetime.date
    is_played: bool  # under the plan
    is_gap: bool  # it is played, and has no puzzle though earlier and later days have
    proof: Proof | None


def slots(snapshot: Snapshot, series: str, first: datetime.date, last: datetime.date) -> list[Slot]:
    played, span = played_days(plan_of(snapshot, series)), spans(snapshot).get(series)
    stored = proofs(snapshot, series, puzzles_between(snapshot, series, first, last))
    by_date = {proof.puzzle.date: proof for proof in stored}
    found = []
    for date in played_days({}).between(first, last):
        is_within = span is not None and span.first < date < span.last
        is_gap = is_within and date in played and date not in by_date
        found.append(Slot(date, date in played, is_gap, by_date.get(date)))
    return found


def centers(snapshot: Snapshot, series: str, letters: str, keep_sensitive: bool) -> list[Proof]:
    puzzles = [solve_to_publish(snapshot, Honeycomb(letters, center), keep_sensitive) for center in letters]
    return proofs(snapshot, series, puzzles)


def proofs(snapshot: Snapshot, series: str, puzzles: list[Puzzle]) -> list[Proof]:
    words = sorted({word for puzzle in puzzles for word in puzzle.words})
    zipfs, texts = zipfs_of(snapshot, words), definition_texts(snapshot, words)
    rare = rare_among(snapshot, zipfs)
    sql = "SELECT word FROM beedb_approved_words WHERE series = :series"
    approved = set(snapshot.column(sql, series=series))
    sql = "SELECT word, action FROM word_edits WHERE origin = 'user' AND action IN ('remove', 'bonus')"
    taken_out = dict(snapshot.rows(sql))

    def proof(puzzle: Puzzle) -> Proof:
        unfit = flagged(puzzle.alphabet).among(puzzle.words)
        checked = [
            ProofWord(
                word=word,
                spelled=puzzle.spelled(word),
                is_pangram=is_pangram,
                definition=texts.get(word),
                is_new=word not in approved and word not in taken_out,
                is_rare=word in rare,
                is_flagged=word in unfit,
                taken_out=taken_out.get(word),
            )
            for word, _, _, is_pangram in puzzle
        ]
        best = min(puzzle.pangrams, key=lambda word: (word in unfit, -zipfs.get(word, 0)), default=None)
        return Proof(puzzle, best and puzzle.spelled(best), ease_of(puzzle, zipfs), checked)

    return list(map(proof, puzzles))
