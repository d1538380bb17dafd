"""Building a file: read the lists, then store words and totals in one transaction."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from beedb import api
from beedb.api.arguments import PathName, path_list
from beedb.progress import Progress, unwatched
from beedb.sources.options import CAPITALS as CAPITALS
from beedb.sources.options import DECIMAL_MARKS as DECIMAL_MARKS
from beedb.sources.options import HYPHENS as HYPHENS
from beedb.sources.options import LAYOUTS as LAYOUTS
from beedb.sources.options import SCALES as SCALES
from beedb.sources.options import (
    FrequencyReport,
    GlossaryReport,
    ReadOptions,
    SourceReport,
)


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
    meaning_column: str | int | None = None,
) -> BuildReport:
    """Create or refill the database at `path` from word lists, by default its own built-in one.

    A setting that is left out stays as it was last given, unless the build is `fresh`.
    `words` is a list that is in memory. With `precompute=False`, the totals are left for later.
    """
    steps = api.build_steps
    path = os.fspath(path)
    options = ReadOptions(
        encoding, capitals, column, sheet, layout, refresh, header, skip_lines, keep_nosuggest
    )
    meanings = None if meaning_column is None else str(meaning_column)
    counting = (count_column, decimal_mark, scale)
    inputs = steps.Inputs(
        words, path_list(bonus), path_list(definitions), meanings, frequencies, counting, options
    )
    given = steps.choices(
        inputs,
        rules,
        lang,
        alphabet,
        size=size,
        min_length=min_length,
        allow_s=allow_s,
        hyphens=hyphens,
        grade=grade,
        min_zipf=min_zipf,
    )
    request = steps.Request(
        path, _named(sources, words is not None or append), given, append, fresh, precompute
    )
    recipe = steps.settle(request, inputs, dry_run)

    intake = steps.read_lists(path, recipe, inputs, progress)
    glossaries = list(steps.read_glossaries(recipe, inputs))

    progress("Storing words", 0, None)
    with steps.transaction_for(request, recipe, dry_run) as transaction:
        stored, defined = steps.store_words(transaction, recipe, intake, glossaries)
        count, warnings = None, tuple[str, ...]()
        if precompute:
            count, warnings = steps.store_totals(transaction, stored, dry_run, progress)
        progress("Saving", 0, None)

    return BuildReport(
        word_count=len(stored.measures.mask),
        honeycomb_count=count,
        rules=recipe.rules.name,
        alphabet=recipe.alphabet.name,
        sources=list(intake.sources),
        edited_count=stored.edited_count,
        warnings=stored.warnings + warnings,
        bonus_count=stored.bonus_count,
        is_graded=stored.zipfs is not None,
        frequencies=intake.frequencies.report if intake.frequencies else None,
        glossaries=defined.reports,
        definition_count=defined.definition_count,
        undefined=defined.undefined,
        kept=recipe.kept,
    )


def _named(sources: PathName | Sequence[PathName] | None, needs_none: bool) -> list[str] | None:
    """The word lists to read, or None for the database's own."""
    if sources is None:
        return [] if needs_none else None
    return path_list(sources)
