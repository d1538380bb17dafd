"""The base of the lists that are not English: the words that both simplemma and wordfreq know."""

from collections.abc import Iterator
from typing import NamedTuple

from beedb.lexicon.frequencies import zipf_bands

KNOWN_FROM = 2.5  # the zipf from which most readers know a word
_TURKISH_INFINITIVES = ("mak", "mek")


class Form(NamedTuple):
    written: str
    lemma: str
    is_answer: bool  # a dictionary form that people know


def base_forms(language: str) -> Iterator[Form]:
    """Every form that is no name, as far as simplemma's capitals tell."""
    from simplemma.strategies import DefaultDictionaryFactory

    lemmas = DefaultDictionaryFactory().get_dictionary(language)
    for zipf, keys in zipf_bands(language):
        is_known = zipf >= KNOWN_FROM
        for written in _german_ways(keys) if language == "de" else keys:
            lemma = lemmas.get(written)
            if lemma is None or not (lemma.islower() or language == "de"):
                continue
            is_headword = written == lemma
            if language == "tr":
                # simplemma gives a verb's bare stem, where a dictionary has its infinitive.
                verbs = [lemma + end for end in _TURKISH_INFINITIVES if lemmas.get(lemma + end) == lemma]
                is_headword = written in verbs if verbs else is_headword
            yield Form(written, lemma, is_known and is_headword)


def _german_ways(keys: list[str]) -> Iterator[str]:
    """wordfreq has no capitals, and writes ß as ss."""
    for key in keys:
        ways = [key]
        if "ss" in key:
            ways = list(dict.fromkeys([key, key.replace("ss", "ß", 1), "ß".join(key.rsplit("ss", 1))]))
        for way in ways:
            yield way
            yield way.capitalize()
