"""A game as the history keeps it: one player's words for one puzzle, with the answers that it had then."""

import datetime
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from beedb.game.alphabet import Alphabet
from beedb.game.assist import Assistance, assist, with_likely
from beedb.game.honeycomb import Honeycomb
from beedb.game.page import Page
from beedb.game.puzzle import Answer, Puzzle
from beedb.game.ranks import place_among, ranks
from beedb.game.rules import Rules


@dataclass
class KeptGame:
    """It knows its puzzle's answers, or only its hints page, or neither: an import may bring just words.

    A game with no series has the date on which it was begun.
    """

    series: str | None
    date: datetime.date
    rules: Rules
    alphabet: Alphabet
    honeycomb: Honeycomb | None = None
    page: Page | None = field(default=None, compare=False)  # the whole of it, until the answers are known
    found: list[str] = field(default_factory=list)  # the words that scored, in order
    others: list[str] = field(default_factory=list)  # those that did not, such as bonus words
    left: list[str] = field(default_factory=list)  # the other answers or, with a page, the likeliest
    gave_up: bool = False
    is_drill: bool = False
    played_on: datetime.date | None = None  # if that is not its date
    id: int | None = None  # once it is stored

    @classmethod
    def of(cls, series: str | None, date: datetime.date, puzzle: Puzzle) -> "KeptGame":
        return cls(series, date, puzzle.rules, puzzle.alphabet, puzzle.honeycomb, left=puzzle.words)

    @property
    def is_certain(self) -> bool:
        """Whether it knows the answers."""
        return self.honeycomb is not None and self.page is None

    @property
    def words(self) -> list[str]:
        return self.found + self.others

    @property
    def late(self) -> list[str]:
        """The words that would have scored, if they had come before the player gave up."""
        if self.is_certain:
            return [word for word in self.others if word in self.left]
        if self.page and self.gave_up:
            return assist(self.page, self.words).words[len(self.found) :]
        return []

    def puzzle(self) -> Puzzle:
        """The puzzle of a game that is certain."""
        assert self.honeycomb
        answers = (Answer.scored(word, self.rules) for word in self.found + self.left)
        date = self.date if self.series else None
        return Puzzle(self.honeycomb, answers, self.rules, self.alphabet, date)

    def whole_page(self) -> Page | None:
        if self.is_certain:
            return Page.of(self.puzzle())
        return self.page

    def _suits(self, puzzle: Puzzle) -> bool:
        """Whether this can be the puzzle that was played."""
        if page := self.whole_page():
            return page.agrees_with(Page.of(puzzle))
        return not self.found or any(puzzle.alphabet.normalise(word) in puzzle.words for word in self.found)

    def settle(self, puzzle: Puzzle) -> bool:
        """Take this puzzle's answers, if the game lacks its own and the puzzle suits it. Say if it did."""
        if self.is_certain or not self._suits(puzzle):
            return False
        self.take_answers(puzzle)
        return True

    def take_answers(self, puzzle: Puzzle) -> None:
        """Take these answers, and judge the player's words again."""
        late = self.late
        words = [word for word in self.words if word not in late]
        self.rules, self.alphabet, self.honeycomb = puzzle.rules, puzzle.alphabet, puzzle.honeycomb
        self.page, self.found, self.others, self.left = None, [], late, puzzle.words
        self.add(words)

    def add(self, accepted: Iterable[str]) -> None:
        """Add words that a game has accepted. Each scores, unless it cannot be an answer."""
        words = dict.fromkeys(map(self.alphabet.normalise, accepted))
        known = {*self.found, *self.late}
        new = [word for word in words if word not in known]
        if self.is_certain:
            scoring = set(self.left)
        elif self.page:
            scoring = set(assist(self.page, self.found + new).words)
        else:
            scoring = {word for word in new if not self.rules.fault(word, self.alphabet)}
        self.found += [word for word in new if word in scoring]
        self.add_unscored(new)
        scored = set(self.found)
        self.others = [word for word in self.others if word not in scored]
        self.left = [word for word in self.left if word not in scored]

    def add_unscored(self, words: Iterable[str]) -> None:
        known = set(self.words)
        self.others += [word for word in dict.fromkeys(words) if word not in known]

    def add_guesses(self, assistance: Assistance) -> None:
        """Add the words that fit a page. One with no room is kept too, as the answers may show it right."""
        if self.gave_up:
            self.add_unscored(assistance.words)
        else:
            self.add(assistance.words)
        self.add_unscored(assistance.crowded_out)

    def guess_what_is_left(self, candidates: Collection[str]) -> None:
        """Fill the rest of the page with the first of these words that it has room for."""
        assert self.page
        self.left = with_likely(assist(self.page, self.found), [*self.late, *candidates]).likely or []

    def totals(self) -> dict[str, int | str | None]:
        """The columns of `games` that its words and answers decide."""
        score = sum(map(self.rules.score, self.found))
        max_score = max_word_count = max_pangram_count = rank = None
        if self.is_certain:
            answers = self.found + self.left
            max_score, max_word_count = sum(map(self.rules.score, answers)), len(answers)
            max_pangram_count = sum(map(self.rules.is_pangram, answers))
        elif self.page:
            max_score, max_word_count = self.page.points(), self.page.cells.total()
            max_pangram_count = self.page.pangrams
        if max_score is not None:
            rank = place_among(ranks(max_score, self.rules), score)["rank"]
        return {
            "score": score,
            "word_count": len(self.found),
            "pangram_count": sum(map(self.rules.is_pangram, self.found)),
            "max_score": max_score,
            "max_word_count": max_word_count,
            "max_pangram_count": max_pangram_count,
            "rank": rank,
        }


class Drill(Puzzle):
    """A puzzle that was chosen for the player's missed words. `to_learn` has those that are in it."""

    def __init__(self, puzzle: Puzzle, to_learn: Iterable[str]) -> None:
        super().__init__(puzzle.honeycomb, puzzle, puzzle.rules, puzzle.alphabet, spellings=puzzle.spellings)
        wanted = set(to_learn)
        self.to_learn = [word for word in self.words if word in wanted]
