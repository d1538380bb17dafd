"""What the file should hold, worked out from the letters of its words alone.

`verify` compares the stored rows with these. It is plain Python and shares no code with the kernel, so
that one fault cannot hide in both.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from beedb.game.puzzle import chance
from beedb.read.snapshot import Snapshot


class Group(NamedTuple):
    """The words that have just the same distinct letters, such as taco, coat and toccata."""

    letters: str
    words: list[str]
    points: int
    first_letters: set[str]


class Recount:
    def __init__(self, snapshot: Snapshot) -> None:
        self._alphabet, self._rules = snapshot.alphabet, snapshot.rules
        self._banned = set(snapshot.banned)
        stored = snapshot.column("SELECT DISTINCT word FROM words WHERE typeof(word) = 'text'")
        self._words = [word for word in stored if not self._rules.fault(word, self._alphabet)]

        by_letters = defaultdict(list)
        for word in self._words:
            by_letters[frozenset(word)].append(word)
        self._groups = {}
        for distinct, words in by_letters.items():
            letters = self._alphabet.in_order(distinct)
            points = sum(self._rules.score(word) for word in words)
            self._groups[tuple(letters)] = Group(letters, words, points, {word[0] for word in words})

    def words(self) -> Iterator[tuple[str, int, int, int, bool]]:
        """The rows of `words`."""
        rules = self._rules
        for word in self._words:
            yield word, self._alphabet.mask(word), len(word), rules.score(word), rules.is_pangram(word)

    def letter_sets(self) -> list[str]:
        """The letters of each valid honeycomb: those of a pangram that has no banned letter."""
        return sorted(
            group.letters
            for group in self._groups.values()
            if len(group.letters) == self._rules.size and self._banned.isdisjoint(group.letters)
        )

    def honeycombs(self, letter_sets: Iterable[str]) -> Iterator[tuple[str, str, int, int, int, int, bool]]:
        """The rows of `honeycombs`."""
        for letters in letter_sets:
            pangrams = self._groups[tuple(letters)].words
            perfect_count = sum(len(word) == len(letters) for word in pangrams)
            for center, groups in self._answers_by_center(letters).items():
                score, word_count, first_letters = 0, 0, set[str]()
                for group in groups:
                    score += group.points
                    word_count += len(group.words)
                    first_letters |= group.first_letters
                is_bingo = len(first_letters) == len(letters)
                yield letters, center, score, word_count, len(pangrams), perfect_count, is_bingo

    def grades(
        self, letter_sets: Iterable[str], zipfs: Mapping[str, float]
    ) -> Iterator[tuple[str, str, float, float]]:
        """The rows of `honeycomb_grades`."""
        likely_points = {
            group.letters: sum(self._rules.score(w) * chance(zipfs.get(w, 0), len(w)) for w in group.words)
            for group in self._groups.values()
        }
        for letters in letter_sets:
            pangram_zipf = max(zipfs.get(word, 0) for word in self._groups[tuple(letters)].words)
            for center, groups in self._answers_by_center(letters).items():
                likely = sum(likely_points[group.letters] for group in groups)
                yield letters, center, likely / sum(group.points for group in groups), pangram_zipf

    def _answers_by_center(self, letters: str) -> dict[str, list[Group]]:
        """For each center, the words that use it and no letter from outside."""
        answers: dict[str, list[Group]] = {center: [] for center in letters}
        for count in range(1, len(letters) + 1):
            for some in combinations(letters, count):
                if group := self._groups.get(some):
                    for center in some:
                        answers[center].append(group)
        return answers
