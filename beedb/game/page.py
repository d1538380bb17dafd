"""The published game's hints page, and what is left of it as words are found."""

from collections import Counter

from beedb.game.alphabet import Alphabet
from beedb.game.guesses import misfit
from beedb.game.hints import Cell
from beedb.game.honeycomb import Honeycomb
from beedb.game.rules import Rules

NO_ROOM = "No room"


class Page:
    """The counts are of the words not yet taken. One that the page does not give is None."""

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

    def _room(self, shortest: int, longest: float = float("inf")) -> int:
        return sum(count for (_, length), count in self.cells.items() if shortest <= length <= longest)

    @property
    def pangrams(self) -> int | None:
        return self._pangrams if self._room(self._size) else 0

    def points(self, shortest: int = 0) -> int | None:
        """Of the words of at least this length, which is no more than a pangram's."""
        gains = {
            self.rules.points(n, True) - self.rules.points(n, False) for _, n in self.cells if n >= self._size
        }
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
        if reason := misfit(word, self.honeycomb, self.rules):
            return reason
        length, is_pangram, upper = len(word), len(set(word)) == self._size, self.alphabet.upper
        if not self.cells[word[0], length]:
            return f"{NO_ROOM} for {length} letters starting with {upper(word[0])}"
        if not self.pairs[word[:2]]:
            return f"{NO_ROOM} for a word starting with {upper(word[:2])}"
        if is_pangram:
            is_one_too_many = self._pangrams == 0 or (self._perfect == 0 and length == self._size)
            return f"{NO_ROOM} for this pangram" if is_one_too_many else None
        is_needed = (length >= self._size and self._room(self._size) <= (self._pangrams or 0)) or (
            length == self._size and self._room(length, length) <= (self._perfect or 0)
        )
        return f"{NO_ROOM}: what is left of that length is a pangram" if is_needed else None

    def take(self, word: str) -> None:
        """Subtract a word that there is no objection to. A copy of the page keeps its own counts."""
        self.cells = self.cells - Counter([(word[0], len(word))])
        self.pairs = self.pairs - Counter([word[:2]])
        if len(set(word)) == self._size:
            self._pangrams = self._pangrams and self._pangrams - 1
            self._perfect = self._perfect and self._perfect - (len(word) == self._size)
