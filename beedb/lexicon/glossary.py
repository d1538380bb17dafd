"""The built-in English definitions. docs/definitions.md has the form of their files."""

import re
from collections.abc import Iterator
from pathlib import Path

from beedb.game.alphabet import BRITISH, Alphabet
from beedb.game.puzzle import Defined
from beedb.lexicon.editorial import flagged

FOLDER = Path(__file__).with_name("definitions")

Entry = tuple[str, list[str], str]  # a headword, the words that share a meaning, and their definition


def entries(text: str) -> Iterator[Entry]:
    """A headword in brackets is not among its line's words."""
    for line in text.splitlines():
        start, _, definition = line.partition(": ")
        words = start.split()
        yield (words[0][1:-1], words[1:], definition) if line[0] == "(" else (words[0], words, definition)


def built_in_definitions(language: Alphabet) -> Defined:
    """Each word's headword and definition."""
    lines = list(entries("".join(_read(path.stem) for path in FOLDER.glob("?.txt"))))
    if language == BRITISH:
        lines += entries(_read("british"))
        respelled = dict(line.split() for line in _read("british-spellings").splitlines())
        respelled |= {american.title(): british.title() for american, british in respelled.items()}
        parts = re.split(r"(\w+)", "\n".join(definition for _, _, definition in lines))
        texts = "".join(map(respelled.get, parts, parts)).split("\n")
        lines = [(headword, words, text) for (headword, words, _), text in zip(lines, texts, strict=True)]
    return {word: (headword, text) for headword, words, text in lines for word in words}


def fit_for_children(defined: Defined, alphabet: Alphabet) -> Defined:
    """Without the flagged words, and without the definitions that have one in them."""
    unfit = flagged(alphabet).words
    return {
        word: entry
        for word, entry in defined.items()
        if unfit.isdisjoint([word, *re.findall(r"\w+", " ".join(entry).lower())])
    }


def _read(name: str) -> str:
    return (FOLDER / f"{name}.txt").read_text("utf-8")
