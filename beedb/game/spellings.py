"""How words are really written."""

import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence

from beedb.game.alphabet import Alphabet

# Only words that are written in some other way than they are played, each with all its ways.
Spelled = Mapping[str, Sequence[str]]


def spellings_among(texts: Iterable[str], alphabet: Alphabet, keeps_case: bool) -> dict[str, list[str]]:
    ways = defaultdict(set)
    for text in texts:
        word, bare = alphabet.normalise(text.strip()), "".join(filter(str.isprintable, text.strip()))
        ways[word].add(unicodedata.normalize("NFKC", bare if keeps_case else alphabet.lower(bare)))
    return {word: sorted(found) for word, found in ways.items() if found != {word}}


def combined(lists: Sequence[tuple[Container[str], Spelled]]) -> dict[str, list[str]]:
    """The spellings of several lists of words. A list that has a word and no spelling of it has it plain."""
    return {
        word: sorted({way for words, ways in lists if word in words for way in ways.get(word, [word])})
        for _, spelled in lists
        for word in spelled
    }


def shown(word: str, spelled: Spelled) -> str:
    """`papa/papá`."""
    return "/".join(spelled.get(word) or [word])
