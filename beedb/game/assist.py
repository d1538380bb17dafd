"""Subtracting a player's words from a hints page, which is exact with no word list."""

from collections.abc import Collection, Container, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from beedb.errors import BeedbError
from beedb.game.alphabet import Alphabet
from beedb.game.guesses import bare_guess, misfit
from beedb.game.hints import tables_of
from beedb.game.nudges import Nudge, check_nudge, in_nudging_order, nudge_at
from beedb.game.page import NO_ROOM, Page
from beedb.game.puzzle import Answer, Defined, Puzzle
from beedb.game.ranks import genius, place_among, ranks
from beedb.phrases import counted, listed
from beedb.terms import arg, call

if TYPE_CHECKING:
    from beedb.game.clues import Clue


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
    page: Page = field(repr=False, compare=False)  # what is left of it
    whole_page: Page = field(repr=False, compare=False)
    knows_answers: bool = field(default=False, compare=False)  # then no guess and no likely word is in doubt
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

    @property
    def crowded_out(self) -> list[str]:
        """The guesses that were rejected only because the page has no room for them."""
        return [word for word, reason in self.rejected.items() if reason.startswith(NO_ROOM)]

    def nudge(self, number: int = 1, step: int = 1) -> Nudge | None:
        """A hint about one of the words left. Only a first step can be certain; the rest need a list."""
        check_nudge(number, step)
        facts = sorted(self.facts, key=lambda fact: fact.length)
        certain = [Nudge(fact.prefix, fact.length) for fact in facts]
        nudges = [nudge_at(word, step) for word in in_nudging_order(self.likely or ())]
        if not self.knows_answers:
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
        """What one of the likely words means. If the word list has none of them, the page gives a nudge."""
        from beedb.game.clues import clue_for, clue_from  # `assist` starts faster without them

        if self.word_count and self.likely is None:
            raise BeedbError(f"A clue needs a word list. {_how_to_get_a_list()}")
        if clue := clue_for(self.likely or (), self.defined, self.alphabet, number):
            return replace(clue, is_certain=self.knows_answers)
        nudge = self.nudge(number)
        return clue_from(nudge, self.alphabet) if nudge else None

    def puzzle(self) -> Puzzle:
        """The day's puzzle, once the words fill the page exactly."""
        if self.word_count:
            raise BeedbError(
                f"The page has {counted(self.word_count, 'word')} left, so the day cannot be saved yet. "
                "Add the missing words to your guesses."
            )
        if rivals := self.crowded_out:
            raise BeedbError(
                f"The page has no room for {listed(rivals)}, so one of your other guesses may be wrong. "
                "Give only the words that the game accepted."
            )
        page = self.page
        answers = (Answer.scored(word, page.rules) for word in self.words)
        return Puzzle(page.honeycomb, answers, page.rules, page.alphabet)


def _how_to_get_a_list() -> str:
    return f"Run {call('build')}, and then ask again with that database."


def assist(whole_page: Page, guesses: Iterable[str], answers: Container[str] | None = None) -> Assistance:
    """What is left of the page after these guesses. If its `answers` are known, no other word counts."""
    page, words, rejected = copy(whole_page), [], {}
    for word in dict.fromkeys(page.alphabet.normalise(bare_guess(guess)) for guess in guesses):
        reason = page.objection(word)
        if answers is not None and word not in answers:
            reason = misfit(word, page.honeycomb, page.rules, page.alphabet) or "Not an answer"
        if reason:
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
        whole_page=whole_page,
        knows_answers=answers is not None,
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
