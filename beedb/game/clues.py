"""A definition as a clue: with its word hidden, and with a sign of which form is meant."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from beedb.errors import UsageError
from beedb.game.alphabet import Alphabet
from beedb.game.nudges import Nudge, in_nudging_order, nudge_at
from beedb.game.puzzle import Defined, Puzzle
from beedb.terms import arg

BLANK = "____"
_ENDINGS = ("ing", "est", "ed", "er", "s")
_IRREGULAR = {"To": "past"} | dict.fromkeys(("A", "An", "The", "Someone"), "plural")
_JOINERS = "-‐‑·"
_IN_A_WORD = frozenset("Lu Ll Lt Lm Lo Mn Mc Me Cf".split())  # letters, marks, and unseen signs
_SURE_FROM = 4  # letters: a shorter word is within many others by chance


@dataclass(frozen=True)
class Clue:
    """What a word means, with its first letter and its length."""

    text: str
    first_letter: str  # as a capital
    length: int | None  # None only where a hints page does not show it
    form: str = ""  # if the text defines its headword: an ending such as -ed, or past, plural or other
    is_certain: bool = True
    prefix: str = ""  # the first two letters, in the place of a definition that the word lacks


def clue_of(word: str, headword: str, definition: str, alphabet: Alphabet) -> Clue:
    head = alphabet.normalise(headword)
    if head == word:
        form = ""
    elif alphabet.language == "en":
        form = _form_of(word, definition)
    else:
        form = "other"
    return Clue(blanked(definition, {word, head}, alphabet), alphabet.upper(word[0]), len(word), form)


def _form_of(word: str, definition: str) -> str:
    """Which form of its headword an English word is: an ending such as -ed, or past, plural or other."""
    for ending in _ENDINGS:
        if word.endswith(ending):
            return f"-{ending}"
    # An irregular form is known by how its definition starts: ate has a verb's, and mice a noun's.
    return _IRREGULAR.get(definition.partition(" ")[0], "other")


def clue_for(words: Collection[str], defined: Defined, alphabet: Alphabet, number: int = 1) -> Clue | None:
    """The clue of this number. Words with no definition come last, and after the last comes the first."""
    if number < 1:
        raise UsageError(f"There is no such clue. Use 1 or more for {arg('number')}.")
    if not words:
        return None
    ordered = in_clue_order(words, defined)
    word = ordered[(number - 1) % len(ordered)]
    if word not in defined:
        return clue_from(nudge_at(word, 1), alphabet)
    return clue_of(word, *defined[word], alphabet)


def in_clue_order(words: Collection[str], defined: Defined) -> list[str]:
    return sorted(in_nudging_order(words), key=lambda word: word not in defined)


def clue_from(nudge: Nudge, alphabet: Alphabet) -> Clue:
    """A nudge, in the place of a clue."""
    start = alphabet.upper(nudge.prefix)
    return Clue(f"It starts with {start}", start[0], nudge.length, "", nudge.is_certain, nudge.prefix)


def blanked(definition: str, words: Collection[str], alphabet: Alphabet) -> str:
    """The definition with a blank for each of these words, in any spelling or simple form."""
    # Most definitions have not even the start of such a form, and a site asks about thousands of them.
    starts = [_fixed_start(word) for word in words]
    flat = alphabet.normalise(re.sub(f"[{_JOINERS}]", "", definition))
    if not any(start in flat for start in starts):
        return definition

    def gives_away(text: str) -> bool:
        return any(
            (len(word) >= _SURE_FROM and word in part) or part in _forms(word) or word in _forms(part)
            for part in _parts(text, alphabet)
            for word, start in zip(words, starts, strict=True)
            if start in part
        )

    runs = groupby(definition, lambda c: c in _JOINERS or unicodedata.category(c) in _IN_A_WORD)
    texts = []
    for is_word, run in runs:
        text = "".join(run)
        if is_word and gives_away(text):
            text = BLANK
        texts.append(text)
    return "".join(texts)


def _fixed_start(word: str) -> str:
    """The letters that start every form of the word: three, or two if an ending can change the third."""
    return word[:2] if word[2:3] in "eiy" else word[:3]


@lru_cache(1 << 14)
def _parts(text: str, alphabet: Alphabet) -> set[str]:
    """The whole of a word with hyphens, and each part of it, as they are played."""
    parts = re.split(f"[{_JOINERS}]", text)
    return set(map(alphabet.normalise, ["".join(parts), *parts]))


def _forms(word: str) -> set[str]:
    """The word with the regular English endings. A word of two letters has none."""
    if len(word) < 3:
        return {word}
    stems = (word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word))
    return {word, word + "s", *(stem + ending for stem in stems for ending in ("es", "ed", "ing"))}


def words_to_clue(
    puzzle: Puzzle, most: int | None, featured: Collection[str], defined: Defined, zipfs: Mapping[str, float]
) -> set[str]:
    """The answers that a sheet gives clues to: the featured words, a pangram, and then the commonest."""
    ranked = sorted(puzzle.words, key=lambda word: (word not in defined, -zipfs.get(word, 0), len(word)))
    first = [word for word in ranked if word in featured]
    pangrams = [word for word in ranked if word in puzzle.pangrams]
    if set(first).isdisjoint(pangrams):
        first += pangrams[:1]
    return set(list(dict.fromkeys(first + ranked))[:most])
