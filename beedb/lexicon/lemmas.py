"""The base of the lists that are not English: simplemma's dictionary forms, and the other forms in use."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from beedb.game.alphabet import Alphabet
from beedb.game.rules import Rules
from beedb.kernel import playable
from beedb.lexicon.frequencies import zipf_bands

KNOWN_FROM = 2.5  # the zipf from which most readers know a word
_TURKISH_INFINITIVES = ("mak", "mek")
_CATALAN_INFINITIVES = ("ar", "er", "ir", "ïr", "re", "dur", "-se", "'s")


class Base(NamedTuple):
    """A language's words as they are written, before the editorial files are applied."""

    lemmas: dict[str, str]  # each form, with its dictionary form
    answers: set[str]  # the dictionary forms that people know


def base_of(alphabet: Alphabet, rules: Rules) -> Base:
    """Every form that is no name, as far as simplemma's capitals tell."""
    from simplemma.strategies import DefaultDictionaryFactory

    language = alphabet.language
    dictionary = DefaultDictionaryFactory().get_dictionary(language)
    base = Base({}, set())
    is_german = language == "de"
    for zipf, keys in zipf_bands(language):
        if zipf < KNOWN_FROM:
            # Most rare words have too many letters. Not looking them up saves 18% of a German build.
            keys = playable(keys, alphabet, rules) + alphabet.strange_among(keys)
        forms = _german_ways(keys) if is_german else keys
        found = {
            form: lemma
            for form, lemma in zip(forms, map(dictionary.get, forms), strict=True)
            if lemma and (is_german or lemma.islower())
        }
        base.lemmas.update(found)
        if zipf >= KNOWN_FROM:
            base.answers.update(
                form
                for form, lemma in found.items()
                if form in _headwords(lemma, language, dictionary) or _is_feminine(form, lemma, language)
            )
    for form, lemma in _dictionary_forms(dictionary, alphabet, rules).items():
        base.lemmas.setdefault(form, lemma)
    return base


def _dictionary_forms(dictionary: Mapping[str, str], alphabet: Alphabet, rules: Rules) -> dict[str, str]:
    """All that can be played, however rare, each with its lemma."""
    language = alphabet.language
    # The public mapping decodes each form and looks it up again, which adds a quarter to a Polish build.
    # simplemma's version is pinned.
    encoded: dict[bytes, bytes] = dictionary._dict  # type: ignore[attr-defined]
    lemmas = [
        lemma for lemma in map(bytes.decode, set(encoded.values())) if language == "de" or lemma.islower()
    ]
    forms = {form: lemma for lemma in lemmas for form in _headwords(lemma, language, dictionary)}
    if language == "ca":
        in_a = ((form.decode(), lemma.decode()) for form, lemma in encoded.items() if form.endswith(b"a"))
        forms |= {
            form: lemma for form, lemma in in_a if _is_feminine(form, lemma, language) and lemma.islower()
        }
    played = alphabet.normalise_all(list(forms))
    fitting = set(playable(played, alphabet, rules))
    return {form: forms[form] for form, word in zip(forms, played, strict=True) if word in fitting}


def _is_feminine(form: str, lemma: str, language: str) -> bool:
    """Whether it is a Catalan feminine, which that game scores. A few verb forms pass too."""
    if language != "ca" or not form.endswith("a"):
        return False
    return form in (lemma + "a", lemma.removesuffix("e") + "a") or not lemma.endswith(_CATALAN_INFINITIVES)


def _headwords(lemma: str, language: str, dictionary: Mapping[str, str]) -> list[str]:
    """The lemma as a dictionary lists it. For a Turkish verb, simplemma gives the stem of the infinitive."""
    if language != "tr":
        return [lemma]
    return [lemma + end for end in _TURKISH_INFINITIVES if dictionary.get(lemma + end) == lemma] or [lemma]


def _german_ways(keys: list[str]) -> list[str]:
    """The ways that German may write these words of wordfreq, which has no capitals and writes ß as ss."""
    doubled = [key for key in keys if "ss" in key]
    ways = [*keys, *(key.replace("ss", "ß", 1) for key in doubled)]
    ways += ("ß".join(key.rsplit("ss", 1)) for key in doubled)
    return [*ways, *map(str.capitalize, ways)]


def needless_capitals(forms: Set[str], lemmas: Mapping[str, str]) -> set[str]:
    """The German forms that are only a verb or an adjective with a capital, as Sind is, but Boote is not."""
    found = set()
    for form in forms:
        plain = form.lower()
        if plain != form and plain in forms and form in lemmas and plain in lemmas:
            lemma = lemmas[form]
            if lemma.islower() or lemma.lower().startswith(lemmas[plain]):
                found.add(form)
    return found
