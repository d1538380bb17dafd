"""A hints page, as counts that a player's words are taken from."""

from collections import Counter
from typing import Any

from beedb.game.alphabet import Alphabet
from beedb.game.guesses import misfit
from beedb.game.hints import Cell, cells_of, pairs_of
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Puzzle
from beedb.game.rules import Rules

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

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Page":
        tables = cells_of(puzzle.words), pairs_of(puzzle.words)
        perfect = sum(len(word) == puzzle.rules.size for word in puzzle.pangrams)
        return cls(puzzle.honeycomb, puzzle.alphabet, puzzle.rules, tables, len(puzzle.pangrams), perfect)

    @classmethod
    def from_counts(
        cls, honeycomb: Honeycomb, alphabet: Alphabet, rules: Rules, counts: dict[str, Any]
    ) -> "Page":
        cells = Counter({(letter, length): count for letter, length, count in counts["cells"]})
        tables = cells, Counter[str](counts["pairs"])
        return cls(honeycomb, alphabet, rules, tables, counts["pangrams"], counts["perfect"])

    def counts(self) -> dict[str, Any]:
        """What `from_counts` reads, fit for JSON."""
        cells = [(*cell, count) for cell, count in self.cells.items()]
        return {"cells": cells, "pairs": self.pairs, "pangrams": self._pangrams, "perfect": self._perfect}

    def agrees_with(self, other: "Page") -> bool:
        """Whether both can be pages of one puzzle."""
        return (
            self.honeycomb.center == other.honeycomb.center
            and set(self.honeycomb.letters) == set(other.honeycomb.letters)
            and (self.cells, self.pairs) == (other.cells, other.pairs)
            and (self.pangrams is None or other.pangrams in (None, self.pangrams))
        )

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
