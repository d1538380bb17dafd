"""Storing what a series remembers."""

import datetime
import json
import os
from collections.abc import Iterable, Mapping

from sqlalchemy import bindparam, delete, insert, update

from beedb.errors import UsageError
from beedb.game.honeycomb import Honeycomb
from beedb.read.plan import PATHS, Plan, folder_of, path_from, plan_of, planned_series
from beedb.terms import arg
from beedb.write import schema
from beedb.write.transaction import Transaction


def require_name(series: str) -> None:
    if not series.strip() or not series.isprintable():
        raise UsageError(f"'{series}' cannot name a series. Give {arg('series')} a name such as 'site'.")


def store_plan(transaction: Transaction, series: str, plan: Plan) -> None:
    """Store a plan whose paths are as seen from the working folder. The same plan again writes nothing."""
    require_name(series)
    if series not in planned_series(transaction):
        transaction.core.execute(insert(schema.plans).values(series=series, options="{}"))
    if plan == plan_of(transaction, series):
        return
    stored = dict(plan)
    for name in plan.keys() & PATHS:
        stored[name] = path_from(folder_of(transaction), plan[name]).replace(os.sep, "/")
    _update(transaction, series, options=json.dumps(stored))


def store_start(transaction: Transaction, series: str, date: datetime.date) -> None:
    _update(transaction, series, start=str(date))


def _update(transaction: Transaction, series: str, **columns: str) -> None:
    transaction.core.execute(update(schema.plans).where(schema.plans.c.series == series).values(columns))


def drop_letters(transaction: Transaction, series: str, days: Mapping[str, Honeycomb]) -> None:
    """Remember not to choose the letters of these dates again, and forget what they featured."""
    transaction.for_each(
        insert(schema.dropped_letters).prefix_with("OR IGNORE"),
        ({"series": series, "letters": honeycomb.letters} for honeycomb in days.values()),
    )
    store_featured(transaction, series, dict.fromkeys(days, ()))


def store_featured(transaction: Transaction, series: str, words: Mapping[str, Iterable[str]]) -> None:
    """Store the featured words of these dates, in the place of any that they had."""
    table = schema.featured_words
    statement = delete(table).where(table.c.series == series, table.c.date == bindparam("day"))
    transaction.for_each(statement, ({"day": date} for date in words))
    transaction.for_each(
        insert(table), ({"series": series, "date": date, "word": w} for date in words for w in words[date])
    )


def store_approved(transaction: Transaction, series: str, words: Iterable[str]) -> None:
    transaction.for_each(insert(schema.approved_words), ({"series": series, "word": word} for word in words))
