"""Keeping `definitions` in step with the glossaries, the edits and the words.

A glossary's entry that is not in force waits among the spare ones: its word is not in the file, or the user
has defined it. So an edit can be undone, and a word that is added later finds its definition.
"""

import json
import os
from collections.abc import Collection, Iterable, Sequence, Set
from typing import NamedTuple

from sqlalchemy import Table, delete, insert

from beedb.game.edits import Edit
from beedb.game.puzzle import Defined
from beedb.lexicon.glossary import built_in_definitions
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
from beedb.write.settings import drops
from beedb.write.transaction import Transaction

_TABLES = (schema.definitions, schema.spare_definitions)
_HOMES = ("words", "bonus_words", "puzzle_answers")


class Glossed(NamedTuple):
    reports: tuple[GlossaryReport, ...]
    definition_count: int
    undefined: tuple[str, ...]
    warnings: tuple[str, ...]


def store_definitions(
    transaction: Transaction, glossaries: Sequence[Glossary], is_built_in: bool, append: bool
) -> Glossed:
    """Refill the tables, once the words are stored. A built-in English list brings its own definitions."""
    language, names = language_for(transaction.alphabet), [glossary.name for glossary in glossaries]
    has_own = is_built_in and language.language == "en"
    warnings = _record_sources(transaction, names, has_own, append)
    # They are read only now, since which of them suit depends on all the lists that the file has.
    is_wanted = has_own or BUILT_IN in names
    built_in = built_in_definitions(language, is_for_children(transaction)) if is_wanted else {}
    glossaries = [one._replace(defined=built_in) if one.name == BUILT_IN else one for one in glossaries]

    listed = (built_in if has_own else {}) | (_listed(transaction, None) if append else {})
    own = selected(transaction, EDITED, None)
    queries = (
        f"SELECT DISTINCT word FROM {table}" for table in (_HOMES if listed or own or glossaries else ())
    )
    stored = set().union(*map(transaction.column, queries))
    reports = []
    for glossary in glossaries:
        reports.append(glossary.report(stored, listed))
        listed |= glossary.defined
    for table in _TABLES:
        transaction.core.execute(delete(table))
    _place(transaction, listed, own, stored)
    sql = "SELECT word FROM words EXCEPT SELECT word FROM definitions ORDER BY word"
    return Glossed(
        tuple(reports),
        definition_count(transaction),
        tuple(transaction.column(sql) if glossaries else ()),
        warnings,
    )


def _record_sources(
    transaction: Transaction, names: list[str], has_own: bool, append: bool
) -> tuple[str, ...]:
    """Returns a warning for each source of the last build that this one drops."""
    given = {*map(os.path.normpath, names), *[BUILT_IN] * (has_own and not append)}
    others = [name for name in definition_sources(transaction) if os.path.normpath(name) not in given]
    names = others + names if append else names
    transaction.store_setting("definitions", json.dumps(names) if names else None)
    return () if append else tuple(drops("definitions", name) for name in others)


def update_definitions(
    transaction: Transaction, words: Collection[str], made: Iterable[Edit] = (), undone: Collection[str] = ()
) -> None:
    """Follow edits of these words, among which the user has `made` or `undone` some definitions."""
    listed, edits = _listed(transaction, words), {edit.word: edit for edit in made}
    reasons = {edit.word: edit.reason for edit in (definition_edits(transaction) if edits else ())}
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
    stored = {word for sql in queries for (word,) in transaction.rows_among(sql, defined)}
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
