"""The word lists that have names."""

import importlib.util
import os
from typing import Final

from beedb.errors import SourceError
from beedb.game.alphabet import ENGLISH, LANGUAGES, Alphabet
from beedb.lexicon.editorial import path_of

BUILT_IN = "built-in"
CHILDREN = "children"
LEARNERS = {"learners-a2": "A2", "learners-b1": "B1", "learners-b2": "B2"}  # each to its highest level
EASY = (CHILDREN, *LEARNERS)  # the lists that bring the junior rules
HUNSPELL = "hunspell-en"  # the built-in English list before it is edited
OFFENSIVE: Final = "offensive"
SENSITIVE: Final = "sensitive"
NAMED_URLS = {"enable": "https://norvig.com/ngrams/enable1.txt"}
BONUS_MARK = " (bonus words)"  # after the name of such a source
STANDARD_INPUT, IN_MEMORY = "standard input", "the words given"  # what such lists are called


class Packaged(str):
    """The name of a list that comes with beedb, even if the user has a file of that name."""


def is_packaged(source: str) -> bool:
    """Whether the list comes with beedb. A user's file of the same name wins, but for `built-in`."""
    return (
        source == BUILT_IN
        or isinstance(source, Packaged)
        or (source in (*EASY, HUNSPELL, OFFENSIVE, SENSITIVE) and not os.path.isfile(source))
    )


def is_ready(source: str) -> bool:
    """Whether it is one of the edited lists, which bring grades and definitions."""
    return source in (BUILT_IN, *EASY) and is_packaged(source)


def english_path(source: str) -> str:
    """The file that a packaged English list starts from."""
    if source in LEARNERS:
        return path_of("en", "learners")
    if source not in (BUILT_IN, HUNSPELL):
        return path_of("en", source)
    package = importlib.util.find_spec("spylls")
    if package is None or package.origin is None:
        raise SourceError("the spylls package, which holds it, is missing. Install beedb again.")
    return os.path.join(os.path.dirname(package.origin), "hunspell", "data", "en", "en_US.dic")


def language_for(alphabet: Alphabet) -> Alphabet:
    """The language whose packaged lists a file takes. For an alphabet of the user's own, it is English."""
    return alphabet if alphabet.name in LANGUAGES else ENGLISH


def packaged_label(source: str, code: str) -> str:
    """What messages and the `sources` table call a packaged list."""
    language = LANGUAGES[code].name
    labels = {BUILT_IN: f"built-in {language} list", CHILDREN: f"built-in {language} list for children"}
    for name, level in LEARNERS.items():
        labels[name] = f"built-in {language} list for learners ({level})"
    return labels.get(source, source)


_ENGLISH = {code for code in LANGUAGES if code.startswith("en")}
FROM_SCOWL = {packaged_label(name, code) for name in (BUILT_IN, *EASY, HUNSPELL) for code in _ENGLISH}
FOR_CHILDREN = {packaged_label(CHILDREN, code) for code in _ENGLISH}
FOR_JUNIOR_RULES = {packaged_label(name, code) for name in EASY for code in _ENGLISH}
FROM_SIMPLEMMA = {packaged_label(BUILT_IN, code): code for code in LANGUAGES.keys() - _ENGLISH}
_SOURCES = {
    **{label: Packaged(BUILT_IN) for label in (*FROM_SCOWL, *FROM_SIMPLEMMA)},
    **{packaged_label(name, code): Packaged(name) for name in EASY for code in _ENGLISH},
    **{url: name for name, url in NAMED_URLS.items()},
    HUNSPELL: Packaged(HUNSPELL),
    STANDARD_INPUT: "-",
    IN_MEMORY: "LIST",
}


def source_of(label: str) -> str:
    """How to name a list that the `sources` table has, to read it again."""
    return _SOURCES.get(label, label)
