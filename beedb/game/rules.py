"""Which words can be played, and what they score."""

from typing import NamedTuple

from beedb.game.alphabet import Alphabet

LONGEST_WORD = 100
USUAL_SIZE = 7
SIZE_NAMES = {5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine"}


class Rules(NamedTuple):
    """A rule set: the size of a honeycomb, the points of its words, and the ranks."""

    name: str
    size: int
    shortest: int
    by_length: tuple[tuple[int, int], ...]  # lengths, ascending, with their points
    other_points: int | None  # for any longer or unlisted length; None is a point a letter
    pangram_adds: int
    pangram_worth: int | None  # in the place of all its other points
    banned: tuple[tuple[str, str], ...]  # alphabets, with * for all, and letters that no valid honeycomb has
    ranks: tuple[tuple[str, int], ...]  # each with its percent, ascending

    def points(self, length: int, is_pangram: bool) -> int:
        if is_pangram and self.pangram_worth is not None:
            return self.pangram_worth
        plain = self.other_points or length
        for place, (listed, points) in enumerate(self.by_length):
            if length == listed or (place == 0 and length < listed):  # the first covers shorter words too
                plain = points
        if is_pangram:
            return plain + self.pangram_adds
        return plain

    @property
    def points_sql(self) -> str:
        """`points` as SQL, from the columns `length` and `is_pangram`."""
        cases = ""
        for place, (length, points) in enumerate(self.by_length):
            test = "<=" if place == 0 else "="
            cases += f" WHEN length {test} {length} THEN {points}"
        plain = self.other_points or "length"
        if cases:
            plain = f"CASE{cases} ELSE {plain} END"
        if self.pangram_worth is None:
            return f"{plain} + {self.pangram_adds} * is_pangram"
        return f"CASE WHEN is_pangram THEN {self.pangram_worth} ELSE {plain} END"

    def is_pangram(self, word: str) -> bool:
        """Whether the word uses the whole of any honeycomb that it fits."""
        return len(set(word)) == self.size

    def score(self, word: str) -> int:
        return self.points(len(word), self.is_pangram(word))

    def banned_in(self, alphabet: Alphabet) -> str:
        names = ("*", alphabet.language, alphabet.name)
        letters = "".join(letters for name, letters in self.banned if name in names)
        return alphabet.in_order(letter for letter in alphabet.lower(letters) if letter in alphabet.bits)

    def fault(self, word: str, alphabet: Alphabet) -> str | None:
        """Why a normalised word can never be an answer, or None if it can."""
        if not alphabet.holds(word):
            return f"'{word.lstrip(alphabet.letters)[0]}' is not in the alphabet"
        if len(word) < self.shortest:
            return f"it has fewer than {self.shortest} letters"
        if len(word) > LONGEST_WORD:
            return f"it has more than {LONGEST_WORD} letters"
        if len(set(word)) > self.size:
            return f"it has {len(set(word))} different letters, and a honeycomb has {self.size}"
        return None

    @property
    def definition(self) -> dict[str, object]:
        """The rules in the shape of a rules file."""
        points = {str(length): n for length, n in self.by_length}
        pangram = {"adds": self.pangram_adds}
        if self.pangram_worth is not None:
            pangram = {"worth": self.pangram_worth}
        return {
            "size": self.size,
            "shortest": self.shortest,
            "banned": dict(self.banned),
            "points": {**points, "other": self.other_points or "length"},
            "pangram": pangram,
            "ranks": dict(self.ranks),
        }
