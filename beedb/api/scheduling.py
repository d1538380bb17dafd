"""Filling and changing the days of a series, with puzzles from the word list."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING, Any

from beedb.api.arguments import Date
from beedb.api.solve import honeycomb_text
from beedb.api.transactions import OpenFile
from beedb.errors import UsageError
from beedb.game.puzzle import Puzzle, optional_date, parse_date
from beedb.generate.schedule import seed_of
from beedb.generate.wishes import Wishes, as_wishes
from beedb.phrases import listed
from beedb.read.series import spans
from beedb.read.snapshot import Snapshot
from beedb.read.top import Filters
from beedb.terms import arg
from beedb.write.generate import generate_days, refresh_days, set_day
from beedb.write.results import Refreshed
from beedb.write.series import remove_days

if TYPE_CHECKING:
    from beedb.api.arguments import Dates, Letters


def generate(
    file: OpenFile,
    series: str,
    days: int,
    wishes: Wishes | Filters | None,
    start: Date | None,
    seed: str | int | None,
    keywords: dict[str, Any],
) -> list[Puzzle]:
    if days < 1:
        raise UsageError(f"{arg('days', days)} is too few days. Ask for 1 or more.")
    wishes = as_wishes(wishes, keywords)
    first = optional_date(start)
    with file.writing() as transaction:
        puzzles, warnings = generate_days(transaction, series, first, days, wishes, seed_of(seed))
    file.warn(*warnings)
    return puzzles


def set_(
    file: OpenFile,
    series: str,
    is_named: bool,
    date: Date,
    honeycomb: Letters,
    replace: bool,
    force: bool,
    keep_sensitive: bool | None,
) -> Puzzle:
    with file.writing() as transaction:
        if not is_named:
            _require_default(transaction, series)
        day, letters = parse_date(date), honeycomb_text(honeycomb)
        puzzle, warnings = set_day(transaction, series, day, letters, replace, force, keep_sensitive)
    file.warn(*warnings)
    return puzzle


def remove(file: OpenFile, series: str, dates: Dates) -> list[Puzzle]:
    with file.writing() as transaction:
        return remove_days(transaction, series, _dates(dates))


def refresh(
    file: OpenFile, series: str, dates: Dates, keep_sensitive: bool | None, dry_run: bool
) -> Refreshed:
    with file.writing(dry_run) as transaction:
        return refresh_days(transaction, series, _dates(dates), keep_sensitive)


def _require_default(snapshot: Snapshot, series: str) -> None:
    """Refuse to start the default series for someone who forgot to name their own."""
    names = spans(snapshot)
    if series not in names:
        known = f" The database has: {listed(names)}." if names else ""
        raise UsageError(f"Use {arg('series')} to say which series the day is for.{known}")


def _dates(given: Any) -> list[datetime.date]:
    """One date or several, as a list. A result stands for its `date`."""
    dates = _date_of(given)
    if isinstance(dates, str | datetime.date | None):
        dates = [dates]
    return [parse_date(_date_of(item)) for item in dates]


def _date_of(item: Any) -> Any:
    if isinstance(item, datetime.date):  # the `date` of a datetime is a method
        return item
    return getattr(item, "date", item)
