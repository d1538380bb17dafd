"""Playing a puzzle: verdicts on guesses, and the score so far."""

from collections.abc import Container, Iterable
from dataclasses import dataclass

from beedb.game.guesses import bare_guess
from beedb.game.hints import Hints, hints_for
from beedb.game.nudges import Nudge, nudge_for
from beedb.game.puzzle import Answer, Puzzle
from beedb.game.ranks import ranks
from beedb.phrases import as_list

BONUS = "Bonus"
ALREADY_FOUND = "Already found"


@dataclass(frozen=True)
class Verdict:
    word: str
    score: int
    verdict: str  # Accepted, Pangram, Bonus, or the reason for rejecting it

    @property
    def accepted(self) -> bool:
        return self.score > 0 or self.verdict == BONUS


@dataclass(frozen=True)
class Standing:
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
    bonus_count: int


class Game:
    """A puzzle and the words found in it so far."""

    def __init__(self, puzzle: Puzzle, guesses: Iterable[str] = (), bonus_words: Container[str] = ()) -> None:
        self.puzzle = puzzle
        self.found: dict[str, Answer] = {}
        self.bonus: list[str] = []  # the bonus words found
        self._bonus_words = bonus_words
        self.rejected: dict[str, str] = {}  # each word to its reason
        self._answers = {answer.word: answer for answer in puzzle}
        for guess in as_list(guesses):
            self._judge(guess)

    def guess(self, word: str) -> Verdict:
        """Judge a word as it was typed, and count it if it is an answer."""
        return self.check([word])[0]

    def check(self, words: Iterable[str]) -> list[Verdict]:
        """Guess each of the words in turn."""
        return [self._judge(word) for word in as_list(words)]

    def _judge(self, text: str) -> Verdict:
        word = self.puzzle.alphabet.normalise(bare_guess(text))
        if reason := self._objection(word):
            if reason != ALREADY_FOUND:
                self.rejected[word] = reason
            return Verdict(word, 0, reason)
        if word not in self._answers:
            self.bonus.append(word)
            return Verdict(word, 0, BONUS)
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
        if word not in self._answers and word not in self._bonus_words:
            return "Not in word list"
        return ALREADY_FOUND if word in self.found or word in self.bonus else None

    @property
    def remaining(self) -> Puzzle:
        return self.puzzle.without(self.found)

    def hints(self) -> Hints:
        """The hints for the words still to find."""
        return hints_for(self.remaining)

    def nudge(self) -> Nudge | None:
        """A hint about one word still to find, if there is any."""
        return nudge_for(self.remaining)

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
            points_to_genius=max(0, thresholds[-2].score - found.score),
            bonus_count=len(self.bonus),
        )
