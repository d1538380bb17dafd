"""Building a file: read the lists, then store words and totals in one transaction."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from beedb.api import PathName, path_list
from beedb.errors import DatabaseError, SourceError, UsageError
from beedb.game.alphabet import Alphabet, choose_alphabet
from beedb.game.rules import SIZE_NAMES, Rules
from beedb.phrases import as_list, listed
from beedb.progress import Progress, unwatched
from beedb.read import faults
from beedb.read.connection import look_ahead
from beedb.sources.options import CAPITALS as CAPITALS
from beedb.sources.options import DECIMAL_MARKS as DECIMAL_MARKS
from beedb.sources.options import HYPHENS as HYPHENS
from beedb.sources.options import LAYOUTS as LAYOUTS
from beedb.sources.options import SCALES as SCALES
from beedb.sources.options import (
    FrequencyList,
    FrequencyOptions,
    FrequencyReport,
    GlossaryReport,
    ReadOptions,
    SourceReport,
)
from beedb.terms import arg


@dataclass(frozen=True)
class BuildReport:
    """What a build read from each source, and what it stored."""

    word_count: int
    honeycomb_count: int | None  # None if no totals were computed
    rules: str
    alphabet: str
    sources: list[SourceReport]
    edited_count: int
    warnings: tuple[str, ...]
    bonus_count: int
    is_graded: bool
    frequencies: FrequencyReport | None
    glossaries: tuple[GlossaryReport, ...]
    definition_count: int
    undefined: tuple[str, ...]  # the answers that have no definition, if a glossary was named
    kept: dict[str, object]  # the arguments of earlier builds that hold, though they were not given again


def build(
    path: PathName,
    sources: PathName | Sequence[PathName] | None = None,
    *,
    words: Iterable[str] | None = None,
    rules: PathName | None = None,
    lang: str | None = None,
    alphabet: str | None = None,
    allow_s: bool | None = None,
    append: bool = False,
    fresh: bool = False,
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
    """Create or refill the database at `path` from word lists, by default its own built-in one.

    A setting that is left out stays as it was last given, unless the build is `fresh`.
    `words` is a list that is in memory. With `precompute=False`, the totals are left for later.
    """
    # Imported here, and the writers further down, so that a query or a refusal waits for neither.
    from beedb.read.choices import Choices, choices_of
    from beedb.sources.locate import label_of
    from beedb.sources.packaged import read_glossaries
    from beedb.sources.settings import read_rules
    from beedb.sources.wordlist import merged, read_bonus_list, read_word_list, sift_words
    from beedb.write.plan import Request, plan_build

    path, bonus_names, glossary_names = os.fspath(path), path_list(bonus), path_list(definitions)
    needs_no_list = words is not None or append
    names = ([] if needs_no_list else None) if sources is None else path_list(sources)
    if names == [] and not needs_no_list:
        raise UsageError(
            f"The list of {arg('sources')} is empty. Name a word list, or leave it out for the built-in one."
        )
    if [*(names or ()), *bonus_names, *glossary_names].count("-") > 1:
        raise UsageError("Standard input can be read only once. Give '-' once.")
    named_alphabet = choose_alphabet(lang, alphabet)
    given = Choices(
        alphabet=named_alphabet.name if named_alphabet else None,
        rules=label_of(os.fspath(rules)) if rules else None,
        rule_set=read_rules(os.fspath(rules)) if rules else None,
        size=size,
        min_length=min_length,
        allow_s=allow_s,
        hyphens=hyphens,
        capitals=capitals,
        grade=grade,
        min_zipf=min_zipf,
        frequencies=None if frequencies is None else label_of(os.fspath(frequencies)),
        bonus=tuple(map(label_of, bonus_names)),
        definitions=tuple(map(label_of, glossary_names)),
    )
    request = Request(path, names, given, append, fresh, precompute)
    request.check()
    if not dry_run:
        faults.require_writable(path)
    stored = look_ahead(path, choices_of)
    if names == [] and words is None and not stored:
        raise faults.missing(path)
    plan = plan_build(request, stored)

    capitals = plan.kept.get("capitals", capitals)
    options = ReadOptions(
        encoding, capitals, column, sheet, layout, refresh, header, skip_lines, keep_nosuggest
    )
    how = (plan.alphabet, plan.rules, options)
    counts = frequency_list(frequencies, plan.alphabet, encoding, count_column, decimal_mark, scale)
    lists = [read_word_list(plan.sources, *how, progress)]
    found = merged(lists if words is None else [*lists, sift_words(as_list(words), *how)])
    bonus_lists = {label_of(name): read_bonus_list(name, *how, progress) for name in bonus_names}
    if not found.words and not (append and stored):
        raise _nothing_playable(found.reports, plan.rules)
    reports = found.reports + [one.reports[0] for one in bonus_lists.values()]
    glossaries = read_glossaries(glossary_names, plan.alphabet, encoding)

    progress("Storing words", 0, None)
    from beedb.write.build import Intake, ingest
    from beedb.write.definitions import store_definitions
    from beedb.write.grades import require_a_match
    from beedb.write.precompute import store_totals, valid_sets
    from beedb.write.transaction import rehearsing, writing

    with rehearsing(path) if dry_run else writing(path, create=True) as transaction:
        if plan_build(request, choices_of(transaction)) != plan:
            raise DatabaseError(f"{path} was rebuilt while the list was being read. Run the command again.")
        intake = Intake(found.words, set(found.bonus), found.spelled, reports, bonus_lists, counts)
        done = ingest(transaction, plan, intake)
        glossed = store_definitions(transaction, plan, glossaries)
        if counts:
            require_a_match(transaction, counts)
        count, warnings = None, (counts.warnings if counts else ()) + plan.warnings + done.warnings
        if precompute and not dry_run:
            count = store_totals(transaction, done.measures, done.zipfs, progress)
        elif precompute:
            try:
                valid_sets(transaction, done.measures)
            except DatabaseError as error:
                warnings += (f"The real build would fail. {error}",)
        progress("Saving", 0, None)
    return BuildReport(
        word_count=len(done.measures.mask),
        honeycomb_count=count,
        rules=plan.rules.name,
        alphabet=plan.alphabet.name,
        sources=reports,
        edited_count=done.edited_count,
        warnings=warnings,
        bonus_count=done.bonus_count,
        is_graded=done.zipfs is not None,
        frequencies=counts.report if counts else None,
        glossaries=glossed.reports,
        definition_count=glossed.definition_count,
        undefined=glossed.undefined,
        kept=plan.kept,
    )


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


def _nothing_playable(reports: list[SourceReport], rules: Rules) -> SourceError:
    reasons = [
        f"{skipped.entries:,} {reason}" for report in reports for reason, skipped in report.skipped.items()
    ]
    return SourceError(
        f"{listed([report.name for report in reports])}: no playable words ({', '.join(reasons)}). "
        f"Give a list with words of {rules.shortest} letters or more, "
        f"and at most {SIZE_NAMES[rules.size]} different ones."
    )
