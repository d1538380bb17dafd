"""What the file should hold, worked out from the letters of its words alone.

`verify` compares the stored rows with these. It is plain Python and shares no code with the kernel, so
that one fault cannot hide in both.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from beedb.game.honeycomb import submasks
from beedb.game.puzzle import chance
from beedb.read.snapshot import Snapshot


@dataclass(slots=True)
class Group:
    """The words that have the same distinct letters, and so the same mask: taco, coat and toccata."""

    mask: int
    words: list[str] = field(default_factory=list)
    word_count: int = 0
    points: int = 0
    first_letters: int = 0  # as a mask


class Recount:
    """The rows that are due in each table of totals and grades."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._alphabet, self._rules = snapshot.alphabet, snapshot.rules
        self._banned = set(snapshot.banned)
        self._groups: dict[int, Group] = {}
        self.word_rows: list[tuple[str, int, int, int, bool]] = []
        for word in snapshot.column("SELECT DISTINCT word FROM words WHERE typeof(word) = 'text'"):
            if not self._rules.fault(word, self._alphabet):
                self._add(word)

    def _add(self, word: str) -> None:
        mask, is_pangram = self._alphabet.mask(word), self._rules.is_pangram(word)
        points = self._rules.points(len(word), is_pangram)
        self.word_rows.append((word, mask, len(word), points, is_pangram))
        if mask not in self._groups:
            self._groups[mask] = Group(mask)
        group = self._groups[mask]
        group.words.append(word)
        group.word_count += 1
        group.points += points
        group.first_letters |= self._alphabet.bits[word[0]]

    @cached_property
    def letter_sets(self) -> list[str]:
        """The letters of each valid honeycomb: those of a pangram that has no banned letter."""
        words = (group.words[0] for group in self._groups.values())
        pangrams = (word for word in words if self._rules.is_pangram(word) and self._banned.isdisjoint(word))
        return sorted(map(self._alphabet.in_order, pangrams))

    def honeycombs(self, letter_sets: Iterable[str]) -> Iterator[tuple[str, str, int, int, int, int, bool]]:
        """The rows of `honeycombs`."""
        for letters in letter_sets:
            mask = self._alphabet.mask(letters)
            groups, pangrams = self._groups_within(mask), self._groups[mask].words
            perfect_count = sum(len(word) == len(letters) for word in pangrams)
            for center in letters:
                center_bit = self._alphabet.bits[center]
                score = word_count = first_letters = 0
                for group in groups:
                    if group.mask & center_bit:
                        score += group.points
                        word_count += group.word_count
                        first_letters |= group.first_letters
                yield letters, center, score, word_count, len(pangrams), perfect_count, first_letters == mask

    def grades(
        self, letter_sets: Iterable[str], zipfs: Mapping[str, float]
    ) -> Iterator[tuple[str, str, float, float]]:
        """The rows of `honeycomb_grades`."""
        likely_points: dict[int, float] = defaultdict(float)
        for word, mask, length, points, _ in self.word_rows:
            likely_points[mask] += points * chance(zipfs.get(word, 0), length)
        for letters in letter_sets:
            mask = self._alphabet.mask(letters)
            groups = self._groups_within(mask)
            pangram_zipf = max(zipfs.get(word, 0) for word in self._groups[mask].words)
            for center in letters:
                answers = [group for group in groups if group.mask & self._alphabet.bits[center]]
                ease = sum(likely_points[group.mask] for group in answers) / sum(g.points for g in answers)
                yield letters, center, ease, pangram_zipf

    def _groups_within(self, mask: int) -> list[Group]:
        """The groups that have no letter from outside this mask."""
        return list(filter(None, map(self._groups.get, submasks(mask))))
