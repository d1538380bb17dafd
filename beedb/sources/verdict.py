"""Sifting one source, and what it then amounts to: its words, their spellings, and a report."""

from collections.abc import Set
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet, Spelled, combined, likeliest_language, spellings_among
from beedb.phrases import counted, listed
from beedb.progress import Progress
from beedb.sources import sifter as reasons
from beedb.sources.formats.choose import read_entries
from beedb.sources.locate import located
from beedb.sources.options import SourceReport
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
    pile, written = sifter.plain, sifter.written[False] + (sifter.written[True] if keep else [])
    # A list that is all in capitals says nothing of how its words are written.
    keeps_case = sifter.with_capitals < _HOUSE_STYLE_FROM * sifter.entries
    spelled = spellings_among(
        (text for text in written if keeps_case or not (text.isascii() and text.isalpha())),
        alphabet,
        keeps_case,
    )
    plain = pile.words if keeps_case else {*pile.words, *(text.lower() for text in written if text.isascii())}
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
        raise SourceError("it is empty: it has no entries. Give a list that has words in it.")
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
    # Every German noun has a capital, and a dictionary's verb forms can outnumber them all.
    if choice is None and (0 if alphabet.name == "de" else _NAMES_UP_TO) < share < _HOUSE_STYLE_FROM:
        examples = sifter.names.skipped.get(reasons.NAME)
        raise SourceError(
            f"there are capitals {found}{f', as in {listed(examples.examples)}' if examples else ''}. "
            f"Use {arg('capitals', 'skip')} if those are names, "
            f"or {arg('capitals', 'keep')} if they are words, "
            "as German nouns are."
        )
    keep = choice == "keep" if choice else share >= _HOUSE_STYLE_FROM
    return keep, f"{found}: {'kept as words' if keep else 'skipped as names'}"


def _alphabet_advice(sifter: Sifter, alphabet: Alphabet) -> str | None:
    """A preset folds accents on purpose, but the English default may just not have been changed."""
    foreign, is_english = sifter.plain.skipped.get(reasons.FOREIGN), alphabet.language == "en"
    affected = sifter.altered if is_english else foreign.entries if foreign else 0
    if affected <= _FEW_PERCENT * sifter.entries:
        return None
    code = likeliest_language(sifter.strange_letters)
    strange = (c for c, _ in sifter.strange_letters.most_common())
    # Only English is suspected for the letters that it folds.
    letters = " ".join([c for c in strange if is_english or not alphabet.holds(alphabet.normalise(c))][:5])
    remedy = (
        f"Try {arg('lang', code)}."
        if code and code != alphabet.name
        else f"Choose another alphabet with {arg('lang')} or {arg('alphabet')}."
    )
    name = "the English alphabet" if is_english else "this alphabet"
    examples = f" ({letters})" if letters else ""
    return (
        f"{affected / sifter.entries:.0%} of the entries have "
        f"letters that are not in {name}{examples}. {remedy}"
    )
