"""Playing a puzzle: verdicts on guesses, the score so far, and ranks."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from beedb.puzzle import Answer, Puzzle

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
ALREADY_FOUND = "Already found"


class Rank(NamedTuple):
    rank: str
    score: int


def ranks(maximum: int) -> list[Rank]:
    """The published game's arithmetic, rounding error and all: `round` and exact fractions both differ."""
    return [Rank(name, math.floor(percent / 100 * maximum + 0.5)) for name, percent in RANK_PERCENTS.items()]


class Verdict(NamedTuple):
    word: str
    score: int
    verdict: str  # Accepted, Pangram, or the reason for rejecting it

    @property
    def accepted(self) -> bool:
        return self.score > 0


class Standing(NamedTuple):
    score: int
    max_score: int
    word_count: int
    max_word_count: int
    pangram_count: int
    max_pangram_count: int
    rank: str
    next_rank: str | None
    points_to_next_rank: int
    points_to_genius: int


class Game:
    """A puzzle and the words found in it so far."""

    def __init__(self, puzzle: Puzzle, guesses: Iterable[str] = ()) -> None:
        self.puzzle = puzzle
        self.found: dict[str, Answer] = {}
        self.rejected: dict[str, str] = {}  # each word to its reason
        self._answers = {answer.word: answer for answer in puzzle}
        for guess in guesses:
            self.guess(guess)

    def guess(self, text: str) -> Verdict:
        word = self.puzzle.alphabet.normalise(text.strip())
        if reason := self._objection(word):
            if reason != ALREADY_FOUND:
                self.rejected[word] = reason
            return Verdict(word, 0, reason)
        answer = self.found[word] = self._answers[word]
        return Verdict(word, answer.score, "Pangram" if answer.is_pangram else "Accepted")

    def _objection(self, word: str) -> str | None:
        honeycomb = self.puzzle.honeycomb
        if len(word) < self.puzzle.rules.shortest:
            return "Too short"
        if not set(word) <= set(honeycomb.letters):
            return "Bad letters"
        if honeycomb.center not in word:
            return "Missing center letter"
        if word not in self._answers:
            return "Not in word list"
        return ALREADY_FOUND if word in self.found else None

    @property
    def remaining(self) -> Puzzle:
        return self.puzzle.with_answers(answer for answer in self.puzzle if answer.word not in self.found)

    @property
    def standing(self) -> Standing:
        found = self.puzzle.with_answers(self.found.values())
        thresholds = ranks(self.puzzle.score)
        reached = [rank for rank in thresholds if rank.score <= found.score]
        ahead = thresholds[len(reached) :]
        # Where thresholds coincide, the next rank that a player will see is the highest of them.
        following = [rank for rank in ahead if rank.score == ahead[0].score]
        return Standing(
            score=found.score,
            max_score=self.puzzle.score,
            word_count=len(found),
            max_word_count=len(self.puzzle),
            pangram_count=len(found.pangrams),
            max_pangram_count=len(self.puzzle.pangrams),
            rank=reached[-1].rank,
            next_rank=following[-1].rank if ahead else None,
            points_to_next_rank=ahead[0].score - found.score if ahead else 0,
            points_to_genius=max(0, dict(thresholds)["Genius"] - found.score),
        )
