"""What the words' spellings alone say that the file should hold, worked out apart from the kernel."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, reduce
from operator import or_
from typing import Any

from beedb.game.honeycomb import submasks
from beedb.game.puzzle import chance
from beedb.game.rules import LONGEST_WORD
from beedb.read.snapshot import Snapshot

_LANE = 64  # bits: room for a mask, or for a score above a count of words
_FULL_LANE = (1 << _LANE) - 1
_WORDS = 1 << 26


class Recount:
    def __init__(self, snapshot: Snapshot) -> None:
        self._alphabet, rules = snapshot.alphabet, snapshot.rules
        self._banned = set(snapshot.banned)
        self.words: list[tuple[Any, ...]] = []  # the rows that are due
        self._groups: dict[int, list[tuple[Any, ...]]] = defaultdict(list)
        bit, points = self._alphabet.bits.__getitem__, cache(rules.points)
        sql = """
            SELECT DISTINCT word FROM words
            WHERE typeof(word) = 'text' AND length(word) BETWEEN :shortest AND :longest"""
        stored = snapshot.column(sql, shortest=rules.shortest, longest=LONGEST_WORD)
        for word in filter(self._alphabet.holds, stored):
            if len(letters := set(word)) <= rules.size:
                mask, is_pangram = sum(map(bit, letters)), len(letters) == rules.size
                self.words.append(row := (word, mask, len(word), points(len(word), is_pangram), is_pangram))
                self._groups[mask].append(row)

    @cached_property
    def letter_sets(self) -> list[str]:
        """The letters of each valid honeycomb."""
        pangrams = (rows[0][0] for rows in self._groups.values() if rows[0][4])
        return sorted(self._alphabet.in_order(word) for word in pangrams if self._banned.isdisjoint(word))

    def honeycombs(self, letter_sets: Iterable[str]) -> Iterator[tuple[Any, ...]]:
        bits = self._alphabet.bits
        # One long integer has a lane for each letter, so a single sum serves all the centers of a set.
        shifts = {letter: _LANE * place for place, letter in enumerate(bits)}
        ones = {letter: 1 << shift for letter, shift in shifts.items()}
        parts = {}
        for mask, rows in self._groups.items():
            lanes = sum(map(ones.__getitem__, set(rows[0][0])))
            tally = sum(row[3] for row in rows) * _WORDS + len(rows)
            parts[mask] = (tally * lanes, sum({bits[row[0][0]] for row in rows}) * lanes)
        for letters in letter_sets:
            masks = self._masks_within(letters)
            tallies, first_bits = zip(*filter(None, map(parts.get, masks)), strict=True)
            total, started = sum(tallies), reduce(or_, first_bits)
            pangrams = self._groups[masks[-1]]
            perfect = sum(row[2] == len(letters) for row in pangrams)
            for center in letters:
                score, count = divmod(total >> shifts[center] & _FULL_LANE, _WORDS)
                is_bingo = started >> shifts[center] & _FULL_LANE == masks[-1]
                yield letters, center, score, count, len(pangrams), perfect, is_bingo

    def grades(self, letter_sets: Iterable[str], zipfs: Mapping[str, float]) -> Iterator[tuple[Any, ...]]:
        sums = {
            mask: (mask, sum(r[3] for r in rows), sum(r[3] * chance(zipfs.get(r[0], 0), r[2]) for r in rows))
            for mask, rows in self._groups.items()
        }
        for letters in letter_sets:
            masks = self._masks_within(letters)
            present = list(filter(None, map(sums.get, masks)))
            commonest = max(zipfs.get(row[0], 0) for row in self._groups[masks[-1]])
            for center in letters:
                bit = self._alphabet.bits[center]
                _, points, likely = map(sum, zip(*(part for part in present if part[0] & bit), strict=True))
                yield letters, center, likely / points, commonest

    def _masks_within(self, letters: str) -> list[int]:
        """The last is that of all the letters."""
        return submasks(self._alphabet.mask(letters))
