"""The project's own judgements on words, in a folder for each language. See docs/built-in-list.md."""

import os
import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Literal

from beedb.game.alphabet import Alphabet

Kind = Literal["added", "adult", "bonus", "children", "dropped", "examples", "offensive", "sensitive"]
ANY_ENDING = "*"


def path_of(folder: str, kind: str) -> str:
    return os.path.join(os.path.dirname(__file__), folder, f"{kind}.txt")


@cache
def editorial(folder: str, kind: Kind) -> frozenset[str]:
    """The entries of one file, as they are written. A folder need not have every kind."""
    path = path_of(folder, kind)
    if not os.path.isfile(path):
        return frozenset()
    with open(path, encoding="utf-8") as file:
        return frozenset(file.read().split())


def learners_words(level: str) -> set[str]:
    """The English headwords and forms of this level or an easier one. The levels sort as text: A2, B1, B2."""
    with open(path_of("en", "learners"), encoding="utf-8") as file:
        rows = [line.rstrip().split(": ") for line in file]
    return {word for words, own in rows if own <= level for word in words.split()}


class Marked:
    """Words in all their forms. An entry is one form, or a stem and `*` for every word that starts so."""

    def __init__(self, entries: Iterable[str], alphabet: Alphabet) -> None:
        played = {alphabet.normalise(entry) for entry in entries}
        self.words = frozenset(entry for entry in played if not entry.endswith(ANY_ENDING))
        self.stems = tuple(sorted(entry.removesuffix(ANY_ENDING) for entry in played - self.words))

    def __contains__(self, word: str) -> bool:
        return word in self.words or word.startswith(self.stems)

    def among(self, words: Collection[str]) -> set[str]:
        found = set(self.words.intersection(words))
        if self.stems:
            # One search of all the words is several times faster than trying each stem on each.
            any_stem = "|".join(self.stems)
            found.update(re.findall(f"\n((?:{any_stem}).*)", "\n".join(["", *words])))
        return found


@cache
def marked(alphabet: Alphabet, *kinds: Kind) -> Marked:
    """The words of these kinds in one language. The same letters may spell an innocent word in another."""
    folders = {alphabet.language, alphabet.name}
    return Marked((entry for f in folders for kind in kinds for entry in editorial(f, kind)), alphabet)


def offensive(alphabet: Alphabet) -> Marked:
    return marked(alphabet, "offensive")


def flagged(alphabet: Alphabet) -> Marked:
    """The words that are offensive or sensitive."""
    return marked(alphabet, "offensive", "sensitive")
