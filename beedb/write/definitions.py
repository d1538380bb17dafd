"""Keeping `definitions` in step with the glossaries, the edits and the words.

A glossary's entry that is not in force waits among the spare ones: its word is not in the file, or the user
has defined it. So an edit can be undone, and a word that is added later finds its definition.
"""

import json
from collections.abc import Collection, Iterable, Sequence, Set
from typing import NamedTuple

from sqlalchemy import Table, delete, insert

from beedb import phrases
from beedb.errors import SourceError
from beedb.game.edits import Edit
from beedb.game.puzzle import Defined
from beedb.lexicon.definitions import built_in_definitions
from beedb.lexicon.named import BUILT_IN, language_for
from beedb.read.definitions import (
    EDITED,
    PUBLIC,
    SPARE,
    definition_count,
    definition_edits,
    definition_sources,
    selected,
)
from beedb.read.origins import is_for_children
from beedb.sources.options import Glossary, GlossaryReport
from beedb.write import bulk, schema
from beedb.write.own_lists import store_own_lists
from beedb.write.recipe import Recipe
from beedb.write.transaction import Transaction

_TABLES = (schema.definitions, schema.spare_definitions)
_HOMES = ("words", "bonus_words", "puzzle_answers")


class StoredDefinitions(NamedTuple):
    reports: tuple[GlossaryReport, ...]
    definition_count: int
    undefined: tuple[str, ...]


def store_definitions(
    transaction: Transaction, recipe: Recipe, glossaries: Sequence[Glossary]
) -> StoredDefinitions:
    """Refill the tables, once the words are stored. A built-in English list brings its own definitions."""
    given = {glossary.name: glossary.defined for glossary in glossaries}
    kept = _kept_glossaries(transaction, recipe, given)
    language = language_for(transaction.alphabet)
    has_own = recipe.has_ready_list and language.language == "en"
    built_in: Defined = {}
    if has_own or BUILT_IN in (*kept, *given):
        # They are read only now, since which of them suit depends on all the lists that the file has.
        built_in = built_in_definitions(language, is_for_children(transaction))
    listed: Defined = {}
    if has_own:
        listed |= built_in
    if recipe.append:
        listed |= _listed(transaction, None)
    for name, defined in kept.items():
        listed |= built_in if name == BUILT_IN else defined

    own, stored = selected(transaction, EDITED, None), set[str]()
    if listed or own or glossaries:
        stored.update(*(transaction.column(f"SELECT DISTINCT word FROM {table}") for table in _HOMES))
    reports = []
    for glossary in glossaries:
        if glossary.name == BUILT_IN:
            glossary = glossary._replace(defined=built_in)
        report = glossary.report(stored, listed)
        if glossary.name != BUILT_IN and not report.matched:
            raise _matches_nothing(report)
        reports.append(report)
        listed |= glossary.defined
    for table in _TABLES:
        transaction.core.execute(delete(table))
    _place(transaction, listed, own, stored)
    sql = "SELECT word FROM words EXCEPT SELECT word FROM definitions ORDER BY word"
    undefined = transaction.column(sql) if glossaries else ()
    return StoredDefinitions(tuple(reports), definition_count(transaction), tuple(undefined))


def _kept_glossaries(
    transaction: Transaction, recipe: Recipe, given: dict[str, Defined]
) -> dict[str, Defined]:
    """Store copies of the given glossaries, and return the earlier ones that are to be laid out again."""
    earlier = definition_sources(transaction)
    lists = store_own_lists(
        transaction, "definitions", recipe, earlier, given, lambda: _not_built_in(transaction)
    )
    names = list(dict.fromkeys(recipe.choices.definitions))
    transaction.store_setting("definitions", json.dumps(names) if names else None)
    if recipe.append:
        return {}
    return {
        name: {word: (headword, text) for word, (headword, text) in lists.get(name, {}).items()}
        for name in recipe.kept.get("definitions", ())
    }


def _matches_nothing(report: GlossaryReport) -> SourceError:
    return SourceError(
        f"{report.name}: none of its words is in the word list ({phrases.listed(report.unmatched)}). "
        "If those are its words, add them to the list first. If not, write each line as 'word: definition'."
    )


def _not_built_in(transaction: Transaction) -> Defined:
    built_in = built_in_definitions(language_for(transaction.alphabet))
    return {word: entry for word, entry in _listed(transaction, None).items() if entry != built_in.get(word)}


def update_definitions(
    transaction: Transaction, words: Collection[str], made: Iterable[Edit] = (), undone: Collection[str] = ()
) -> None:
    """Follow edits of these words, among which the user has `made` or `undone` some definitions."""
    listed, edits = _listed(transaction, words), {edit.word: edit for edit in made}
    reasons = {edit.word: edit.reason for edit in definition_edits(transaction)}
    transaction.delete_matching(schema.definition_edits.c.word, [*edits, *undone])
    transaction.for_each(
        insert(schema.definition_edits),
        (
            {"word": word, "definition": edit.definition, "reason": edit.reason or reasons.get(word, "")}
            for word, edit in edits.items()
        ),
    )
    own = selected(transaction, EDITED, words)
    defined = {*listed, *own, *undone}
    queries = (f"SELECT DISTINCT word FROM {table} WHERE word IN (...)" for table in _HOMES)
    stored = {word for sql in queries for word in transaction.words_among(sql, defined)}
    for table in _TABLES:
        transaction.delete_matching(table.c.word, defined)
    _place(transaction, listed, own, stored)


def _listed(transaction: Transaction, words: Collection[str] | None) -> Defined:
    """What the glossaries gave for these words, or for all."""
    own = selected(transaction, EDITED, words)
    in_force = {word: row for word, row in selected(transaction, PUBLIC, words).items() if word not in own}
    return selected(transaction, SPARE, words) | in_force


def _place(transaction: Transaction, listed: Defined, own: Defined, stored: Set[str]) -> None:
    both = listed | own
    _insert(transaction, schema.definitions, both, filter(stored.__contains__, both))
    _insert(transaction, schema.spare_definitions, listed, (w for w in listed if w in own or w not in stored))


def _insert(transaction: Transaction, table: Table, defined: Defined, words: Iterable[str]) -> None:
    if ordered := sorted(words):
        headwords, texts = zip(*map(defined.__getitem__, ordered), strict=True)
        bulk.insert_columns(transaction, table, word=ordered, headword=headwords, definition=texts)
