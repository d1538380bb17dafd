"""Judging entries: which are playable words, and why each of the others is skipped."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress, filterfalse, islice, repeat
from operator import not_

from beedb.game.alphabet import Alphabet
from beedb.game.rules import LONGEST_WORD, SIZE_NAMES, Rules
from beedb.kernel import measure
from beedb.sources import limits
from beedb.sources.entries import Batch, Reading
from beedb.sources.options import ReadOptions, Skipped

NAME = "names"
DUPLICATE = "duplicates"
TOO_SHORT = "too short"
TOO_LONG = f"over {LONGEST_WORD} letters"
PHRASE = "phrases"
HYPHEN = "with a hyphen"
APOSTROPHE = "with an apostrophe"
ABBREVIATION = "abbreviations"
SYMBOL = "with a digit or symbol"
FOREIGN = "outside the alphabet"
UNREADABLE = (PHRASE, HYPHEN, APOSTROPHE, ABBREVIATION, SYMBOL, FOREIGN, TOO_LONG)

_EXAMPLES = 3
_TRAILING_MARKS = "%!+=#^&<>*$~,;¹²³⁴⁵⁶⁷⁸⁹"
_QUOTES = ('""', "''", "“”", "‘’")
_BULLET = re.compile(r"\A(?:[-*•] +|\d+[.)] +|[-=*_~ ]{3,}\Z)")  # or a whole rule
_ELIDED = re.compile(r"[^\W\d_]++['’][^\W\d_]+")
_PART = re.compile(r"-?[^\W\d_][^\s\d.]*")
_ENDING = re.compile(
    r"[a-z]?(ness|ress|iest|ment|less|[ai]ble|a?[st]ions?|ally|ings?|ship|hood|ical|ière|rice|euse|ette|innen)"
    r"|noun|verb|adjective|adverb|pronoun|preposition"
)
# A group for each reason below. Of those that an entry has, the first is given.
_CAUSES = re.compile(r"(\s)|(['’‘ʼ`´׳״])|([-‐‑–—־])|([\d!-,/-@\[-_{-~\x00-\x1f])|(\.)")
_REASON_OF_GROUP = {1: PHRASE, 2: APOSTROPHE, 3: HYPHEN, 4: SYMBOL, 5: ABBREVIATION}


class Pile:
    """Playable words, with a count of the entries that were not."""

    def __init__(self, quote: Callable[[str, bool], str]) -> None:
        self._quote = quote
        self.words: dict[str, None] = {}  # a dict keeps the list's order, which is nearly sorted already
        self.written: list[str] = []  # the entries that differ from their words
        self.skipped: dict[str, Skipped] = {}

    def skip(self, reason: str, count: int, examples: Iterable[str]) -> None:
        if count:
            before = self.skipped.get(reason, Skipped(0, ()))
            shown = islice(examples, _EXAMPLES - len(before.examples))
            more = (self._quote(text, reason == DUPLICATE) for text in shown)
            self.skipped[reason] = Skipped(before.entries + count, (*before.examples, *more))

    def keep(self, words: list[str]) -> None:
        size = len(self.words)
        self.words.update(zip(words, repeat(None)))
        new_count = len(self.words) - size
        self.skip(DUPLICATE, len(words) - new_count, self._repeats(words, new_count))

    def _repeats(self, words: list[str], new_count: int) -> Iterator[str]:
        new = set(islice(reversed(self.words), new_count))
        yield from (word for word, times in Counter(words).items() if times > 1 or word not in new)

    def discard(self, words: Iterable[str], reason: str, is_shown: bool) -> None:
        found = [word for word in words if word in self.words]
        for word in found:
            del self.words[word]
        examples = found if is_shown else []
        self.skip(reason, len(found), examples)

    def merge(self, other: "Pile") -> None:
        self.keep(list(other.words))
        for reason, (count, examples) in other.skipped.items():
            before = self.skipped.get(reason, Skipped(0, ()))
            self.skipped[reason] = Skipped(before.entries + count, (*before.examples, *examples)[:_EXAMPLES])


class Sifter:
    """Sorts one source's entries into piles. Those with capitals wait on their own until all are counted."""

    def __init__(self, alphabet: Alphabet, rules: Rules, options: ReadOptions) -> None:
        def is_playable(text: str) -> bool:
            return not rules.fault(alphabet.normalise(trimmed(text)), alphabet)

        self.reading = Reading(options, is_playable, alphabet.joins_hyphens, alphabet.language)
        self._batch: Batch = ([], [])
        self.alphabet = alphabet
        self.rules = rules
        self._is_clean = re.compile(f"[{alphabet.letters}]+").fullmatch
        self._all_clean = re.compile(f"[{alphabet.letters}]*").fullmatch
        self.plain = Pile(self._quote)
        self.folded = Pile(self._quote)
        self.capitalised = Pile(self._quote)
        self.names = Pile(self._quote)  # what `capitalised` amounts to if capitals mean names
        self.entries = 0
        self.with_capitals = 0
        self.altered = 0  # entries that had a letter folded, or one from outside the alphabet
        self.strange_letters: Counter[str] = Counter()
        self._seen = 0

    def add(self, numbers: Sequence[int], batch: list[str]) -> None:
        """Sift a batch of entries, given with the numbers of their lines."""
        whole = "".join(batch)
        if "/" in whole:
            numbers, batch = self._unslashed(numbers, batch)
        self._batch = numbers, batch
        self._seen += len(batch)
        limits.check_count(self._seen, limits.MOST_ENTRIES, batch)
        # Most lists are clean, and most of the rest has an apostrophe. Only what is left is taken singly.
        # Testing a whole batch at once saves 5% of a build on a clean list.
        if self._all_clean(whole):
            words, others = list(filter(None, batch)), list[str]()
        else:
            words, others = _split(self._is_clean, batch)
        if len(words) < len(batch):
            self._account(numbers, batch, others)
        elided, others = _split(_ELIDED.fullmatch, others)
        self.plain.skip(APOSTROPHE, len(elided), elided)
        self.with_capitals += sum(entry != entry.lower() for entry in elided)
        self.entries += len(words) + len(elided)
        folded, capitalised = [], []  # entries, each with its word
        for entry in filter(None, map(trimmed, others)):
            self.entries += 1
            has_capital = entry != entry.lower()
            if has_capital:
                self.with_capitals += 1
            word = self._word_of(entry)
            if word == entry:
                words.append(entry)
            elif word and has_capital:
                capitalised.append((entry, word))
            elif word:
                folded.append((entry, word))
        self.names.skip(NAME, len(capitalised), (entry for entry, _ in capitalised))
        self._judge(words, self.plain)
        for pairs, pile in ((folded, self.folded), (capitalised, self.capitalised)):
            self._judge([word for _, word in pairs], pile)
            pile.written.extend(entry for entry, word in pairs if word in pile.words)
        self._batch = [], []

    def _unslashed(self, numbers: Sequence[int], batch: list[str]) -> Batch:
        """The batch with an entry for each word of `armor/armour`."""
        entries = []
        for number, entry in zip(numbers, batch, strict=True):
            words, endings = ways_in(entry)
            entries += [(number, word) for word in words]
            if len(words) > 1:
                self.reading.pass_over("entry|the slash between the words of ", number, entry)
            if endings:
                self.reading.pass_over("entry|the ending after a slash in ", number, entry)
        return [number for number, _ in entries], [way for _, way in entries]

    def _account(self, numbers: Sequence[int], batch: list[str], unclean: list[str]) -> None:
        """Note the lines that hold no entry at all."""
        # Trimming is slow, and cannot empty an entry that ends in a letter and has no comment.
        doubtful = (entry for entry in unclean if not entry[-1:].isalpha() or "#" in entry)
        empty = {"", *filterfalse(trimmed, doubtful)}
        for number, line in compress(zip(numbers, batch, strict=True), map(empty.__contains__, batch)):
            kind = "comment" if line.strip() else "blank line"
            self.reading.pass_over(kind, number, line)

    def _quote(self, text: str, is_repeat: bool) -> str:
        """An entry of this batch, or its word, with its line. Only the few that are shown are looked for."""
        numbers, entries = self._batch
        if not numbers or not numbers[0]:  # the source has no lines
            return self.reading.quote(0, text)
        places = range(len(entries))
        if is_repeat:
            places = places[::-1]
        for place in places:
            bare = trimmed(entries[place])
            is_normal = bare.isascii() and bare.islower()
            if text in (entries[place], bare) or (not is_normal and text == self.alphabet.normalise(bare)):
                return self.reading.quote(numbers[place], text)
        return self.reading.quote(0, text)

    def _word_of(self, entry: str) -> str | None:
        """The entry as it is played. If it cannot be played, it is counted as skipped and gives None."""
        if entry.isascii() and entry.isalpha() and "I" not in entry:  # Turkish has its own lower case of I
            word = entry.lower()
        else:
            word = self.alphabet.normalise(entry)
        if not entry.isascii():
            self._count_strange_letters(self.alphabet.lower(entry))
        if self._is_clean(word):
            return word
        groups = [found.lastindex for found in islice(_CAUSES.finditer(entry), 20) if found.lastindex]
        reason = _REASON_OF_GROUP[min(groups)] if groups else FOREIGN
        self.plain.skip(reason, 1, (entry,))
        return None

    def _count_strange_letters(self, lowered: str) -> None:
        if self.alphabet.holds(lowered):
            return
        strange = [c for c in lowered if not c.isascii() and (c.isalpha() or c == "·") and c != "ʼ"]
        if any(c not in self.alphabet.bits for c in strange):
            self.altered += 1
        self.strange_letters.update(strange)

    def _judge(self, words: list[str], pile: Pile) -> None:
        """Put on the pile those of these words that the rules allow, and count the rest."""
        if not words:
            return
        measures = measure(words, self.alphabet)
        too_short = measures.length < self.rules.shortest
        too_long = measures.length > LONGEST_WORD
        too_varied = (measures.distinct > self.rules.size) & ~too_long
        for reason, fails in (
            (TOO_SHORT, too_short),
            (TOO_LONG, too_long),
            (f"over {SIZE_NAMES[self.rules.size]} different letters", too_varied),
        ):
            pile.skip(reason, int(fails.sum()), compress(words, fails))
        passes = ~(too_short | too_long | too_varied)
        pile.keep(list(compress(words, passes.tolist())))


def _split(test: Callable[[str], object], entries: list[str]) -> tuple[list[str], list[str]]:
    """The entries that pass the test, and those that do not."""
    verdicts = list(map(bool, map(test, entries)))
    return list(compress(entries, verdicts)), list(compress(entries, map(not_, verdicts)))


def ways_in(entry: str) -> tuple[list[str], list[str]]:
    """The words of `armor/armour`, and any endings, as in `acteur/trice`."""
    if "/" not in entry:
        return [entry], []
    parts = [part.strip() for part in trimmed(entry).split("/")]
    first, *others = parts
    if len(first) < 2 or not all(map(_PART.fullmatch, parts)):
        return [entry], []

    def is_word(part: str) -> bool:
        if part[0] == "-" or (part.isupper() and not first.isupper()):  # capitals are Hunspell's flags
            return False
        if len(part) > 2 and part[0].lower() == first[0].lower():
            return True
        overlaps = any(first.endswith(part[:length]) for length in range(2, len(part)))  # chien/ienne
        return len(part) > 3 and not overlaps and not _ENDING.fullmatch(part.lower())

    return [first, *filter(is_word, others)], list(filterfalse(is_word, others))


def trimmed(entry: str) -> str:
    """The entry without spaces, a comment, a bullet, quotes or the marks that some lists append."""
    if entry.isalpha():
        return entry
    entry = entry.strip()
    if "#" in entry:
        entry = re.split(r"(?:^|\s)#", entry, maxsplit=1)[0].rstrip()
    entry = _BULLET.sub("", entry)
    entry = entry.rstrip(_TRAILING_MARKS + " \t\x1a")
    if len(entry) >= 2 and entry[0] + entry[-1] in _QUOTES:
        entry = entry[1:-1].strip()
    return entry
