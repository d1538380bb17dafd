"""Alphabets: their letters, how any text is brought to them, and how words are really written."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from beedb.errors import UsageError
from beedb.terms import arg

FEWEST_LETTERS = 7
MOST_LETTERS = 63  # a mask has to be a positive SQLite integer

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_LIGATURES = {"œ": "oe", "æ": "ae"}
_STRESS_MARK = {"\u0301": ""}
_CIRCUMFLEXES = {"â": "a", "î": "i", "û": "u"}
# Greek and Hebrew write these letters differently at the end of a word.
_FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
# Pasted text has these, unseen: soft hyphen, zero-width space, direction marks, word joiner, BOM.
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_RUN = 200  # words that `normalise_all` takes at once


class Language(NamedTuple):
    name: str
    letters: str
    folds: Mapping[str, str] = {}
    folds_accents: bool = True
    # Accented letters that the language writes but folds. They only serve to recognise it.
    accents: str = ""


LANGUAGES = {
    "en": Language("English", _LATIN, _LIGATURES),
    "en-GB": Language("British English", _LATIN, _LIGATURES),
    "fr": Language("French", _LATIN, _LIGATURES, accents="àâçéèêëîïôùûœ"),
    "es": Language("Spanish", "abcdefghijklmnñopqrstuvwxyz", accents="áéíóúü"),
    "ca": Language("Catalan", "abcçdefghijklmnopqrstuvwxyz", {"l·l": "ll", "ŀl": "ll"}, accents="àèéíïòóúü·"),
    "de": Language("German", "aäbcdefghijklmnoöpqrsßtuüvwxyz"),
    "sv": Language("Swedish", _LATIN + "åäö"),
    "fi": Language("Finnish", _LATIN + "åäö"),
    "pl": Language("Polish", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", folds_accents=False),
    "tr": Language("Turkish", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", _CIRCUMFLEXES, False, accents="âîû"),
    "ru": Language(
        "Russian", "абвгдежзийклмнопрстуфхцчшщъыьэюя", {"ё": "е", **_STRESS_MARK}, False, accents="ё"
    ),
    "uk": Language("Ukrainian", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", _STRESS_MARK, False),
}


class Alphabet:
    """The letters of a word list. `name`, a language code or the letters themselves, says it all."""

    def __init__(self, name: str, joins_hyphens: bool = False) -> None:
        self.name = name
        self.language = name.partition("-")[0]  # en, for en-GB
        self.joins_hyphens = joins_hyphens
        self._language = LANGUAGES.get(name) or _custom_language(name)
        self.letters = self._language.letters
        self.bits = {letter: 1 << place for place, letter in enumerate(self.letters)}
        self._places = {ord(letter): place for place, letter in enumerate(self.letters)}
        self._fold = cache(self._fold_character)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Alphabet) and self.name == other.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[object, ...]:
        return Alphabet, (self.name, self.joins_hyphens)  # its cache cannot be pickled

    def __repr__(self) -> str:
        return f"Alphabet({self.name!r})"

    @property
    def sequences(self) -> dict[str, str]:
        """The folds that take several characters at once, such as l·l."""
        return {written: stored for written, stored in self._language.folds.items() if len(written) > 1}

    def joining(self) -> "Alphabet":
        """The same letters, for reading spellings that may come from a file that joins hyphens."""
        if self.joins_hyphens:
            return self
        return Alphabet(self.name, joins_hyphens=True)

    def holds(self, text: str) -> bool:
        """Whether the text is made of these letters alone."""
        return not text.strip(self.letters)

    def strange_among(self, words: Iterable[str]) -> list[str]:
        """The words that it does not hold, faster than by asking of each."""
        return list(filter(self._stranger.search, words))

    def lower(self, text: str) -> str:
        """Composed lower case, with nothing folded."""
        return _lower(text, dotless="ı" in self.bits)

    def upper(self, text: str) -> str:
        """Capitals for display, one for each letter: `str.upper` would make SS of ß."""
        if "ı" in self.bits:
            text = text.replace("i", "İ")
        return "".join(map(_capital, text))

    def normalise(self, text: str) -> str:
        """The stored form of a word or guess. What cannot be folded stays, for `holds` to find."""
        text = self.lower(text)
        if self.holds(text):
            return text
        if self.joins_hyphens:
            text = re.sub(r"(?<=[^\W\d_])[-‐‑־](?=[^\W\d_])", "", text)
        for written, stored in self._language.folds.items():
            text = text.replace(written, stored)
        for character in set(self._stranger.findall(text)):
            folded = self._fold(character)
            if folded != character:
                text = text.replace(character, folded)
        return text

    def normalise_all(self, words: Sequence[str]) -> list[str]:
        """The stored forms of words that have no line break, several times faster than by `normalise`."""
        # In runs, since one loose accent makes Python compose the whole of a text the slow way.
        runs = ("\n".join(words[start : start + _RUN]) for start in range(0, len(words), _RUN))
        return [word for run in runs for word in self.normalise(run).split("\n")]

    @cached_property
    def _stranger(self) -> re.Pattern[str]:
        return re.compile(f"[^{re.escape(self.letters)}\n]")

    def _fold_character(self, character: str) -> str:
        if character in _INVISIBLE:
            return ""
        if character in self.bits or not self._language.folds_accents or not _is_letter(character):
            return character
        bare = "".join(c for c in unicodedata.normalize("NFKD", character) if not unicodedata.combining(c))
        return bare if self.holds(bare) else character

    def mask(self, letters: Iterable[str]) -> int:
        return sum(self.bits[letter] for letter in set(letters))

    def sort_key(self, word: str) -> str:
        """A key that puts words in this alphabet's order."""
        return word.translate(self._places)

    def in_order(self, letters: Iterable[str]) -> str:
        """The distinct letters, in this alphabet's order."""
        return "".join(sorted(set(letters), key=self.sort_key))

    def parse_letters(self, text: str) -> str:
        """Letters that someone typed, in their stored form."""
        letters = self.normalise(text)
        for letter in letters:
            if letter not in self.bits:
                kind = "a letter"
                if _is_letter(letter):
                    kind = f"in the database's alphabet ({self.letters})"
                raise UsageError(f"'{letter}' in '{text}' is not {kind}. Use only letters of the alphabet.")
        return letters


def _custom_language(letters: str) -> Language:
    folds = {final: plain for final, plain in _FINAL_FORMS.items() if final not in letters}
    return Language(letters, letters, folds)


def _lower(text: str, dotless: bool) -> str:
    # Composing first keeps й and ñ whole. `casefold` is no use here: it makes ss of ß.
    text = unicodedata.normalize("NFC", text).replace("İ", "i")
    if dotless:
        text = text.replace("I", "ı")
    return unicodedata.normalize("NFC", text.lower())


def _capital(letter: str) -> str:
    capital = letter.upper()
    return capital if len(capital) == 1 else letter


def _is_letter(character: str) -> bool:
    """Whether it is a letter or a mark. Indic and Thai vowels are marks."""
    return unicodedata.category(character)[0] in "LM"


ENGLISH = Alphabet("en")
BRITISH = Alphabet("en-GB")


def choose_alphabet(lang: str | None, letters: str | None) -> Alphabet | None:
    """The alphabet that a language code or some letters ask for, if either is given."""
    if lang is not None and letters is not None:
        raise UsageError(f"{arg('lang')} and {arg('alphabet')} both choose the alphabet. Give one of them.")
    if lang is not None:
        code = {code.lower(): code for code in LANGUAGES}.get(lang.lower().replace("_", "-"))
        if code is None:
            raise UsageError(
                f"beedb does not know the language '{lang}'. Choose from {', '.join(sorted(LANGUAGES))}, "
                f"or list the letters of its alphabet with {arg('alphabet')}."
            )
        return Alphabet(code)
    if letters is not None:
        return _custom_alphabet(letters)
    return None


def _custom_alphabet(text: str) -> Alphabet:
    letters = "".join(_lower(text, dotless="ı" in text or "İ" in text).replace(",", " ").split())
    for letter in letters:
        if not _is_letter(letter):
            raise UsageError(f"'{letter}' is not a letter. Write out every letter of the alphabet, in order.")
        if letters.count(letter) > 1:
            raise UsageError(f"The alphabet has '{letter}' twice. Give each letter once, in one case.")
    if not FEWEST_LETTERS <= len(letters) <= MOST_LETTERS:
        raise UsageError(
            f"An alphabet needs {FEWEST_LETTERS} to {MOST_LETTERS} letters, and this one has {len(letters)}. "
            "Write out each letter once."
        )
    return Alphabet(letters)


def likeliest_language(characters: Mapping[str, int]) -> str | None:
    """The preset that explains most of these counted non-English characters, if one nearly does."""

    def explained(code: str) -> int:
        language = LANGUAGES[code]
        return sum(characters.get(character, 0) for character in language.letters + language.accents)

    best = max(LANGUAGES, key=explained)
    if explained(best) > 0.9 * sum(characters.values()):
        return best
    return None


# Only words that are written in some other way than they are played, each with all its ways.
Spelled = Mapping[str, Sequence[str]]


def spellings_among(texts: Iterable[str], alphabet: Alphabet, keeps_case: bool) -> dict[str, list[str]]:
    """Each word that these texts write otherwise than it is played, with all the ways that they write it."""
    ways = defaultdict(set)
    for text in map(str.strip, texts):
        way = "".join(filter(str.isprintable, text))
        if not keeps_case:
            way = alphabet.lower(way)
        ways[alphabet.normalise(text)].add(unicodedata.normalize("NFKC", way))
    return {word: sorted(found) for word, found in ways.items() if found != {word}}


def typed_spellings(texts: Iterable[str], alphabet: Alphabet) -> dict[str, list[str]]:
    """The spellings of words that someone typed. Capitals are part of a spelling only in German."""
    return spellings_among(texts, alphabet, keeps_case=alphabet.name == "de")


def combined(lists: Sequence[tuple[Container[str], Spelled]]) -> dict[str, list[str]]:
    """The spellings of several lists of words. A list that has a word and no spelling of it has it plain."""
    return {
        word: sorted({way for words, ways in lists if word in words for way in ways.get(word, [word])})
        for _, spelled in lists
        for word in spelled
    }


def shown(word: str, spelled: Spelled) -> str:
    """A word in all its spellings: `papa/papá`."""
    return "/".join(spelled.get(word) or [word])
