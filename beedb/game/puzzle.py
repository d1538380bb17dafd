"""A honeycomb with its answers: what solving, hinting, playing and printing all work on."""

import datetime
import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from beedb.errors import UsageError
from beedb.game.alphabet import Alphabet, Spelled, shown
from beedb.game.guesses import bare_guess
from beedb.game.honeycomb import Honeycomb
from beedb.game.rules import Rules
from beedb.phrases import as_list, counted
from beedb.terms import call

DEFAULT_SERIES = "nyt"
NEAR_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_PARTS = ("honeycomb", "answers", "rules", "alphabet", "date", "spellings", "keeps_sensitive")

Defined = dict[str, tuple[str, str]]  # each word to its headword and its definition


class Answer(NamedTuple):
    """A word that scores in a puzzle."""

    word: str
    length: int
    score: int
    is_pangram: bool

    @classmethod
    def scored(cls, word: str, rules: Rules) -> "Answer":
        return cls(word, len(word), rules.score(word), rules.is_pangram(word))


class Puzzle:
    """A honeycomb with its answers, which it iterates over in alphabet order.

    `date` is None unless the puzzle belongs to a series. `keeps_sensitive` is None unless beedb has made
    it fit to print.
    """

    def __init__(
        self,
        honeycomb: Honeycomb,
        answers: Iterable[Answer],
        rules: Rules,
        alphabet: Alphabet,
        date: datetime.date | None = None,
        spellings: Spelled | None = None,
        keeps_sensitive: bool | None = None,
    ) -> None:
        self.honeycomb = honeycomb
        self.answers = sorted(answers, key=lambda answer: alphabet.sort_key(answer.word))
        self.rules = rules
        self.alphabet = alphabet
        self.date = date
        self.spellings = spellings or {}
        self.keeps_sensitive = keeps_sensitive

    def __iter__(self) -> Iterator[Answer]:
        return iter(self.answers)

    def __len__(self) -> int:
        return len(self.answers)

    def __contains__(self, item: object) -> bool:
        """Whether an `Answer` is among the answers, or a word, typed in any way that a guess may be."""
        word = getattr(item, "word", item)
        if isinstance(item, Answer) or not isinstance(word, str):
            return item in self.answers
        return self.alphabet.normalise(word.strip()) in self.words

    def _identity(self) -> tuple[object, ...]:
        return self.honeycomb, tuple(self.answers), self.rules, self.alphabet, self.date

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"<Puzzle {self.honeycomb}: {len(self)} words, {self.score} points>"

    def _repr_html_(self) -> str:
        from beedb.game.notebook import card_html, text_html  # queries start faster without `html`

        heading = str(self.honeycomb)
        if self.date:
            heading += f" on {self.date}"
        words = ", ".join(text_html(self.spelled(answer.word), answer.is_pangram) for answer in self)
        return card_html(self.face, f"{heading}: {self.summary}", words)

    @property
    def face(self) -> str:
        """Its letters as they are drawn: in capitals, with the center first."""
        return self.honeycomb.face(self.alphabet)

    @property
    def summary(self) -> str:
        """Its totals in a line, such as `42 words, 150 points, 1 pangram`."""
        return totals_line(len(self), self.score, len(self.pangrams))

    @property
    def words(self) -> list[str]:
        return [answer.word for answer in self.answers]

    @property
    def pangrams(self) -> list[str]:
        return [answer.word for answer in self.answers if answer.is_pangram]

    @property
    def score(self) -> int:
        return sum(answer.score for answer in self.answers)

    def _with(self, **changes: Any) -> "Puzzle":
        return Puzzle(**{name: getattr(self, name) for name in _PARTS} | changes)

    def with_answers(self, answers: Iterable[Answer]) -> "Puzzle":
        return self._with(answers=answers)

    def with_spellings(self, spellings: Spelled) -> "Puzzle":
        return self._with(spellings=spellings)

    def spelled(self, word: str) -> str:
        """A word as it is really written."""
        return shown(word, self.spellings)

    def without(self, guesses: Iterable[str]) -> "Puzzle":
        found = {self.alphabet.normalise(bare_guess(guess)) for guess in as_list(guesses)}
        return self.with_answers(answer for answer in self.answers if answer.word not in found)

    def on(self, date: datetime.date) -> "Puzzle":
        return self._with(date=date)

    def plays_like(self, other: "Puzzle") -> bool:
        """Whether both have the same center, letters, answers and points."""
        return (
            self.honeycomb.center == other.honeycomb.center
            and set(self.honeycomb.letters) == set(other.honeycomb.letters)
            and set(self.answers) == set(other.answers)
        )


def parse_date(date: datetime.date | str) -> datetime.date:
    """Read `2027-01-31`, `today`, `yesterday` or `tomorrow`. A moment stands for its day."""
    if isinstance(date, datetime.datetime):
        date = date.date()
    text = str(date)
    offset = NEAR_DAYS.get(text.lower())
    if offset is not None:
        return datetime.date.today() + datetime.timedelta(offset)
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise UsageError(f"'{text}' is not a date. Write it as 2027-01-31, or use the word today.") from None


def optional_date(date: datetime.date | str | None) -> datetime.date | None:
    return None if date is None else parse_date(date)


def chance(zipf: float, length: int) -> float:
    """How likely a player is to find a word. docs/grades.md says where the figures come from."""
    return 1 / (1 + math.exp(-(0.42 * zipf - 0.24 * length + 1.56)))


def ease_of(answers: Iterable[Answer], zipfs: Mapping[str, float]) -> float | None:
    """The share of the points that a keen player finds, among the answers that have a zipf, if any has."""
    known = [answer for answer in answers if answer.word in zipfs]
    if not known:
        return None
    found = sum(answer.score * chance(zipfs[answer.word], answer.length) for answer in known)
    return found / sum(answer.score for answer in known)


def none_defined(words: str) -> str:
    return (
        f"The database has no definitions for {words}. "
        f"To write one, run {call('words.define', 'WORD', 'TEXT')}. "
        f"To add a glossary, run {call('build', append=True, definitions='FILE')}. "
        "If an English database has no definitions at all, put built-in in place of FILE."
    )


def totals_line(word_count: int, score: int, pangram_count: int) -> str:
    return f"{counted(word_count, 'word')}, {counted(score, 'point')}, {counted(pangram_count, 'pangram')}"
