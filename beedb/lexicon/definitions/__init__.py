"""The built-in English definitions. docs/definitions.md has the form of their files."""

import re
from collections.abc import Iterator
from pathlib import Path

from beedb.game.alphabet import BRITISH, Alphabet
from beedb.game.puzzle import Defined
from beedb.lexicon.editorial import flagged

FOLDER = Path(__file__).parent

Entry = tuple[tuple[str, str], list[str]]  # a headword with a definition, and the words that share it


def entries(text: str) -> Iterator[Entry]:
    """The entry of each line. A headword in brackets is not among its line's words."""
    for line in text.splitlines():
        start, _, definition = line.partition(": ")
        words = start.split()
        headword = words[0]
        if line[0] == "(":
            headword = words.pop(0)[1:-1]
        yield (headword, definition), words


def built_in_definitions(language: Alphabet, for_children: bool = False) -> Defined:
    """Every word's headword and definition. Children get none with an offensive or sensitive word in it."""
    text = "".join(_read(path.stem) for path in sorted(FOLDER.glob("?.txt")))
    if language == BRITISH:
        text = _respelled(text + _read("british"))
    lines = entries(text)
    if for_children:
        unfit = flagged(language).words
        lines = (
            (entry, [word for word in words if word not in unfit])
            for entry, words in lines
            if entry[0] not in unfit and unfit.isdisjoint(re.findall("[a-z]+", entry[1].lower()))
        )
    return {word: entry for entry, words in lines for word in words}


def _respelled(text: str) -> str:
    """The text with British spellings in the definitions, but not among the words before each colon."""
    british = dict(line.split() for line in _read("british-spellings").splitlines())
    british |= {american.title(): word.title() for american, word in british.items()}
    return re.sub(rf"([ -])({'|'.join(british)})\b(?!.*: )", lambda found: found[1] + british[found[2]], text)


def _read(name: str) -> str:
    return (FOLDER / f"{name}.txt").read_text("utf-8")
