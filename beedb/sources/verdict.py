"""Sifting one source, and what it then amounts to: its words, their spellings, and a report."""

from collections.abc import Collection, Set
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet, Spelled, combined, likeliest_language, spellings_among
from beedb.phrases import counted, listed
from beedb.progress import Progress
from beedb.sources import sifter as reasons
from beedb.sources.formats.choose import read_entries
from beedb.sources.locate import located
from beedb.sources.options import Skipped, SourceReport
from beedb.sources.sifter import Sifter
from beedb.terms import arg

_NAMES_UP_TO = 0.25
_HOUSE_STYLE_FROM = 0.9
_FEW_PERCENT = 0.03


class WordList(NamedTuple):
    words: list[str]  # distinct, and sorted as SQLite sorts them
    reports: list[SourceReport]
    spelled: Spelled
    bonus: Set[str] = frozenset()  # only the lists that come with beedb bring their own


class Origin(NamedTuple):
    sha256: str
    format: str
    encoding: str = "utf-8"


def sift_source(source: str, sifter: Sifter, progress: Progress) -> Origin:
    reading = sifter.reading
    with located(source, reading.options.refresh, progress, reading.remarks) as (content, meter):
        entries = read_entries(content, reading)
        for batch in entries.batches:
            sifter.add(*batch)
        packings = [packing for packing in reversed(content.packing) if packing != "xlsx"]
        return Origin(meter.checksum(), ", in ".join([entries.format, *packings]), entries.encoding)


def conclude(sifter: Sifter, name: str, origin: Origin) -> WordList:
    alphabet, reading = sifter.alphabet, sifter.reading
    advice = _alphabet_advice(sifter, alphabet)
    _require_words(sifter, advice, is_dictionary=origin.format.startswith("Hunspell"))
    keep, decision = _decide_capitals(sifter, reading.options.capitals, alphabet)
    pile, written = sifter.plain, sifter.folded.written
    if keep:
        written = written + sifter.capitalised.written
    # A list that is all in capitals says nothing of how its words are written.
    keeps_case = sifter.with_capitals < _HOUSE_STYLE_FROM * sifter.entries
    spelled = spellings_among(
        (text for text in written if keeps_case or not (text.isascii() and text.isalpha())),
        alphabet,
        keeps_case,
    )
    plain: Collection[str] = pile.words
    if not keeps_case:
        plain = {*pile.words, *(text.lower() for text in written if text.isascii())}
    spelled = combined([(spelled, spelled), (plain, {})])
    pile.merge(sifter.folded)
    pile.merge(sifter.capitalised if keep else sifter.names)
    report = SourceReport(
        name=name,
        sha256=origin.sha256,
        format=origin.format,
        encoding=origin.encoding,
        capitals=decision,
        entries=sifter.entries,
        kept=len(pile.words),
        skipped=dict(sorted(pile.skipped.items(), key=lambda item: -item[1].entries)),
        notes=tuple(reading.notes()),
        warnings=(advice,) if advice else (),
    )
    # A list is nearly in order already. Keeping it out of a set saves 5% of a build.
    return WordList(sorted(pile.words), [report], spelled)


def _require_words(sifter: Sifter, advice: str | None, is_dictionary: bool) -> None:
    if not sifter.entries:
        raise SourceError(
            f"it is empty: it has no entries{sifter.reading.losses()}. Give a list that has words in it."
        )
    unreadable = {
        reason: found for reason, found in sifter.plain.skipped.items() if reason in reasons.UNREADABLE
    }
    total = sifter.entries
    if is_dictionary:
        # A dictionary may have more compounds and elided forms than plain words, and is still sound.
        total -= sum(
            unreadable.pop(r).entries for r in (reasons.APOSTROPHE, reasons.HYPHEN) if r in unreadable
        )
    readable = total - sum(found.entries for found in unreadable.values())
    if readable * 2 < total:
        reason = max(unreadable, key=lambda reason: unreadable[reason].entries)
        remedies = {
            reasons.PHRASE: f"If each line is a word and its definition, use {arg('layout', 'definitions')}. "
            f"If there are several words on a line, use {arg('layout', 'inline')}.",
            reasons.FOREIGN: advice or f"Choose its alphabet with {arg('lang')} or {arg('alphabet')}.",
        }
        raise SourceError(
            f"fewer than half of its entries can be read as words ({readable:,} of {total:,}); "
            f"most are {reason} ({listed(dict.fromkeys(unreadable[reason].examples))}). "
            + remedies.get(reason, f"If each line starts with its word, use {arg('layout', 'definitions')}.")
        )


def _decide_capitals(sifter: Sifter, choice: str | None, alphabet: Alphabet) -> tuple[bool, str]:
    """Whether entries with capitals are words, and the reason in a few words."""
    share = sifter.with_capitals / sifter.entries
    if not share:
        return True, "none"
    found = f"in {sifter.with_capitals:,} of {counted(sifter.entries, 'entry', 'entries')} ({share:.0%})"
    if choice == "keep" or (not choice and share >= _HOUSE_STYLE_FROM):
        return True, f"{found}: kept as words"
    # Every German noun has a capital, and a dictionary's verb forms can outnumber them all.
    if choice or (share <= _NAMES_UP_TO and alphabet.name != "de"):
        return False, f"{found}: skipped as names"
    if names := sifter.names.skipped.get(reasons.NAME):
        found += f", as in {listed(names.examples)}"
    raise SourceError(
        f"there are capitals {found}. Use {arg('capitals', 'skip')} if those are names, "
        f"or {arg('capitals', 'keep')} if they are words, as German nouns are."
    )


def _alphabet_advice(sifter: Sifter, alphabet: Alphabet) -> str | None:
    """A warning, if the list seems to be in another language."""
    strange = [letter for letter, _ in sifter.strange_letters.most_common()]
    # A preset folds accents on purpose, but the English default may just not have been changed.
    affected, name = sifter.altered, "the English alphabet"
    if alphabet.language != "en":
        affected, name = sifter.plain.skipped.get(reasons.FOREIGN, Skipped(0, ())).entries, "this alphabet"
        strange = [letter for letter in strange if not alphabet.holds(alphabet.normalise(letter))]
    if affected <= _FEW_PERCENT * sifter.entries:
        return None
    if strange:
        name += f" ({' '.join(strange[:5])})"
    found = f"{affected / sifter.entries:.0%} of the entries have letters that are not in {name}."
    code = likeliest_language(sifter.strange_letters)
    if code and code != alphabet.name:
        return f"{found} Try {arg('lang', code)}."
    return f"{found} Choose another alphabet with {arg('lang')} or {arg('alphabet')}."
