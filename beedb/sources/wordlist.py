"""Reading word lists: from the names of sources to playable words, and a report on each source."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from beedb.errors import SourceError, UsageError
from beedb.game.alphabet import ENGLISH, Alphabet, Spelled, combined, likeliest_language, spellings_among
from beedb.game.rules import Rules
from beedb.lexicon.editorial import Kind, editorial
from beedb.lexicon.named import BUILT_IN, packaged_path
from beedb.phrases import counted, listed
from beedb.progress import Progress, unwatched
from beedb.sources import sifter as reasons
from beedb.sources.entries import Entries, Reading, batched, looks_like_word, numbered
from beedb.sources.formats.choose import read_entries
from beedb.sources.locate import label_of, located
from beedb.sources.options import ReadOptions, SourceReport
from beedb.sources.sifter import Pile, Sifter, trimmed, ways_in
from beedb.sources.text import naming
from beedb.terms import arg

_EDITED_OUT: dict[Kind, str] = {
    "dropped": "not words",
    "bonus": "kept as bonus words",
    "offensive": "offensive",
}
_IN_MEMORY = "the words given"
_NAMES_UP_TO = 0.25
_HOUSE_STYLE_FROM = 0.9
_FEW_PERCENT = 0.03


class WordList(NamedTuple):
    words: list[str]  # distinct, and sorted as SQLite sorts them
    reports: list[SourceReport]
    spelled: Spelled


def read_word_list(
    sources: Sequence[str],
    alphabet: Alphabet,
    rules: Rules,
    options: ReadOptions,
    progress: Progress = unwatched,
) -> WordList:
    if list(sources).count("-") > 1:
        raise UsageError("Standard input can be read only once. Give '-' once.")
    piles, reports = [], []
    for source in sources:
        with naming(label_of(source)):
            pile, report, spelled = _read_source(source, alphabet, rules, options, progress)
        piles.append((pile.words, spelled))
        reports.append(report)
    # One list is nearly in order already. Keeping it out of a set saves 5% of a build.
    words = piles[0][0] if len(piles) == 1 else {word for words, _ in piles for word in words}
    return WordList(sorted(words), reports, combined(piles))


def _reading(alphabet: Alphabet, rules: Rules, options: ReadOptions) -> Reading:
    def is_playable(text: str) -> bool:
        return not rules.fault(alphabet.normalise(trimmed(text)), alphabet)

    return Reading(options, is_playable, alphabet.joins_hyphens)


def sift_words(entries: Iterable[str], alphabet: Alphabet, rules: Rules, options: ReadOptions) -> WordList:
    """As `read_word_list`, for entries that are in memory."""
    reading, digest = _reading(alphabet, rules, options), hashlib.sha256()
    reading.unit, sifter = "item", Sifter(alphabet, rules, reading)
    with naming(_IN_MEMORY):
        for numbers, batch in batched(enumerate(entries, 1)):
            digest.update("".join(entry + "\n" for entry in batch).encode(errors="replace"))
            sifter.add(numbers, batch)
        pile, report, spelled = _conclude(sifter, alphabet, reading, Entries("words in memory", ()))
    return WordList(
        sorted(pile.words), [report._replace(name=_IN_MEMORY, sha256=digest.hexdigest())], spelled
    )


def written_entries(source: str, options: ReadOptions) -> list[str]:
    """A short list's entries as they stand, playable or not."""
    with naming(label_of(source)), located(source, options.refresh, unwatched, []) as (content, _):
        entries = read_entries(content, Reading(options, looks_like_word))
        texts = (entry for _, text in numbered(entries.batches) if (entry := trimmed(text)))
        return [way for text in texts for way in ways_in(text)[0]]


def _read_source(
    source: str, alphabet: Alphabet, rules: Rules, options: ReadOptions, progress: Progress
) -> tuple[Pile, SourceReport, Spelled]:
    if is_packaged := bool(packaged_path(source)):
        # Options that describe a file are meant for the other sources.
        options = ReadOptions(
            capitals=options.capitals, keep_nosuggest=options.keep_nosuggest and source != BUILT_IN
        )
    reading = _reading(alphabet, rules, options)
    sifter = Sifter(alphabet, rules, reading)
    with located(source, options.refresh, progress, reading.remarks) as (content, meter):
        entries = read_entries(content, reading)
        for batch in entries.batches:
            sifter.add(*batch)
        checksum, kind = meter.checksum(), entries.format
    if is_packaged:
        reading.quotes.clear()  # what its dictionary marks is not fit to print
    if source == BUILT_IN:
        reading.counts.clear()
        kind, checksum = f"{kind}, edited", _edit(sifter, checksum)
    pile, report, spelled = _conclude(sifter, alphabet, reading, entries)
    if is_packaged and source in ("offensive", "sensitive"):
        report = report._replace(
            skipped={why: some._replace(examples=()) for why, some in report.skipped.items()}
        )
    kind = ", in ".join([kind, *(packing for packing in reversed(content.packing) if packing != "xlsx")])
    return pile, report._replace(name=label_of(source), sha256=checksum, format=kind), spelled


def _edit(sifter: Sifter, checksum: str) -> str:
    """Lay the editorial files over the dictionary. Returns a checksum of them and it together."""
    added = sorted(editorial("added"))
    sifter.add([0] * len(added), added)
    digest = hashlib.sha256(" ".join([checksum, *added]).encode())
    for kind, reason in _EDITED_OUT.items():
        words = sorted(editorial(kind))
        digest.update(" ".join(words).encode())
        for pile in (sifter.plain, sifter.capitalised):
            pile.discard(words, reason, is_shown=kind != "offensive")
    return digest.hexdigest()


def _conclude(
    sifter: Sifter, alphabet: Alphabet, reading: Reading, entries: Entries
) -> tuple[Pile, SourceReport, Spelled]:
    advice = _alphabet_advice(sifter, alphabet)
    _require_words(sifter, advice, is_dictionary=entries.format.startswith("Hunspell"))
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
    return (
        pile,
        SourceReport(
            name="",
            sha256="",
            format=entries.format,
            encoding=entries.encoding,
            capitals=decision,
            entries=sifter.entries,
            kept=len(pile.words),
            skipped=dict(sorted(pile.skipped.items(), key=lambda item: -item[1].entries)),
            notes=tuple(reading.notes()),
            warnings=(advice,) if advice else (),
        ),
        spelled,
    )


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
    foreign = sifter.plain.skipped.get(reasons.FOREIGN)
    affected = sifter.altered if alphabet == ENGLISH else foreign.entries if foreign else 0
    if affected <= _FEW_PERCENT * sifter.entries:
        return None
    code = likeliest_language(sifter.strange_letters)
    strange = (c for c, _ in sifter.strange_letters.most_common())
    # Only English is suspected for the letters that it folds.
    letters = " ".join(
        [c for c in strange if alphabet == ENGLISH or not alphabet.holds(alphabet.normalise(c))][:5]
    )
    remedy = (
        f"Try {arg('lang', code)}."
        if code and code != alphabet.name
        else f"Choose another alphabet with {arg('lang')} or {arg('alphabet')}."
    )
    name = "the English alphabet" if alphabet == ENGLISH else "this alphabet"
    examples = f" ({letters})" if letters else ""
    return (
        f"{affected / sifter.entries:.0%} of the entries have "
        f"letters that are not in {name}{examples}. {remedy}"
    )
