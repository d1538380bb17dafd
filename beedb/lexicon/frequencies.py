"""How common words are, as zipf: log10 of a word's uses in a billion, or 0 if it is unknown."""

from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse

from beedb.game.alphabet import Alphabet

WORDFREQ = "wordfreq"
HIGHEST_ZIPF = 9  # that of a word that is the whole text


def zipf_bands(language: str) -> Iterator[tuple[float, list[str]]]:
    """wordfreq's words, commonest first, in runs that share a zipf."""
    import wordfreq

    # Its nth list holds the words that are n hundredths of a power of ten rarer than certainty.
    return (((900 - n) / 100, words) for n, words in enumerate(wordfreq.get_frequency_list(language)))


def wordfreq_zipfs(words: Collection[str], hyphenated: Iterable[str], alphabet: Alphabet) -> dict[str, float]:
    """The zipf of each playable word. One with several spellings has that of the commonest."""
    import wordfreq

    # wordfreq writes ß as ss.
    keys = {word.casefold() for word in words}
    found: dict[str, float] = {}
    for zipf, written in zipf_bands(alphabet.language):
        if not keys:
            break
        accented = alphabet.normalise_all(alphabet.strange_among(filterfalse(str.isascii, written)))
        known = keys.intersection(written)
        known.update(keys.intersection(map(str.casefold, accented)))
        keys -= known
        found.update(dict.fromkeys(known, zipf))
    zipfs = {word: found.get(word.casefold(), 0.0) for word in words}
    # Its lists are split at hyphens, so it has to estimate such a word from its parts.
    estimated = ((way, wordfreq.zipf_frequency(way, alphabet.language)) for way in hyphenated)
    return with_commonest(zipfs, estimated, alphabet)


def with_commonest(
    zipfs: dict[str, float], written: Iterable[tuple[str, float]], alphabet: Alphabet
) -> dict[str, float]:
    """Raise the zipf of each word to that of any way to write it."""
    for way, zipf in written:
        word = alphabet.normalise(way)
        if word in zipfs and zipf > zipfs[word]:
            zipfs[word] = zipf
    return zipfs
