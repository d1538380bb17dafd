"""Storing the settings of a build."""

import json
from collections.abc import Sequence

from sqlalchemy import delete, insert

from beedb.lexicon.named import BONUS_MARK
from beedb.read.choices import CHOICES, RECORDED
from beedb.sources.options import FrequencyList, SourceReport
from beedb.write import grades, schema
from beedb.write.recipe import Recipe
from beedb.write.rules import fit_solutions, store_rules
from beedb.write.transaction import Transaction

_SOURCE_COLUMNS = ("name", "sha256", "format", "encoding")


def store_settings(
    transaction: Transaction,
    recipe: Recipe,
    sources: Sequence[SourceReport],
    frequencies: FrequencyList | None,
) -> None:
    rules, alphabet, choices = recipe.rules, recipe.alphabet, recipe.choices
    _store_sources(transaction, recipe, sources)
    if rules.size != transaction.rules.size:
        fit_solutions(transaction, rules.size)
    store_rules(transaction, rules)
    hyphens = "join" if alphabet.joins_hyphens else None
    transaction.store_setting("hyphens", hyphens)
    min_zipf = str(float(choices.min_zipf)) if choices.min_zipf else None
    transaction.store_setting("min_zipf", min_zipf)
    transaction.store_setting(CHOICES, json.dumps({name: getattr(choices, name) for name in RECORDED}))
    transaction.record(rules=rules.name, alphabet=alphabet.name, allow_s=bool(choices.allow_s))
    transaction.core.execute(delete(schema.alphabet))
    transaction.for_each(insert(schema.alphabet), ({"letter": c, "bit": b} for c, b in alphabet.bits.items()))
    if not choices.grade:
        grades.stop_grading(transaction)
    elif frequencies or not choices.frequencies:
        grades.grade_by(transaction, frequencies)


def _store_sources(transaction: Transaction, recipe: Recipe, sources: Sequence[SourceReport]) -> None:
    rows = [tuple(getattr(source, column) for column in _SOURCE_COLUMNS) for source in sources]
    if not recipe.append:
        kept = {name + BONUS_MARK for name in recipe.kept.get("bonus", ())}
        earlier = transaction.rows(f"SELECT {', '.join(_SOURCE_COLUMNS)} FROM sources ORDER BY id")
        rows += (row for row in earlier if row[0] in kept)
        transaction.core.execute(delete(schema.sources))
    transaction.for_each(insert(schema.sources), (dict(zip(_SOURCE_COLUMNS, r, strict=True)) for r in rows))
