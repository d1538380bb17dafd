"""Changing the stored days of a series."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from beedb.api.arguments import Date
from beedb.api.plan import GENERATING, changed
from beedb.api.scheduling import chooser_for, empty_dates, first_to_fill, series_to_fill, store_change
from beedb.api.solve import honeycomb_text
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, UsageError
from beedb.game.puzzle import Puzzle, optional_date, parse_date
from beedb.phrases import as_list, listed
from beedb.read.plan import featured_on, following, plan_of, planned_series, played_days
from beedb.read.series import (
    existing_series,
    honeycombs_of,
    puzzle_on,
    require_puzzles,
    series_named,
    series_names,
)
from beedb.terms import arg, call
from beedb.write.generate import fill_days, refresh_days, set_day, swap_days
from beedb.write.plan import store_plan, store_start
from beedb.write.results import Refreshed, Replanned
from beedb.write.series import remove_days

if TYPE_CHECKING:
    from beedb.api.arguments import Dated, Dates, Letters


def set_(
    file: OpenFile,
    given: str | None,
    date: Date,
    honeycomb: Letters,
    replace: bool,
    force: bool,
    keep_sensitive: bool | None,
    featuring: Iterable[str],
) -> Puzzle:
    with file.writing() as transaction:
        series, names = series_named(transaction, given), series_names(transaction)
        # Someone who forgot to name their own series must not start the default one.
        if given is None and series not in names:
            known = f" The database has: {listed(names)}." if names else ""
            raise UsageError(f"Use {arg('series')} to say which series the day is for.{known}")
        day, letters = parse_date(date), honeycomb_text(honeycomb)
        puzzle, warnings = set_day(
            transaction, series, day, letters, replace, force, keep_sensitive, as_list(featuring)
        )
        if series not in names and series not in planned_series(transaction):
            # A special day that is set first does not put off the series' start.
            store_plan(transaction, series, {})
            store_start(transaction, series, datetime.date.today())
    file.warn(*warnings)
    return puzzle


def reroll(
    file: OpenFile, series: str | None, given: Dates, one_run: Mapping[str, Any], force: bool
) -> list[Puzzle]:
    dates = _dates(given)
    with file.writing() as transaction:
        series = existing_series(transaction, series)
        featured = [
            w for d in dates for w in featured_on(transaction, series, puzzle_on(transaction, series, d))
        ]
        _require_unseen(dates, force)
        plan = plan_of(transaction, series)
        with following(series, plan, GENERATING):
            puzzles, warnings = fill_days(transaction, chooser_for(transaction, series, plan, one_run), dates)
    if featured and one_run["featuring"] is None:
        warnings.append(
            f"The old puzzles featured {listed(featured)}. "
            f"To feature words again, reroll with {arg('featuring')}."
        )
    file.warn(*warnings)
    return puzzles


def swap(file: OpenFile, series: str | None, one: Dated, other: Dated, force: bool) -> list[Puzzle]:
    dates = _dates([one, other])
    if len(dates) == 1:
        raise UsageError(f"Both days are {dates[0]}. Give two different dates.")
    with file.writing() as transaction:
        puzzles, warnings = swap_days(transaction, existing_series(transaction, series), dates[0], dates[1])
        _require_unseen(dates, force)
    file.warn(*warnings)
    return puzzles


def _require_unseen(dates: Iterable[datetime.date], force: bool) -> None:
    begun = [str(date) for date in dates if date <= datetime.date.today()]
    if begun and not force:
        raise BeedbError(
            f"Readers may have played {listed(begun)} already, so nothing was changed. "
            f"Use {arg('force', True)} to change today or an earlier day."
        )


def remove(
    file: OpenFile, series: str | None, dates: Dates | None, first: Date | None, last: Date | None
) -> list[Puzzle]:
    if (dates is None) == (first is None and last is None):
        raise UsageError(
            f"Give either the dates to remove, or a range with {arg('first')} and {arg('last')}."
        )
    with file.writing() as transaction:
        series = series_named(transaction, series)
        if dates is None:
            puzzles = require_puzzles(transaction, series, optional_date(first), optional_date(last))
        else:
            puzzles = [puzzle_on(transaction, series, date) for date in _dates(dates)]
        plan, today = plan_of(transaction, series), datetime.date.today()
        if "out" in plan and last and not first and str(puzzles[0].date) <= str(today):
            raise UsageError(
                f"With no {arg('first')}, this would remove days that readers have played, from "
                f"{puzzles[0].date} on. Give the first day to remove."
            )
        remove_days(transaction, series, puzzles)
    played = played_days(plan)
    if "out" in plan and any(p.date and p.date >= today and p.date in played for p in puzzles):
        skip = call("series.change_plan", series=series, skip="DATE")
        file.warn(f"Publishing fills empty days with new puzzles. To keep a day empty, run {skip}.")
    return puzzles


def refresh(
    file: OpenFile,
    series: str | None,
    given: Dates,
    keep_sensitive: bool | None,
    words: Iterable[str] | None,
    dry_run: bool,
) -> Refreshed:
    dates = _dates(given)
    if words is not None:
        words = as_list(words)
        if keep_sensitive is not None:
            raise UsageError(f"Give {arg('words')} or {arg('keep_sensitive')}, but not both.")
    with file.writing(dry_run) as transaction:
        series = series_named(transaction, series)
        done = refresh_days(transaction, series, dates, keep_sensitive, words)
        if keep_sensitive is not None and not dates:  # the days that are added later should be like these
            plan = changed(plan_of(transaction, series), {"keep_sensitive": bool(keep_sensitive)})
            store_plan(transaction, series, plan)
    return done


def replan(
    file: OpenFile, series: str | None, forget: Iterable[str], renew: bool, given: Mapping[str, Any]
) -> Replanned:
    today = datetime.date.today()
    with file.writing() as transaction:
        series = series_to_fill(transaction, series)
        was_played = played_days(plan_of(transaction, series))
        plan = store_change(transaction, series, False, forget, given)
        played = played_days(plan)
        stored = [date for date in honeycombs_of(transaction, series) if date >= today]
        # A special day that the old plan left out too was set by hand, so it stays.
        removed = [date for date in stored if date in was_played and date not in played]
        replaced = [date for date in stored if renew and date > today and date in played]
        first, last = first_to_fill(transaction, series), max(stored, default=datetime.date.min)
        added = [
            date for date in empty_dates(transaction, series, plan, first, last) if date not in was_played
        ]
        remove_days(transaction, series, [puzzle_on(transaction, series, date) for date in removed])
        warnings: list[str] = []
        if added or replaced:
            _, warnings = fill_days(transaction, chooser_for(transaction, series, plan), added + replaced)
    file.warn(*warnings)
    return Replanned(removed, added, replaced)


def _dates(given: Any) -> list[datetime.date]:
    """One date or several, as a list with no repeats. A result stands for its `date`."""
    dates = _date_of(given)
    if isinstance(dates, str | datetime.date | None):
        dates = [dates]
    return list(dict.fromkeys(parse_date(_date_of(item)) for item in dates))


def _date_of(item: Any) -> Any:
    if isinstance(item, datetime.date):  # the `date` of a datetime is a method
        return item
    return getattr(item, "date", item)
