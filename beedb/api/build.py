"""Building a file: read the lists, then store words and totals in one transaction."""

import os
from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from beedb.api import PathName, path_list
from beedb.errors import DatabaseError, SourceError, UsageError
from beedb.game.alphabet import ENGLISH, LANGUAGES, Alphabet, Spelled, choose_alphabet
from beedb.game.rulebook import DEFAULT_RULES, JUNIOR, preset, resized
from beedb.game.rules import SIZE_NAMES, Rules
from beedb.phrases import as_list, listed
from beedb.progress import Progress, unwatched
from beedb.read import faults
from beedb.read.connection import stored_settings
from beedb.sources.options import (
    BONUS_MARK,
    FrequencyList,
    FrequencyOptions,
    FrequencyReport,
    GlossaryReport,
    ReadOptions,
    SourceReport,
)
from beedb.sources.options import CAPITALS as CAPITALS
from beedb.sources.options import DECIMAL_MARKS as DECIMAL_MARKS
from beedb.sources.options import LAYOUTS as LAYOUTS
from beedb.sources.options import SCALES as SCALES
from beedb.terms import arg

HYPHENS = ("skip", "join")


class _ReleasedReport(NamedTuple):
    word_count: int
    honeycomb_count: int | None  # None if no totals were computed
    rules: str
    alphabet: str
    sources: list[SourceReport]
    edited_count: int = 0
    warnings: tuple[str, ...] = ()


class BuildReport(_ReleasedReport):
    """What a build read from each source, and what it stored."""

    # These came after the first release. They are attributes, so that the tuple unpacks as it did.
    bonus_count = 0
    is_graded = False
    frequencies: FrequencyReport | None = None
    glossaries: tuple[GlossaryReport, ...] = ()
    definition_count = 0
    undefined: tuple[str, ...] = ()  # the answers that have no definition, if a glossary was named


def build(
    path: PathName,
    sources: PathName | Sequence[PathName] | None = None,
    *,
    words: Iterable[str] | None = None,
    rules: PathName | None = None,
    lang: str | None = None,
    alphabet: str | None = None,
    allow_s: bool = False,
    append: bool = False,
    precompute: bool = True,
    dry_run: bool = False,
    progress: Progress = unwatched,
    encoding: str | None = None,
    capitals: str | None = None,
    column: str | None = None,
    sheet: str | None = None,
    layout: str | None = None,
    refresh: bool = False,
    header: bool | None = None,
    skip_lines: int = 0,
    keep_nosuggest: bool = False,
    size: int | None = None,
    min_length: int | None = None,
    hyphens: str | None = None,
    bonus: PathName | Sequence[PathName] = (),
    grade: bool | None = None,
    frequencies: PathName | None = None,
    min_zipf: float | None = None,
    count_column: str | int | None = None,
    decimal_mark: str | None = None,
    scale: str | None = None,
    definitions: PathName | Sequence[PathName] = (),
) -> BuildReport:
    """Create or refill the database at `path` from word lists, by default the built-in one for `lang`.

    `words` is a list that is in memory. With `precompute=False`, the totals are left for later.
    """
    # Imported here, and the writers further down, so that a query or a refusal waits for neither.
    from beedb.lexicon.named import BUILT_IN, CHILDREN, is_packaged
    from beedb.sources.packaged import read_glossaries
    from beedb.sources.settings import read_rules

    path = os.fspath(path)
    glossary_names = path_list(definitions)
    has_no_list = words is not None or (append and bool(glossary_names))
    names = ([] if has_no_list else [BUILT_IN]) if sources is None else path_list(sources)
    if not (names or has_no_list):
        raise UsageError(
            f"The list of {arg('sources')} is empty. Name a word list, or leave it out for the built-in one."
        )
    if "-" in glossary_names and [*names, *path_list(bonus), *glossary_names].count("-") > 1:
        raise UsageError("Standard input can be read only once. Give '-' once.")
    needs_grades = frequencies is not None or min_zipf is not None
    if grade is False and needs_grades:
        raise UsageError(
            f"{arg('frequencies')} and {arg('min_zipf')} need a graded file. Leave out {arg('grade', False)}."
        )
    if min_zipf is not None and not 0 <= min_zipf <= 9:
        raise UsageError(f"{arg('min_zipf', min_zipf)} is out of range. Give a number from 0 to 9.")
    asked = (read_rules(os.fspath(rules)) if rules else None, choose_alphabet(lang, alphabet))
    if not dry_run:
        faults.require_writable(path)
    stored = stored_settings(path)
    if not (names or stored) and words is None:
        raise faults.missing(path)
    chosen_rules, chosen_alphabet = _rules_and_alphabet(
        *asked, (size, min_length), hyphens, stored if append else None
    )
    is_preset = chosen_alphabet.name in LANGUAGES
    if sources is None and names and not is_preset:
        raise UsageError(
            "There is no built-in word list for an alphabet of your own. Name a list, "
            f"or choose a language with {arg('lang')}."
        )
    options = ReadOptions(
        encoding, capitals, column, sheet, layout, refresh, header, skip_lines, keep_nosuggest
    )
    counts = frequency_list(frequencies, chosen_alphabet, encoding, count_column, decimal_mark, scale)
    found, reports, spelled, listed_bonus = _read_lists(
        names, words, path_list(bonus), chosen_rules, chosen_alphabet, options, progress
    )
    if not found and not (append and stored):
        raise _nothing_playable(reports, chosen_rules)
    is_ready = any(name in (BUILT_IN, CHILDREN) and is_packaged(name) for name in names)
    if grade is None and (needs_grades or (is_ready and is_preset)):
        grade = True
    glossaries = read_glossaries(glossary_names, chosen_alphabet, encoding)

    progress("Storing words", 0, None)
    from beedb.write.build import Intake, ingest
    from beedb.write.definitions import store_definitions
    from beedb.write.grades import require_a_match
    from beedb.write.precompute import store_totals, valid_sets, warn_of_lost_honeycombs
    from beedb.write.settings import Settings
    from beedb.write.transaction import rehearsing, writing

    wants_wordfreq = frequencies is not None and not counts
    settings = Settings(chosen_rules, chosen_alphabet, append, grade, counts, wants_wordfreq, min_zipf)
    with rehearsing(path) if dry_run else writing(path, create=True) as transaction:
        allow_s = allow_s or (append and transaction.allow_s)
        warnings = warn_of_lost_honeycombs(transaction, allow_s) if precompute else ()
        done = ingest(transaction, Intake(found, set(listed_bonus), spelled, reports, settings))
        glossed = store_definitions(transaction, glossaries, is_ready, append)
        if counts:
            require_a_match(transaction, counts)
        count = None
        if precompute and not dry_run:
            count = store_totals(transaction, done.measures, done.zipfs, allow_s, progress)
        elif precompute:
            try:
                valid_sets(transaction, done.measures, allow_s)
            except DatabaseError as error:
                warnings += (f"The real build would fail. {error}",)
        progress("Saving", 0, None)
    if CHILDREN in names and is_packaged(CHILDREN) and rules is None and not append:
        warnings += (f"These are the rules for adults. For children's puzzles, use {arg('rules', JUNIOR)}.",)
    report = BuildReport(
        len(done.measures.mask),
        count,
        chosen_rules.name,
        chosen_alphabet.name,
        reports,
        done.edited_count,
        (counts.warnings if counts else ()) + done.warnings + glossed.warnings + warnings,
    )
    report.bonus_count, report.is_graded = done.bonus_count, done.zipfs is not None
    report.frequencies = counts.report if counts else None
    report.glossaries, report.definition_count, report.undefined, _ = glossed
    return report


def frequency_list(
    path: PathName | None,
    alphabet: Alphabet,
    encoding: str | None,
    count_column: str | int | None,
    decimal_mark: str | None,
    scale: str | None,
) -> FrequencyList | None:
    """The user's own list, unless they gave none or named wordfreq."""
    from beedb.lexicon.frequencies import WORDFREQ

    column = None if count_column is None else str(count_column)
    if path is None or (path == WORDFREQ and not os.path.isfile(path)):
        for name, value in (("count_column", column), ("decimal_mark", decimal_mark), ("scale", scale)):
            if value is not None:
                raise UsageError(
                    f"{arg(name)} says how to read a file of frequencies. Name one with {arg('frequencies')}."
                )
        return None
    from beedb.sources.frequencies.zipfs import read_frequencies

    return read_frequencies(
        os.fspath(path), alphabet, FrequencyOptions(encoding, column, decimal_mark, scale)
    )


def _read_lists(
    names: list[str],
    words: Iterable[str] | None,
    bonus_names: list[str],
    rules: Rules,
    alphabet: Alphabet,
    options: ReadOptions,
    progress: Progress,
) -> tuple[list[str], list[SourceReport], Spelled, Set[str]]:
    """The words, a report on each source, the spellings, and the bonus words."""
    from beedb.lexicon.editorial import offensive
    from beedb.sources.wordlist import merged, read_word_list, sift_words

    lists = [read_word_list(names, alphabet, rules, options, progress)]
    if words is not None:
        lists.append(sift_words(as_list(words), alphabet, rules, options))
    if bonus_names:
        extra = read_word_list(bonus_names, alphabet, rules, options, progress)
        reports = [report._replace(name=report.name + BONUS_MARK) for report in extra.reports]
        bonus = {*extra.words, *extra.bonus} - offensive(alphabet).among(extra.words)
        lists.append(extra._replace(words=[], reports=reports, bonus=bonus))
    return merged(lists)


def _rules_and_alphabet(
    rules: Rules | None,
    alphabet: Alphabet | None,
    sizes: tuple[int | None, int | None],
    hyphens: str | None,
    joining: tuple[Rules, Alphabet] | None,
) -> tuple[Rules, Alphabet]:
    """Appended words take the settings of the words that they join."""
    if hyphens not in (None, *HYPHENS):
        raise UsageError(f"{arg('hyphens', hyphens)} is not a choice. Use skip or join.")
    old_rules, old_alphabet = joining or (preset(DEFAULT_RULES), ENGLISH)
    old_hyphens = HYPHENS[old_alphabet.joins_hyphens]
    rules = resized(rules or old_rules, *sizes)
    alphabet = Alphabet((alphabet or old_alphabet).name, joins_hyphens=(hyphens or old_hyphens) == "join")
    changes = {
        "rules": (old_rules.name, rules.name),
        "alphabet": (old_alphabet.name, alphabet.name),
        "hyphens": (old_hyphens, hyphens or old_hyphens),
    }
    for kind, (old, new) in changes.items():
        if joining and old != new:
            raise UsageError(
                f"{arg('append', True)} cannot change the database's {kind} from {old} to {new}. "
                f"To change that, build from all the lists again, without {arg('append')}."
            )
    return rules, alphabet


def _nothing_playable(reports: list[SourceReport], rules: Rules) -> SourceError:
    reports = [report for report in reports if not report.name.endswith(BONUS_MARK)]
    reasons = [
        f"{skipped.entries:,} {reason}" for report in reports for reason, skipped in report.skipped.items()
    ]
    return SourceError(
        f"{listed([report.name for report in reports])}: no playable words ({', '.join(reasons)}). "
        f"Give a list with words of {rules.shortest} letters or more, "
        f"and at most {SIZE_NAMES[rules.size]} different ones."
    )
