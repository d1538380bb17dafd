"""The NumPy kernel: words to masks and scores, and those to the totals of honeycombs.

A word fits a honeycomb when its mask is a subset of the honeycomb's letters. So words are summed
once for each distinct mask, and a set of seven letters takes 128 look-ups, whatever the size of the list.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from beedb.game.alphabet import Alphabet
from beedb.game.puzzle import chance
from beedb.game.rules import LONGEST_WORD, Rules

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

# Chunks this small keep the working arrays in the processor's cache, however long the list is.
WORDS_AT_ONCE = 1 << 12
SETS_AT_ONCE = 1 << 9
# Ease is summed in whole parts of a point, so that no order of adding gives another figure.
_PARTS = 1 << 32
_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)  # of 2 ** 64: a multiplier that scatters keys well


class Measures(NamedTuple):
    """What the letters of some words say, with an element for each word."""

    mask: Integers
    length: Integers
    first_bit: Integers

    @property
    def distinct(self) -> NDArray[np.uint8]:
        return np.bitwise_count(self.mask)

    def is_pangram(self, size: int) -> NDArray[np.bool_]:
        return np.equal(self.distinct, size)

    def scores(self, rules: Rules) -> Integers:
        plain, pangram = _points(rules)
        return np.where(self.is_pangram(rules.size), pangram.take(self.length), plain.take(self.length))


@cache
def _points(rules: Rules) -> tuple[Integers, Integers]:
    """The points of a plain word of each length, and those of a pangram."""
    lengths = range(LONGEST_WORD + 1)
    plain = [rules.points(length, is_pangram=False) for length in lengths]
    pangram = [rules.points(length, is_pangram=True) for length in lengths]
    return np.array(plain, np.int64), np.array(pangram, np.int64)


class LetterSets(NamedTuple):
    """Totals with a row for each letter set. Where the center matters, there is a column for each."""

    mask: Integers
    bits: Integers
    score: Integers
    word_count: Integers
    is_bingo: NDArray[np.bool_]
    pangram_count: Integers
    perfect_count: Integers
    ease: Floats | None  # these two only if the words are graded
    pangram_zipf: Floats | None


def playable(words: Iterable[str], alphabet: Alphabet, rules: Rules) -> list[str]:
    """Those of these normalised words that can be played. It is several times faster than `Rules.fault`."""
    fits = re.compile(f"[{re.escape(alphabet.letters)}]{{{rules.shortest},{LONGEST_WORD}}}").fullmatch
    fitting = list(filter(fits, words))
    return list(compress(fitting, (measure(fitting, alphabet).distinct <= rules.size).tolist()))


def measure(words: Sequence[str], alphabet: Alphabet) -> Measures:
    """Measure words, none of them empty, that are made of the alphabet's letters."""
    bit_of = np.zeros(ord(max(alphabet.letters)) + 1, np.int64)
    bit_of[[ord(letter) for letter in alphabet.letters]] = list(alphabet.bits.values())
    measures = Measures(*np.empty((3, len(words)), np.int64))
    for start in range(0, len(words), WORDS_AT_ONCE):
        chunk = slice(start, start + WORDS_AT_ONCE)
        text = "\n".join(words[chunk]) + "\n"
        bits = bit_of.take(np.frombuffer(text.encode("utf-32-le"), "<u4"))
        ends = np.flatnonzero(bits == 0)
        starts = np.concatenate(([0], ends[:-1] + 1))
        measures.mask[chunk] = np.bitwise_or.reduceat(bits, starts)
        measures.length[chunk] = ends - starts
        measures.first_bit[chunk] = bits[starts]
    return measures


def pangram_masks(measures: Measures, banned: int, size: int) -> Integers:
    """The letter sets of the valid honeycombs, ascending."""
    return _distinct(measures.mask[measures.is_pangram(size) & (measures.mask & banned == 0)])


def bits_of(sets: Integers, size: int) -> Integers:
    """The bits of each letter set, lowest first."""
    bits = np.empty((len(sets), size), np.int64)
    rest = sets.copy()
    for place in range(size):
        bits[:, place] = rest & -rest
        rest ^= bits[:, place]
    return bits


def names_of(sets: Integers, alphabet: Alphabet, size: int) -> NDArray[np.str_]:
    """The letters of each letter set, as one string."""
    letters = np.array(list(alphabet.letters))[np.bitwise_count(bits_of(sets, size) - 1)]
    return letters.view(f"U{size}").ravel()


def masks_within(sets: Integers, size: int) -> Integers:
    """Every mask that fits one of these letter sets."""
    return _distinct(_subsets(bits_of(sets, size)))


def sets_holding(masks: Integers, sets: Integers) -> Integers:
    """Those letter sets that at least one of the masks fits."""
    held = np.zeros(len(sets), np.bool_)
    for mask in _distinct(masks):
        held |= sets & mask == mask
    return sets[held]


def totals(
    sets: Integers, measures: Measures, rules: Rules, zipfs: Sequence[float] | None = None
) -> Iterator[LetterSets]:
    """The totals of these letter sets over these words, a chunk of sets at a time."""
    # The empty mask comes first and sums to nothing: subsets that no word has are sent to it.
    masks = _distinct(np.append(measures.mask, 0))
    find = _finder(masks)
    slot = find(measures.mask)
    points, words, perfect, first_bits, likely = np.zeros((5, len(masks)), np.int64)
    scores, commonest = measures.scores(rules), np.zeros(len(masks))
    if zipfs is not None:
        chances = np.fromiter(map(cache(chance), zipfs, measures.length.tolist()), np.float64)
        np.add.at(likely, slot, np.rint(scores * chances * _PARTS).astype(np.int64))
        np.maximum.at(commonest, slot, zipfs)
    np.add.at(points, slot, scores)
    np.add.at(words, slot, 1)
    np.add.at(perfect, slot[measures.length == rules.size], 1)
    np.bitwise_or.at(first_bits, slot, measures.first_bit)

    for start in range(0, len(sets), SETS_AT_ONCE):
        chunk = sets[start : start + SETS_AT_ONCE]
        bits = bits_of(chunk, rules.size)
        found = find(_subsets(bits))
        score = _by_center(np.add, points.take(found))
        pangrams = found[-1]  # the last subset is the whole set
        ease = pangram_zipf = None
        if zipfs is not None:
            ease = (_by_center(np.add, likely.take(found)) / score / _PARTS).round(9)
            pangram_zipf = commonest[pangrams]
        yield LetterSets(
            mask=chunk,
            bits=bits,
            score=score,
            word_count=_by_center(np.add, words.take(found)),
            is_bingo=np.equal(_by_center(np.bitwise_or, first_bits.take(found)), chunk[:, None]),
            pangram_count=words[pangrams],
            perfect_count=perfect[pangrams],
            ease=ease,
            pangram_zipf=pangram_zipf,
        )


def _finder(masks: Integers) -> Callable[[Integers], Integers]:
    """A function that gives the place of each mask among these sorted ones, or 0 if it is not there.

    A hash table saves 7% of a build over a binary search, which is kept for its collisions.
    """
    width = len(masks).bit_length() + 3

    def hashed(values: Integers) -> Integers:
        return (values.view(np.uint64) * _GOLDEN_RATIO >> np.uint64(64 - width)).view(np.int64)

    table, slots, places = np.zeros(1 << width, np.int32), hashed(masks), np.arange(len(masks))
    table[slots] = places
    table[slots[table[slots] != places]] = -1  # marks a collision

    def find(values: Integers) -> Integers:
        found = table.take(hashed(values)).astype(np.int64)
        collided = np.flatnonzero(found < 0)
        found.put(collided, np.searchsorted(masks, values.take(collided), side="right") - 1)
        # Multiplying sends each miss to 0. With `np.where`, the totals take a tenth longer.
        found *= masks.take(found) == values
        return found

    return find


def _subsets(bits: Integers) -> Integers:
    """A column of masks for each letter set. Row n has the set's kth letter if n has bit k."""
    subsets = np.zeros((1, len(bits)), np.int64)
    for bit in bits.T:
        subsets = np.concatenate((subsets, subsets | bit))
    return subsets


def _by_center(combine: np.ufunc, values: Integers) -> Integers:
    """From a value for each subset, the combined value of the subsets that have each center.

    The upper half of the rows has the last letter. Folding that half onto the lower one leaves the
    same shape for the letter before, so seven letters take 256 steps where a matrix product takes 896.
    """
    columns = []
    while len(values) > 1:
        without, having = np.split(values, 2)
        columns.append(combine.reduce(having))
        values = combine(without, having)
    return np.stack(columns[::-1], axis=1)


def _distinct(values: Integers) -> Integers:
    """The distinct values, ascending. `np.unique` imports `numpy.ma`, and adds 3% to a nine-letter build."""
    ordered = np.sort(values, axis=None)
    return ordered.compress(np.diff(ordered, prepend=-1) != 0)
