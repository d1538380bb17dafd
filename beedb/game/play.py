"""Playing a puzzle: verdicts on guesses, and the score so far."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from beedb.game.guesses import bare_guess, misfit
from beedb.game.hints import Hints, hints_for
from beedb.game.nudges import Nudge, nudge_for
from beedb.game.puzzle import Answer, Defined, Puzzle
from beedb.game.ranks import place_among, ranks
from beedb.phrases import as_list

if TYPE_CHECKING:
    from beedb.game.clues import Clue

BONUS = "Bonus"
ALREADY_FOUND = "Already found"


@dataclass(frozen=True)
class Verdict:
    """What a game made of one guess."""

    word: str
    score: int
    verdict: str  # Accepted, Pangram, Bonus, or the reason for rejecting it

    @property
    def accepted(self) -> bool:
        return self.score > 0 or self.verdict == BONUS


@dataclass(frozen=True)
class Standing:
    """How far a player has got. Each `max_` figure is that of the whole puzzle."""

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

    def __init__(
        self,
        puzzle: Puzzle,
        guesses: Iterable[str] = (),
        bonus_words: Container[str] = (),
        definitions: Defined | None = None,
    ) -> None:
        self.puzzle = puzzle
        self.definitions = definitions or {}  # each answer that has one, to its headword and its definition
        self.found: dict[str, Answer] = {}
        self.bonus: list[str] = []  # the bonus words found
        self._bonus_words = bonus_words
        self.rejected: dict[str, str] = {}  # each word to its reason
        self._answers = {answer.word: answer for answer in puzzle}
        for guess in as_list(guesses):
            self._judge(guess)

    def __repr__(self) -> str:
        found = f"{len(self.found)} of {len(self.puzzle)} words, {self.standing.rank}"
        return f"<{type(self).__name__} {self.puzzle.honeycomb}: {found}>"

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
        answer = self._answers[word]
        self.found[word] = answer
        verdict = "Pangram" if answer.is_pangram else "Accepted"
        return Verdict(word, answer.score, verdict)

    def _objection(self, word: str) -> str | None:
        if reason := misfit(word, self.puzzle.honeycomb, self.puzzle.rules, self.puzzle.alphabet):
            return reason
        if word not in self._answers and word not in self._bonus_words:
            return "Not in word list"
        if word in self.found or word in self.bonus:
            return ALREADY_FOUND
        return None

    @property
    def remaining(self) -> Puzzle:
        return self.puzzle.without(self.found)

    def hints(self) -> Hints:
        """The hints for the words still to find."""
        return hints_for(self.remaining)

    def nudge(self, number: int = 1, step: int = 1) -> Nudge | None:
        """A hint about one of the words still to find, if there is any. Each `step` gives more away."""
        return nudge_for(self.remaining.words, number, step)

    def clue(self, number: int = 1) -> "Clue | None":
        """What one of the words still to find means, or how it starts if it has no definition."""
        from beedb.game.clues import clue_for  # `check` starts faster without it

        return clue_for(self.remaining.words, self.definitions, self.puzzle.alphabet, number)

    @property
    def standing(self) -> Standing:
        found = self.puzzle.with_answers(self.found.values())
        place = place_among(ranks(self.puzzle.score, self.puzzle.rules), found.score)
        return Standing(
            score=found.score,
            max_score=self.puzzle.score,
            word_count=len(found),
            max_word_count=len(self.puzzle),
            pangram_count=len(found.pangrams),
            max_pangram_count=len(self.puzzle.pangrams),
            **place,
            bonus_count=len(self.bonus),
        )
