"""Reading the lists that come with beedb, in the language of the database."""

import hashlib
from collections.abc import Collection
from itertools import compress
from typing import NamedTuple

from beedb.errors import UsageError
from beedb.game.alphabet import Alphabet, Spelled
from beedb.game.rules import Rules
from beedb.kernel import playable
from beedb.lexicon import ready
from beedb.lexicon.editorial import marked
from beedb.lexicon.lemmas import base_of
from beedb.lexicon.named import (
    BUILT_IN,
    CHILDREN,
    EASY,
    HUNSPELL,
    LEARNERS,
    OFFENSIVE,
    SENSITIVE,
    language_for,
    packaged_label,
)
from beedb.progress import Progress
from beedb.sources.options import Glossary, ReadOptions
from beedb.sources.sifter import Sifter
from beedb.sources.text import naming
from beedb.sources.verdict import Origin, WordList, conclude, sift_source
from beedb.terms import arg

_BONUS, _DROPPED, _OFFENSIVE = "kept as bonus words", "not words", "offensive"


class _Bonus(NamedTuple):
    words: set[str]
    spelled: Spelled


def read_packaged(
    source: str, alphabet: Alphabet, rules: Rules, options: ReadOptions, progress: Progress
) -> WordList:
    language = language_for(alphabet)
    is_english, label = language.language == "en", packaged_label(source, language.name)
    # An alphabet of the user's own has no list of the words to keep from children.
    if source in EASY and alphabet.language != "en":
        raise UsageError(
            f"The list '{source}' is only in English. Use it with {arg('lang', 'en')} or "
            f"{arg('lang', 'en-GB')}, or name a list of your own."
        )
    # Options that describe a file are meant for the other sources. German nouns keep their capitals.
    own = ReadOptions(
        capitals=options.capitals if is_english or source == HUNSPELL else "keep",
        keep_nosuggest=options.keep_nosuggest and source == HUNSPELL,
    )
    sifter = Sifter(alphabet, rules, own)
    with naming(label):
        if source == HUNSPELL:
            return conclude(sifter, label, _sift_dictionary(sifter, progress))
        if source in EASY:
            adult = _edit_dictionary(Sifter(alphabet, rules, ReadOptions()), language, progress)
            if source == CHILDREN:
                return _from_judged(sifter, label, "plain text", ready.for_children(adult, language))
            return _from_judged(sifter, label, "plain text", ready.for_learners(adult, LEARNERS[source]))
        if source == BUILT_IN and is_english:
            judged = _edit_dictionary(sifter, language, progress)
            bonus = _bonus_words(sifter, judged)
            return _concluded(sifter, label, "Hunspell dictionary, edited", judged.answers, bonus)
        if source == BUILT_IN:
            progress("Reading", 0, None)
            judged = ready.edited_forms(base_of(language, rules), language)
            return _from_judged(sifter, label, "simplemma and wordfreq, edited", judged)
        flagged = marked(language, OFFENSIVE if source == OFFENSIVE else SENSITIVE)
        return _unquoted(sifter, label, flagged.words)


def built_in_glossary(alphabet: Alphabet) -> Glossary:
    """What stands for the built-in definitions, until the writer fills them in."""
    if language_for(alphabet).language != "en":
        raise UsageError(
            f"The built-in definitions are only in English. Give {arg('definitions')} a file of your own."
        )
    return Glossary(BUILT_IN, {}, {})


def _sift_dictionary(sifter: Sifter, progress: Progress) -> Origin:
    origin = sift_source(HUNSPELL, sifter, progress)
    sifter.reading.quotes.clear()  # what the dictionary marks is not fit to print
    return origin


def _edit_dictionary(sifter: Sifter, language: Alphabet, progress: Progress) -> ready.Judged:
    """Leave the English answers in the sifter."""
    _sift_dictionary(sifter, progress)
    sifter.reading.counts.clear()
    judged = ready.edited_english(sifter.plain.words, language)
    _add(sifter, judged.answers - sifter.plain.words.keys())
    for reason, words in ((_DROPPED, judged.dropped), (_BONUS, judged.bonus), (_OFFENSIVE, judged.offensive)):
        ordered = sorted(words)
        for pile in (sifter.plain, sifter.capitalised):
            pile.discard(ordered, reason, is_shown=reason != _OFFENSIVE)
    return judged


def _from_judged(sifter: Sifter, label: str, format: str, judged: ready.Judged) -> WordList:
    """Sift the answers, and count the rest as skipped."""
    _add(sifter, judged.answers)
    bonus = _bonus_words(sifter, judged)
    for reason, words in ((_DROPPED, judged.dropped), (_BONUS, bonus.words), (_OFFENSIVE, judged.offensive)):
        sifter.plain.skip(reason, len(words), ())
        sifter.entries += len(words)
    return _concluded(sifter, label, format, judged.answers, bonus)


def _bonus_words(sifter: Sifter, judged: ready.Judged) -> _Bonus:
    alphabet, forms = sifter.alphabet, list(judged.bonus)
    played = alphabet.normalise_all(forms)
    # A bonus word that is played as an answer, as amó is as amo, must not lend that answer its spelling.
    answers = alphabet.normalise_all(list(judged.answers))
    words = set(playable(played, alphabet, sifter.rules)).difference(answers)
    pairs = list(compress(zip(forms, played, strict=True), map(words.__contains__, played)))
    spelled: dict[str, list[str]] = {word: [] for form, word in pairs if form != word}
    for form, word in pairs:
        if word in spelled:
            spelled[word].append(form)
    return _Bonus(words, spelled)


def _concluded(sifter: Sifter, label: str, format: str, answers: set[str], bonus: _Bonus) -> WordList:
    found = conclude(sifter, label, Origin(_checksum(answers, bonus.words), format))
    return found._replace(bonus=bonus.words, spelled={**bonus.spelled, **found.spelled})


def _unquoted(sifter: Sifter, label: str, words: Collection[str]) -> WordList:
    """A list whose report must quote none of it."""
    _add(sifter, words)
    found = conclude(sifter, label, Origin(_checksum(words), "plain text"))
    skipped = {why: some._replace(examples=()) for why, some in found.reports[0].skipped.items()}
    return found._replace(reports=[found.reports[0]._replace(skipped=skipped)])


def _add(sifter: Sifter, words: Collection[str]) -> None:
    sifter.add([0] * len(words), sorted(words))


def _checksum(*lists: Collection[str]) -> str:
    return hashlib.sha256("\n".join(" ".join(sorted(words)) for words in lists).encode()).hexdigest()
