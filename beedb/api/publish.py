"""Keeping a series published: filling it, refreshing it, and bringing its site up to date."""

import datetime
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from beedb.api.files import differing, write_files
from beedb.api.outputs import check_days
from beedb.api.plan import GENERATING, changed
from beedb.api.scheduling import chooser_for, empty_dates, own_series
from beedb.api.site import folder_files, leftovers, require_own_folder, running_out, tidy
from beedb.api.theme import Look, styled
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, TooFew, UsageError
from beedb.game.puzzle import Puzzle, optional_date
from beedb.phrases import counted, listed
from beedb.read.plan import USUAL_AHEAD, Plan, following, plan_of, planned_series, played_days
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
        store_plan(transaction, series, plan)
        file.warn(_lapse(transaction, series, plan))

        refreshed, filled, problem = _bring_up_to_date(file, transaction, series, plan)
        last = optional_date(plan.get("last"))
        puzzles = puzzles_between(transaction, series, None, last)
        check_days(file, transaction, puzzles, series)
        theme, own = styled(transaction, series, Look(), puzzles)
        files = {}
        if puzzles:
            files = folder_files(transaction, series, puzzles, theme, own, folder)
        unapproved = count_new_words(transaction, series, today)
        file.warn(problem, running_out(transaction, series, last))

    to_write = differing(files)
    strays = leftovers(folder, files) if files else []
    if files and not dry_run:
        write_files(to_write, True, file.path, folder)
        tidy(folder, strays)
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
    return own_series(snapshot, given)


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
    file: OpenFile, transaction: Transaction, series: str, plan: Plan
) -> tuple[Refreshed, list[Puzzle], str | None]:
    """Refresh the coming days, and fill those that are empty or have lost their pangrams.

    Returns what was refreshed, the new puzzles, and what kept any day from being filled.
    """
    refreshed = Refreshed(0, [], [], [])
    has_days = bool(honeycombs_of(transaction, series))
    if has_days and transaction.has_words:
        refreshed = refresh_days(transaction, series, [], None)
    if refreshed.unlike:
        file.warn(
            "These days keep their old answers, because they have another language or other rules than the "
            f"word list: {listed([str(puzzle.date) for puzzle in refreshed.unlike])}. "
            f"To give one a new puzzle, run {call('series.reroll', 'DATE', series=series)}."
        )
    dates = empty_dates(transaction, series, plan, None, _horizon(plan))
    dates = sorted([*dates, *(puzzle.date for puzzle in refreshed.broken if puzzle.date)])
    filled: list[Puzzle] = []
    try:
        with following(series, plan, GENERATING):
            _fill(file, transaction, series, plan, dates, filled)
    except BeedbError as error:
        if not (has_days or filled):
            raise
        left = [str(date) for date in dates[len(filled) :]]
        return refreshed, filled, f"No new puzzle could be found for {listed(left, 3)}. {error}"
    return refreshed, filled, None


def _horizon(plan: Plan) -> datetime.date:
    """The last day to fill. It reaches past a long holiday, or the site would say that it had ended."""
    today = datetime.date.today()
    next_played = next(played_days(plan).between(today), today)
    return max(today + datetime.timedelta(plan.get("ahead", USUAL_AHEAD)), next_played)


def _fill(
    file: OpenFile,
    transaction: Transaction,
    series: str,
    plan: Plan,
    dates: list[datetime.date],
    filled: list[Puzzle],
) -> None:
    """Add the dates' new puzzles to `filled`. If there are too few, the earliest days get what there is."""
    if not dates:
        return
    with suppress(TooFew):
        puzzles, warnings = fill_days(transaction, chooser_for(transaction, series, plan), dates)
        filled += puzzles
        file.warn(*warnings)
        return
    chooser = chooser_for(transaction, series, plan)
    for date in dates:
        filled += fill_days(transaction, chooser, [date])[0]
