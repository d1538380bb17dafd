"""Filling the days of a series under its plan, with puzzles from the word list."""

import datetime
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from beedb import api
from beedb.api.arguments import Date
from beedb.api.plan import GENERATING, ONE_RUN, WISHES, changed, wishes_of
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, UsageError
from beedb.game.puzzle import Puzzle, optional_date
from beedb.generate.choice import Chooser
from beedb.generate.schedule import seed_of
from beedb.phrases import counted, listed
from beedb.read.plan import Plan, following, plan_of, played_days, start_of
from beedb.read.series import honeycombs_of, only_series, own_series, series_names
from beedb.read.snapshot import Snapshot
from beedb.terms import arg, call
from beedb.write.generate import fill_days
from beedb.write.plan import store_plan, store_start
from beedb.write.transaction import Transaction


def generate(
    file: OpenFile,
    series: str | None,
    days: int | None,
    start: Date | None,
    last: Date | None,
    fresh: bool,
    given: Mapping[str, Any],
) -> list[Puzzle]:
    if (days is None) == (last is None):
        raise UsageError(f"Give either {arg('days')} or {arg('last')}, to say how far to fill the series.")
    first, last = optional_date(start), optional_date(last)
    one_run = {name: value for name, value in given.items() if name in ONE_RUN}
    lasting = {name: value for name, value in given.items() if name not in ONE_RUN and value is not None}
    with file.writing() as transaction:
        series = series_to_fill(transaction, series)
        plan = changed(plan_of(transaction, series), lasting, fresh)
        store_plan(transaction, series, plan)
        if last:
            dates, warnings = _dates_to(transaction, series, plan, first, last)
        else:
            dates, warnings = _next_dates(transaction, series, plan, first, days or 0)
        if not dates and (one_run.get("featuring") or one_run.get("pangrams")):
            warnings.append(
                f"No day is empty, so {arg('featuring')} and {arg('pangrams')} have no effect. "
                f"To use them on stored days, run {call('series.reroll', 'DATE', series=series)} with them."
            )
        note_start(transaction, series, dates)
        with following(series, plan, [name for name in GENERATING if name not in lasting]):
            puzzles, more = fill_days(transaction, chooser_for(transaction, series, plan, one_run), dates)
        left_out = _left_out_warning(transaction, series, plan, lasting)
    file.warn(*warnings, *more, left_out)
    return puzzles


def change_plan(
    file: OpenFile, series: str | None, fresh: bool, forget: Iterable[str], given: Mapping[str, Any]
) -> Plan:
    with file.writing() as transaction:
        series = series_to_fill(transaction, series)
        plan = store_change(transaction, series, fresh, forget, given)
        left_out = _left_out_warning(transaction, series, plan, given)
    file.warn(left_out)
    return plan


def store_change(
    transaction: Transaction, series: str, fresh: bool, forget: Iterable[str], given: Mapping[str, Any]
) -> Plan:
    plan = changed(plan_of(transaction, series), given, fresh, forget)
    # What the next publish could not follow is refused now, while someone is watching.
    if given.keys() & WISHES:
        chooser_for(transaction, series, plan).require_any()
    if given.keys() & {"theme", "text"}:
        api.theme.styled(transaction, None, api.theme.Look().under(plan), [])
    store_plan(transaction, series, plan)
    return plan


def series_to_fill(snapshot: Snapshot, given: str | None) -> str:
    """The series to fill: the one named, or else the only one. That is never the published game's."""
    if given is not None:
        return given
    if not set(series_names(snapshot)).intersection(own_series(snapshot)):
        raise UsageError(
            f"The days need a name to be stored under. Use {arg('series')}, as in {arg('series', 'daily')}."
        )
    return only_series(snapshot)


def chooser_for(
    snapshot: Snapshot, series: str, plan: Plan, one_run: Mapping[str, Any] | None = None
) -> Chooser:
    return Chooser(snapshot, series, wishes_of(plan, one_run), played_days(plan), seed_of(plan.get("seed")))


def first_to_fill(snapshot: Snapshot, series: str) -> datetime.date:
    """Today, or the day on which the series begins if that is later."""
    today = datetime.date.today()
    return max(today, start_of(snapshot, series) or min(honeycombs_of(snapshot, series), default=today))


def empty_dates(
    snapshot: Snapshot, series: str, plan: Plan, first: datetime.date, last: datetime.date
) -> list[datetime.date]:
    """The played days that have no puzzle."""
    calendar = honeycombs_of(snapshot, series)
    return [date for date in played_days(plan).between(first, last) if date not in calendar]


def _dates_to(
    snapshot: Snapshot, series: str, plan: Plan, first: datetime.date | None, last: datetime.date
) -> tuple[list[datetime.date], list[str]]:
    if first and last < first:
        raise UsageError(
            f"{arg('last', str(last))} is before {arg('start', str(first))}. Change one of them."
        )
    warnings = []
    start = first_to_fill(snapshot, series)
    if not first and last < datetime.date.today():
        warnings.append(f"{last} is in the past. To fill past days, give the first with {arg('start')}.")
    elif not first and last < start:
        warnings.append(f"The series begins on {start}. To begin sooner, use {arg('start')}.")
    return empty_dates(snapshot, series, plan, first or start, last), warnings


def _next_dates(
    snapshot: Snapshot, series: str, plan: Plan, start: datetime.date | None, days: int
) -> tuple[list[datetime.date], list[str]]:
    """So many played days: from the start, or else after the series' last day, or else from today."""
    if days < 1:
        raise UsageError(f"{arg('days', days)} is too few days. Ask for 1 or more.")
    calendar, played, today = honeycombs_of(snapshot, series), played_days(plan), datetime.date.today()
    first: datetime.date | None = start or today
    if calendar and not start:
        first = played.beside(max(calendar), 1, ())
    dates = []
    if first and days <= (datetime.date.max - first).days + 1:
        dates = list(islice(played.between(first), days))
    if len(dates) < days:
        raise UsageError(f"{counted(days, 'day')} would run past the year 9999. Ask for fewer.")
    if taken := [str(date) for date in dates if date in calendar]:
        raise BeedbError(
            f"Series '{series}' already has a puzzle on {listed(taken, 3)}, "
            "and generate never overwrites a day. "
            f"To fill the empty days only, use {arg('last')} in place of {arg('days')}. "
            f"To change a day, run {call('series.reroll', 'DATE', series=series)}."
        )
    warnings = []
    if not start and dates[0] < today:
        warnings.append(
            "The series had run out, so these days begin in the past. "
            f"To fill it from today, use {arg('last')} in place of {arg('days')}."
        )
    return dates, warnings


def note_start(transaction: Transaction, series: str, dates: list[datetime.date]) -> None:
    """Remember where a new series begins, so that no later run launches it early."""
    if not dates:
        return
    start = start_of(transaction, series)
    if not honeycombs_of(transaction, series) or (start and dates[0] < start):
        store_start(transaction, series, dates[0])


def _left_out_warning(snapshot: Snapshot, series: str, plan: Plan, given: Mapping[str, Any]) -> str | None:
    """A warning, if the plan has just left out coming days that have puzzles already."""
    if given.get("weekdays") is None and not given.get("skip"):
        return None
    played, today = played_days(plan), datetime.date.today()
    dates = [str(date) for date in honeycombs_of(snapshot, series) if date > today and date not in played]
    if not dates:
        return None
    return (
        "Some days that the plan leaves out have puzzles already, and they stay. "
        f"To remove them, run {call('series.remove', *dates, series=series)}."
    )
