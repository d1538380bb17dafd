"""Subtracting a player's words from a hints page, which is exact with no word list."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from beedb.errors import BeedbError
from beedb.game.alphabet import Alphabet
from beedb.game.guesses import bare_guess, misfit
from beedb.game.hints import Cell, tables_of
from beedb.game.honeycomb import Honeycomb
from beedb.game.nudges import Nudge, check_nudge, in_nudging_order, nudge_at
from beedb.game.puzzle import Answer, Defined, Puzzle
from beedb.game.ranks import genius, place_among, ranks
from beedb.game.rules import Rules
from beedb.phrases import counted, listed
from beedb.terms import arg, call

if TYPE_CHECKING:
    from beedb.game.clues import Clue

NO_ROOM = "No room"


class Page:
    """A hints page, as counts of the words not yet taken. A count that the page does not give is None."""

    def __init__(
        self,
        honeycomb: Honeycomb,
        alphabet: Alphabet,
        rules: Rules,
        tables: tuple[Counter[Cell], Counter[str]],
        pangrams: int | None,
        perfect: int | None,
    ) -> None:
        self.honeycomb, self.alphabet, self.rules = honeycomb, alphabet, rules
        self.cells, self.pairs = tables
        self._pangrams, self._perfect = pangrams, perfect
        self._size = len(honeycomb.letters)

    def __repr__(self) -> str:
        return f"<Page {self.honeycomb}: {self.cells.total()} words left>"

    def _room(self, shortest: int, longest: float = float("inf")) -> int:
        """The number of words left that have these lengths."""
        return sum(count for (_, length), count in self.cells.items() if shortest <= length <= longest)

    @property
    def pangrams(self) -> int | None:
        return self._pangrams if self._room(self._size) else 0

    def points(self, shortest: int = 0) -> int | None:
        """The points left in words of at least this length, which must be no more than a pangram's."""
        lengths = {length for _, length in self.cells if length >= self._size}
        gains = {self.rules.points(length, True) - self.rules.points(length, False) for length in lengths}
        # The page does not say how long its pangrams are, so all lengths have to gain the same.
        if self.pangrams is None or (self.pangrams and len(gains) > 1):
            return None
        plain = sum(
            n * self.rules.points(length, False)
            for (_, length), n in self.cells.items()
            if length >= shortest
        )
        return plain + self.pangrams * sum(gains)

    def objection(self, word: str) -> str | None:
        """Why the page cannot hold this normalised word, if it cannot."""
        if reason := misfit(word, self.honeycomb, self.rules, self.alphabet):
            return reason
        length, upper = len(word), self.alphabet.upper
        if not self.cells[word[0], length]:
            return f"{NO_ROOM} for {length} letters starting with {upper(word[0])}"
        if not self.pairs[word[:2]]:
            return f"{NO_ROOM} for a word starting with {upper(word[:2])}"
        if len(set(word)) == self._size:
            if self._pangrams == 0 or (self._perfect == 0 and length == self._size):
                return f"{NO_ROOM} for this pangram"
        elif self._is_kept_for_pangrams(length):
            return f"{NO_ROOM}: what is left of that length is a pangram"
        return None

    def _is_kept_for_pangrams(self, length: int) -> bool:
        """Whether the pangrams that are left need every place of this length."""
        if length >= self._size and self._room(self._size) <= (self._pangrams or 0):
            return True
        return length == self._size and self._room(length, length) <= (self._perfect or 0)

    def take(self, word: str) -> None:
        """Subtract a word that there is no objection to. A copy of the page keeps its own counts."""
        self.cells = self.cells - Counter([(word[0], len(word))])
        self.pairs = self.pairs - Counter([word[:2]])
        if len(set(word)) == self._size:
            if self._pangrams:
                self._pangrams -= 1
            if self._perfect and len(word) == self._size:
                self._perfect -= 1


@dataclass(frozen=True)
class Fact:
    """A deduction from the page: at least `count` of the words left have this start and this length."""

    prefix: str
    length: int
    count: int
    is_exact: bool


@dataclass(frozen=True)
class Assistance:
    """What is left of a hints page, and the rank reached. A figure that the page does not give is None."""

    letters: str
    center: str
    score: int | None
    word_count: int
    pangram_count: int | None
    grid: dict[str, dict[int, int]]
    pairs: dict[str, int]
    facts: list[Fact]
    words: list[str]
    rejected: dict[str, str]  # each word to its reason
    found_score: int
    page: Page = field(repr=False, compare=False)
    max_score: int | None = None
    rank: str | None = None
    next_rank: str | None = None
    points_to_next_rank: int | None = None
    points_to_genius: int | None = None
    genius_without_fours: bool | None = None
    likely: list[str] | None = None  # these three need a word list
    unfilled: dict[str, dict[int, int]] | None = None
    unknown: list[str] | None = None
    pasted: list[str] = field(default_factory=list, compare=False)  # the guesses taken from the page's text
    doubtful_lines: list[int] = field(default_factory=list, compare=False)  # of that text, and not taken
    defined: Defined = field(default_factory=dict, compare=False, repr=False)  # the likely words

    @property
    def alphabet(self) -> Alphabet:
        return self.page.alphabet

    def nudge(self, number: int = 1, step: int = 1) -> Nudge | None:
        """A hint about one of the words left. Only a first step can be certain; the rest need a list."""
        check_nudge(number, step)
        facts = sorted(self.facts, key=lambda fact: fact.length)
        certain = [Nudge(fact.prefix, fact.length) for fact in facts]
        nudges = [nudge_at(word, step) for word in in_nudging_order(self.likely or ())]
        nudges = [replace(nudge, is_certain=nudge in certain and step == 1) for nudge in nudges]
        if step == 1:
            nudges += [nudge for nudge in certain if nudge not in nudges]
            started = {nudge.prefix for nudge in nudges}
            nudges += [Nudge(pair, None) for pair in self.pairs if pair not in started]
        if nudges and (step == 1 or number <= len(nudges) or len(nudges) == self.word_count):
            return nudges[(number - 1) % len(nudges)]
        if not self.word_count:
            return None
        if self.likely is None:
            remedy = f"A word list can give more. {_how_to_get_a_list()}"
        else:
            remedy = f"The word list does not have it either. Use {arg('number')} to ask about another word."
        raise BeedbError(f"The hints page says no more about that word. {remedy}")

    @property
    def definitions(self) -> dict[str, str]:
        """The definition of each likely word that has one."""
        return {word: self.defined[word][1] for word in self.likely or () if word in self.defined}

    def clue(self, number: int = 1) -> "Clue | None":
        """What one of the likely words means. It rests on the word list, so it is never certain."""
        from beedb.game.clues import clue_for  # `assist` starts faster without it

        if self.word_count and self.likely is None:
            raise BeedbError(f"A clue needs a word list. {_how_to_get_a_list()}")
        if self.word_count and not self.likely:
            raise BeedbError("There is no clue, because the word list has none of the words that are left.")
        clue = clue_for(self.likely or (), self.defined, self.alphabet, number)
        return clue and replace(clue, is_certain=False)

    def puzzle(self) -> Puzzle:
        """The day's puzzle, once the words fill the page exactly."""
        if self.word_count:
            raise BeedbError(
                f"The page has {counted(self.word_count, 'word')} left, so the day cannot be saved yet. "
                "Add the missing words to your guesses."
            )
        if rivals := [word for word, reason in self.rejected.items() if reason.startswith(NO_ROOM)]:
            raise BeedbError(
                f"The page has no room for {listed(rivals)}, so one of your other guesses may be wrong. "
                "Give only the words that the game accepted."
            )
        page = self.page
        answers = (Answer.scored(word, page.rules) for word in self.words)
        return Puzzle(page.honeycomb, answers, page.rules, page.alphabet)


def _how_to_get_a_list() -> str:
    return f"Run {call('build')}, and then ask again with that database."


def assist(page: Page, guesses: Iterable[str]) -> Assistance:
    """What is left of the page after these guesses. They are taken out of the page itself."""
    words, rejected = [], {}
    for word in dict.fromkeys(page.alphabet.normalise(bare_guess(guess)) for guess in guesses):
        if reason := page.objection(word):
            rejected[word] = reason
        else:
            page.take(word)
            words.append(word)
    grid, pairs = tables_of(page.cells, page.pairs, page.alphabet)
    left, found = page.points(), sum(map(page.rules.score, words))
    result = Assistance(
        *page.honeycomb,
        score=left,
        word_count=page.cells.total(),
        pangram_count=page.pangrams,
        grid=grid,
        pairs=pairs,
        facts=list(_facts(grid, pairs)),
        words=words,
        rejected=rejected,
        found_score=found,
        page=page,
    )
    if left is None:
        return result
    thresholds = ranks(found + left, page.rules)
    longer = (page.points(shortest=5) or 0) + sum(page.rules.score(word) for word in words if len(word) > 4)
    is_enough = longer >= genius(thresholds).score
    return replace(
        result, max_score=found + left, genius_without_fours=is_enough, **place_among(thresholds, found)
    )


def unknown_warning(words: Collection[str]) -> str:
    them = "it" if len(words) == 1 else "them"
    return f"The word list does not know {listed(words, len(words))}. Check that the game accepted {them}."


def _facts(grid: dict[str, dict[int, int]], pairs: dict[str, int]) -> Iterator[Fact]:
    """What the two tables prove. A pair and a length with more words than their letter has share some."""
    for prefix, starting in pairs.items():
        row = grid[prefix[0]]
        for length, count in row.items():
            shared = starting + count - sum(row.values())
            if shared > 0:
                yield Fact(prefix, length, shared, is_exact=shared == min(starting, count))


def with_likely(assistance: Assistance, candidates: Iterable[str]) -> Assistance:
    """Fill what is left with the first of these words that it has room for."""
    page, likely = copy(assistance.page), []
    for word in candidates:
        if word not in assistance.words and not page.objection(word):
            page.take(word)
            likely.append(word)
    unfilled = tables_of(page.cells, {}, page.alphabet)[0]
    return replace(assistance, likely=sorted(likely, key=page.alphabet.sort_key), unfilled=unfilled)
