"""The steps of a build: settle the settings, read the files, store the words, and store the totals."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from beedb.api.arguments import PathName
from beedb.errors import DatabaseError, SourceError, UsageError
from beedb.game.alphabet import Alphabet, choose_alphabet
from beedb.game.rules import SIZE_NAMES, Rules
from beedb.lexicon.frequencies import WORDFREQ
from beedb.lexicon.named import BUILT_IN, is_packaged
from beedb.phrases import as_list, listed
from beedb.progress import Progress
from beedb.read import faults
from beedb.read.choices import Choices, choices_of
from beedb.read.connection import look_ahead
from beedb.read.games import games_with_no_guess
from beedb.sources.locate import label_of
from beedb.sources.options import (
    FrequencyList,
    FrequencyOptions,
    Glossary,
    GlossaryOptions,
    ReadOptions,
    SourceReport,
)
from beedb.sources.packaged import built_in_glossary
from beedb.sources.settings import read_rules
from beedb.sources.wordlist import merged, read_bonus_list, read_word_list, sift_words
from beedb.terms import arg
from beedb.write import precompute
from beedb.write.build import Ingested, Intake, ingest
from beedb.write.definitions import StoredDefinitions, store_definitions
from beedb.write.games import store_games
from beedb.write.grades import require_a_match
from beedb.write.recipe import Recipe, recipe_for
from beedb.write.recipe import Request as Request
from beedb.write.transaction import Transaction, rehearsing, writing


class Inputs(NamedTuple):
    """What a build reads beside its word lists, and how."""

    words: Iterable[str] | None
    bonus: list[str]
    definitions: list[str]
    meaning_column: str | None
    frequencies: PathName | None
    counting: tuple[str | int | None, str | None, str | None]  # the count column, decimal mark and scale
    options: ReadOptions


def choices(
    inputs: Inputs, rules: PathName | None, lang: str | None, letters: str | None, **more: Any
) -> Choices:
    """The settings that were given, as the database remembers them."""
    given = Choices(
        capitals=inputs.options.capitals,
        bonus=tuple(map(label_of, inputs.bonus)),
        definitions=tuple(map(label_of, inputs.definitions)),
        **more,
    )
    if alphabet := choose_alphabet(lang, letters):
        given = replace(given, alphabet=alphabet.name)
    if rules:
        given = replace(given, rules=label_of(os.fspath(rules)), rule_set=read_rules(os.fspath(rules)))
    if inputs.frequencies is not None:
        given = replace(given, frequencies=label_of(os.fspath(inputs.frequencies)))
    return given


def settle(request: Request, inputs: Inputs, dry_run: bool) -> Recipe:
    """The recipe: what is asked now, laid over the database's own settings."""
    has_no_words = request.sources == [] and inputs.words is None
    if has_no_words and not request.append:
        raise UsageError(
            f"The list of {arg('sources')} is empty. Name a word list, or leave it out for the built-in one."
        )
    if [*(request.sources or ()), *inputs.bonus, *inputs.definitions].count("-") > 1:
        raise UsageError("Standard input can be read only once. Give '-' once.")
    if inputs.meaning_column and set(inputs.definitions) <= {BUILT_IN}:
        raise UsageError(
            f"{arg('meaning_column')} says how to read a glossary. Name one with {arg('definitions')}."
        )
    request.check()
    if not dry_run:
        faults.require_writable(request.path)
    stored = look_ahead(request.path, choices_of)
    if has_no_words and not stored:
        raise faults.missing(request.path)
    return recipe_for(request, stored)


def read_lists(path: str, recipe: Recipe, inputs: Inputs, progress: Progress) -> Intake:
    options = replace(inputs.options, capitals=recipe.kept.get("capitals", inputs.options.capitals))
    how = (recipe.alphabet, recipe.rules, options)
    counts = frequency_list(inputs.frequencies, recipe.alphabet, options.encoding, *inputs.counting)
    lists = [read_word_list(recipe.sources, *how, progress)]
    if inputs.words is not None:
        lists.append(sift_words(as_list(inputs.words), *how))
    found = merged(lists)
    bonus_lists = {label_of(name): read_bonus_list(name, *how, progress) for name in inputs.bonus}
    if not found.words and not (recipe.append and look_ahead(path, lambda snapshot: snapshot.has_words)):
        raise _nothing_playable(found.reports, recipe.rules)
    reports = found.reports + [one.reports[0] for one in bonus_lists.values()]
    return Intake(found.words, set(found.bonus), found.spelled, reports, bonus_lists, counts)


def read_glossaries(recipe: Recipe, inputs: Inputs) -> Iterator[Glossary]:
    """The file options are a glossary's own if it is the word list too, or if there is no other."""
    lists = [os.path.normpath(name) for name in (*recipe.sources, *inputs.bonus) if not is_packaged(name)]
    for name in inputs.definitions:
        if name == BUILT_IN:
            yield built_in_glossary(recipe.alphabet)
            continue
        from beedb.sources.definitions import read_glossary  # with ijson, which would slow every build

        are_its_own = not lists or os.path.normpath(name) in lists
        options = inputs.options
        if not are_its_own:
            options = ReadOptions(options.encoding, refresh=options.refresh)
        yield read_glossary(
            name, recipe.alphabet, GlossaryOptions(options, are_its_own, inputs.meaning_column)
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
    column = None if count_column is None else str(count_column)
    if path is not None and (path != WORDFREQ or os.path.isfile(path)):
        from beedb.sources.frequencies.zipfs import read_frequencies  # with ijson

        options = FrequencyOptions(encoding, column, decimal_mark, scale)
        return read_frequencies(os.fspath(path), alphabet, options)
    for name, value in (("count_column", column), ("decimal_mark", decimal_mark), ("scale", scale)):
        if value is not None:
            raise UsageError(
                f"{arg(name)} says how to read a file of frequencies. Name one with {arg('frequencies')}."
            )
    return None


def _nothing_playable(reports: Sequence[SourceReport], rules: Rules) -> SourceError:
    reasons = [
        f"{skipped.entries:,} {reason}" for report in reports for reason, skipped in report.skipped.items()
    ]
    return SourceError(
        f"{listed([report.name for report in reports])}: no playable words ({', '.join(reasons)}). "
        f"Give a list with words of {rules.shortest} letters or more, "
        f"and at most {SIZE_NAMES[rules.size]} different ones."
    )


@contextmanager
def transaction_for(request: Request, recipe: Recipe, dry_run: bool) -> Iterator[Transaction]:
    """The build's one transaction. The file was not locked while the lists were read, so this checks it."""
    opening = rehearsing(request.path) if dry_run else writing(request.path, create=True)
    with opening as transaction:
        if recipe_for(request, choices_of(transaction)) != recipe:
            raise DatabaseError(
                f"{request.path} was rebuilt while the list was being read. Run the command again."
            )
        yield transaction
        # A hints page may have been saved before there was a word list to guess its answers from.
        store_games(transaction, games_with_no_guess(transaction))


def store_words(
    transaction: Transaction, recipe: Recipe, intake: Intake, glossaries: Sequence[Glossary]
) -> tuple[Ingested, StoredDefinitions]:
    stored = ingest(transaction, recipe, intake)
    defined = store_definitions(transaction, recipe, glossaries)
    warnings = recipe.warnings + stored.warnings
    if intake.frequencies:
        require_a_match(transaction, intake.frequencies)
        warnings = intake.frequencies.warnings + warnings
    return stored._replace(warnings=warnings), defined


def store_totals(
    transaction: Transaction, stored: Ingested, dry_run: bool, progress: Progress
) -> tuple[int | None, tuple[str, ...]]:
    """Store the totals, and return how many. A dry run only warns if they could not be stored."""
    if not dry_run:
        return precompute.store_totals(transaction, stored.measures, stored.zipfs, progress), ()
    try:
        precompute.valid_sets(transaction, stored.measures)
    except DatabaseError as error:
        return None, (f"The real build would fail. {error}",)
    return None, ()
