"""Storing the settings of a build, and saying which earlier ones it drops or keeps."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import delete, insert

from beedb.errors import DatabaseError
from beedb.game.alphabet import Alphabet
from beedb.game.rules import Rules
from beedb.lexicon.frequencies import WORDFREQ
from beedb.read.settings import bonus_sources, had_a_min_zipf, min_zipf_of
from beedb.sources.options import BONUS_MARK, FrequencyList, SourceReport
from beedb.terms import arg
from beedb.write import grades, schema
from beedb.write.rules import fit_solutions, store_rules
from beedb.write.transaction import Transaction


class Settings(NamedTuple):
    rules: Rules
    alphabet: Alphabet
    append: bool
    grade: bool | None  # None leaves the file as it is
    frequencies: FrequencyList | None
    wants_wordfreq: bool  # even in the place of a stored list
    min_zipf: float | None


def store_settings(
    transaction: Transaction, settings: Settings, sources: Sequence[SourceReport]
) -> tuple[str, ...]:
    """Returns a line for each earlier setting that the user may not expect to lose, or to keep."""
    rules, alphabet = settings.rules, settings.alphabet
    warnings = tuple(_changes(transaction, rules, alphabet)) if transaction.has_words else ()
    if settings.append and warnings:
        raise DatabaseError(
            f"{transaction.path} was rebuilt while the list was being read. Run the command again."
        )
    is_unrecorded = settings.append and had_a_min_zipf(transaction)
    if not settings.append:
        given = {os.path.normpath(source.name) for source in sources}
        lost = [
            name for name in bonus_sources(transaction) if os.path.normpath(name + BONUS_MARK) not in given
        ]
        warnings += tuple(drops("bonus", name) for name in lost)
        transaction.core.execute(delete(schema.sources))
    columns = ("name", "sha256", "format", "encoding")
    transaction.for_each(insert(schema.sources), ({c: getattr(s, c) for c in columns} for s in sources))

    if rules.size != transaction.rules.size:
        fit_solutions(transaction, rules.size)
    store_rules(transaction, rules)
    transaction.store_setting("hyphens", "join" if alphabet.joins_hyphens else None)
    transaction.record(rules=rules.name, alphabet=alphabet.name)
    transaction.core.execute(delete(schema.alphabet))
    transaction.for_each(insert(schema.alphabet), ({"letter": c, "bit": b} for c, b in alphabet.bits.items()))

    warnings += _store_grading(transaction, settings)
    earlier = min_zipf_of(transaction)
    if settings.min_zipf is not None:
        transaction.store_setting("min_zipf", str(float(settings.min_zipf)))
    elif earlier is not None and not (settings.append and transaction.graded_by):
        transaction.store_setting("min_zipf", None)
        ended = f"This drops {arg('min_zipf', earlier)} with the grades. The rare words stay bonus words."
        warnings += (ended if settings.append else drops("min_zipf", earlier),)
    elif earlier is None and is_unrecorded:
        warnings += (
            f"An earlier release built this database with {arg('min_zipf')}, and did not record it. "
            "So rare words that you append become answers. To prevent that, build from all the lists again.",
        )
    return warnings


def drops(option: str, value: object) -> str:
    return f"This drops {arg(option, value)}, which the last build had. To keep it, give it again."


def _changes(transaction: Transaction, rules: Rules, alphabet: Alphabet) -> Iterator[str]:
    """Forgetting the language on a second ingest is an easy mistake."""
    for kind, old, new in (
        ("rules", transaction.rules.name, rules.name),
        ("alphabet", transaction.alphabet.name, alphabet.name),
    ):
        if old != new:
            yield f"This changes the database's {kind} from {old} to {new}."
    if transaction.alphabet.joins_hyphens and not alphabet.joins_hyphens:
        yield drops("hyphens", "join")


def _store_grading(transaction: Transaction, settings: Settings) -> tuple[str, ...]:
    before = transaction.graded_by
    if settings.frequencies or settings.wants_wordfreq or (settings.grade and not before):
        grades.grade_by(transaction, settings.frequencies)
    elif settings.grade is False:
        grades.stop_grading(transaction)
    elif grades.has_lost_its_language(transaction):
        grades.stop_grading(transaction)
        if settings.grade:
            grades.grade_by(transaction, None)  # which explains the refusal
        return (
            "The database is no longer graded, because beedb has no word frequencies for this alphabet. "
            f"Use {arg('frequencies')} to give your own.",
        )
    elif not settings.append:
        return grades.kept_list_notice(transaction)
    is_lost = before not in (None, WORDFREQ, transaction.graded_by)
    return (f"This drops the word frequencies from {before}.",) if is_lost else ()
