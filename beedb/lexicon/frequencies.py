"""How common words are, as zipf: log10 of a word's uses in a billion, or 0 if it is unknown."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import filterfalse

from beedb.game.alphabet import Alphabet

# Each zipf with the written words that have it, commonest first.
Bands = Iterable[tuple[float, Collection[str]]]


def wordfreq_bands(language: str) -> Iterator[tuple[float, list[str]]]:
    import wordfreq

    # Its nth list holds the words that are n hundredths of a power of ten rarer than certainty.
    return (((900 - n) / 100, words) for n, words in enumerate(wordfreq.get_frequency_list(language)))


def zipf_of_counts(counts: Mapping[str, float]) -> dict[str, float]:
    total = sum(counts.values())
    return {word: max(0.0, round(math.log10(n / total) + 9, 2)) for word, n in counts.items() if n}


def matched(words: Collection[str], bands: Bands, alphabet: Alphabet) -> dict[str, float]:
    """The zipf of each playable word. One with several spellings has that of the commonest."""
    # wordfreq writes ß as ss.
    keys = {word.casefold() for word in words}
    found: dict[str, float] = {}
    for zipf, written in bands:
        accented = filterfalse(str.isascii, written)
        known = keys.intersection(written)
        known.update(keys.intersection(alphabet.normalise(word).casefold() for word in accented))
        keys -= known
        found.update(dict.fromkeys(known, zipf))
    return {word: found.get(word.casefold(), 0.0) for word in words}
