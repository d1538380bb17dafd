"""Keeping a series published: filling it, refreshing it, and bringing its site up to date."""

import datetime
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from beedb.api.files import differing, write_files
from beedb.api.folder import (
    leftovers,
    make_folder,
    require_known_days,
    require_look,
    require_own_folder,
    tidy,
)
from beedb.api.plan import GENERATING, changed
from beedb.api.scheduling import chooser_for, empty_dates, first_to_fill, note_start, series_to_fill
from beedb.api.site import folder_files, running_out
from beedb.api.theme import Look, styled
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, TooFew, UsageError
from beedb.game.puzzle import Puzzle, optional_date
from beedb.phrases import counted, listed
from beedb.read.behind import unfit_answers
from beedb.read.plan import (
    LOOK,
    USUAL_AHEAD,
    Plan,
    folder_of,
    following,
    plan_of,
    planned_series,
    played_days,
)
from beedb.read.review import count_new_words
from beedb.read.series import honeycombs_of, puzzles_between, spans
from beedb.read.snapshot import Snapshot
from beedb.terms import arg, call
from beedb.write.generate import fill_days, refresh_days
from beedb.write.plan import store_plan
from beedb.write.results import Publication, Refreshed
from beedb.write.transaction import Transaction


def publish(
    file: OpenFile, series: str | None, given: Mapping[str, Any], fresh: bool, dry_run: bool
) -> Publication:
    today = datetime.date.today()
    # The files are written after the commit. So the site never has a day that the database could lose.
    file.require_own_transaction("publish")
    with file.writing(dry_run) as transaction:
        series = _series(transaction, series)
        earlier_plan = plan_of(transaction, series)
        plan = changed(earlier_plan, given, fresh)
        if "out" not in plan:
            raise UsageError(
                f"Series '{series}' has no folder to be published in. "
                f"Name one, as in {arg('out', 'public')}, and it will be remembered."
            )
        folder = plan["out"]
        require_own_folder(folder, series, force=False)
        warnings = [_lapse(transaction, series, plan), _exposure(transaction, given)]
        is_unplanned = series not in planned_series(transaction) and series in spans(transaction)
        store_plan(transaction, series, plan)

        refreshed, filled, problem = _bring_up_to_date(transaction, series, plan, warnings)
        if filled and is_unplanned:
            warnings.append(_no_plan(series))
        last = optional_date(plan.get("last"))
        puzzles = puzzles_between(transaction, series, None, last)
        if unfit := unfit_answers(transaction, puzzles, series):
            raise BeedbError(unfit)
        theme, own = styled(transaction, series, Look(), puzzles)
        to_write, strays = {}, []
        if puzzles:
            files = folder_files(transaction, series, puzzles, theme, own, folder)
            if not (fresh or plan.keys() & LOOK):
                require_look(transaction, series, earlier_plan, folder, files)
            to_write, strays = differing(files), leftovers(folder, files)
            require_known_days(transaction, series, [*to_write, *strays])
            if not dry_run:
                make_folder(folder)
        unapproved = count_new_words(transaction, series, today)
        if last and last < today:
            problem = problem or running_out(transaction, series, last)
        elif not problem:
            warnings.append(running_out(transaction, series, last))

    if puzzles and not dry_run:
        write_files(to_write, True, file.path, folder)
        tidy(folder, strays)
    file.warn(*warnings, problem)
    broken = {puzzle.date: puzzle for puzzle in refreshed.broken}
    return Publication(
        series=series,
        folder=folder,
        plan=plan,
        earlier_plan=earlier_plan,
        added=[puzzle for puzzle in filled if puzzle.date not in broken],
        refreshed=refreshed.changed,
        replaced=[(broken[puzzle.date], puzzle) for puzzle in filled if puzzle.date in broken],
        puzzles=puzzles,
        paths=list(to_write),
        removed=strays,
        unapproved=unapproved,
        problem=problem,
    )


def _series(snapshot: Snapshot, given: str | None) -> str:
    published = [name for name in planned_series(snapshot) if "out" in plan_of(snapshot, name)]
    if given is None and len(published) == 1:
        return published[0]
    if given is None and published:
        raise UsageError(
            f"Several series have been published: {listed(published)}. "
            f"Publish each by name, with {arg('series')}."
        )
    return series_to_fill(snapshot, given)


def _exposure(snapshot: Snapshot, given: Mapping[str, Any]) -> str | None:
    if given["out"] is None or not Path(folder_of(snapshot)).is_relative_to(os.path.realpath(given["out"])):
        return None
    return "The database is inside the site's folder. Do not upload it, since it has all the coming answers."


def _no_plan(series: str) -> str:
    return (
        f"Series '{series}' had no plan, so its new days have the usual limits. If it was generated with "
        f"other options, give them to {call('series.change_plan', series=series)}, and reroll the new days."
    )


def _lapse(snapshot: Snapshot, series: str, plan: Plan) -> str | None:
    """A warning, if readers have gone without a puzzle since the series' last day."""
    span, yesterday = spans(snapshot).get(series), datetime.date.today() - datetime.timedelta(1)
    if not span:
        return None
    missed = [date for date in played_days(plan).between(span.last, yesterday) if date != span.last]
    if not missed:
        return None
    return (
        f"Series '{series}' ran out after {span.last}, and has missed {counted(len(missed), 'day')}. "
        "Days in the past stay empty."
    )


def _bring_up_to_date(
    transaction: Transaction, series: str, plan: Plan, warnings: list[str | None]
) -> tuple[Refreshed, list[Puzzle], str | None]:
    """Refresh the coming days, and fill those that are empty or have lost their pangrams.

    Returns what was refreshed, the new puzzles, and what kept any day from being filled.
    """
    refreshed = Refreshed(0, [], [], [])
    has_days = bool(honeycombs_of(transaction, series))
    if has_days and transaction.has_words:
        refreshed = refresh_days(transaction, series, [], None)
    if refreshed.unlike:
        warnings.append(
            "These days keep their old answers, because they have another language or other rules than the "
            f"word list: {listed([str(puzzle.date) for puzzle in refreshed.unlike])}. "
            f"To give one a new puzzle, run {call('series.reroll', 'DATE', series=series)}."
        )
    first = first_to_fill(transaction, series)
    dates = empty_dates(transaction, series, plan, first, _horizon(plan, first))
    note_start(transaction, series, dates)
    dates = sorted([*dates, *(puzzle.date for puzzle in refreshed.broken if puzzle.date)])
    filled: list[Puzzle] = []
    try:
        with following(series, plan, GENERATING):
            warnings += _fill(transaction, series, plan, dates, filled)
    except BeedbError as error:
        if not (has_days or filled):
            raise
        left = [str(date) for date in dates[len(filled) :]]
        return refreshed, filled, f"No new puzzle could be found for {listed(left, 3)}. {error}"
    return refreshed, filled, None


def _horizon(plan: Plan, first: datetime.date) -> datetime.date:
    """The last day to fill. It reaches past a long holiday, or the site would say that it had ended."""
    next_played = next(played_days(plan).between(first), first)
    return max(datetime.date.today() + datetime.timedelta(plan.get("ahead", USUAL_AHEAD)), next_played)


def _fill(
    transaction: Transaction, series: str, plan: Plan, dates: list[datetime.date], filled: list[Puzzle]
) -> list[str]:
    """Add the dates' new puzzles to `filled`, and return any warnings."""
    if not dates:
        return []
    chooser = chooser_for(transaction, series, plan)
    try:
        puzzles, warnings = fill_days(transaction, chooser, dates)
    except TooFew:
        # The earliest days get what there is.
        with suppress(TooFew):
            for date in dates:
                filled += fill_days(transaction, chooser, [date])[0]
            return []
        raise
    filled += puzzles
    return warnings
