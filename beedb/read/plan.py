"""What a series remembers: its plan, the letter sets that it has dropped, and the words that it featured."""

import datetime
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from beedb.errors import BeedbError
from beedb.game.calendar import PlayedDays
from beedb.game.puzzle import Puzzle
from beedb.read import faults
from beedb.read.snapshot import Snapshot
from beedb.terms import arg, call

Plan = dict[str, Any]  # the keywords of `generate` and `publish` that last, each with its value

LOOK = ("theme", "title", "text")
PUBLISHING = ("out", *LOOK, "ahead", "last")
PATHS = ("out", "theme", "text")  # these are stored as seen from the database's folder
USUAL_AHEAD, MOST_AHEAD = 30, 3660  # days


def folder_of(snapshot: Snapshot) -> str:
    """The database's folder. SQLite knows it even if the working folder has changed since it was opened."""
    path = snapshot.value("SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE name = 'main'")
    return os.path.dirname(os.path.realpath(os.fsdecode(path)))


def path_from(folder: str, path: str) -> str:
    """A path as it is seen from this folder. Its last part is kept, even if that is a link."""
    parent, name = os.path.split(os.path.abspath(path))
    whole = os.path.join(os.path.realpath(parent), name)
    if os.path.splitdrive(whole)[0] != os.path.splitdrive(os.path.abspath(folder))[0]:
        return whole
    return os.path.relpath(whole, folder)


def plan_of(snapshot: Snapshot, series: str) -> Plan:
    """The plan, with its paths as seen from the working folder."""
    text = snapshot.value("SELECT options FROM beedb_plans WHERE series = :series", series=series)
    try:
        plan = dict(json.loads(text or "{}"))
    except (TypeError, ValueError):
        raise faults.damaged(snapshot.path, f"the plan of series '{series}' is not valid") from None
    for name in plan.keys() & PATHS:
        plan[name] = path_from(os.curdir, os.path.join(folder_of(snapshot), plan[name]))
    return plan


def planned_series(snapshot: Snapshot) -> list[str]:
    """The series that beedb has generated or published. Their plans may be empty."""
    return snapshot.column("SELECT series FROM beedb_plans ORDER BY series")


def played_days(plan: Plan) -> PlayedDays:
    return PlayedDays(plan.get("weekdays"), plan.get("skip", ()))


def start_of(snapshot: Snapshot, series: str) -> datetime.date | None:
    """The date on which the series begins. One that was imported, or is from an older file, has none."""
    text = snapshot.value("SELECT start FROM beedb_plans WHERE series = :series", series=series)
    return datetime.date.fromisoformat(text) if text else None


def dropped_letters(snapshot: Snapshot, series: str) -> list[str]:
    """The letter sets of the days that were removed or replaced."""
    return snapshot.column("SELECT letters FROM beedb_dropped_letters WHERE series = :series", series=series)


def featured_on(snapshot: Snapshot, series: str | None, day: Puzzle) -> list[str]:
    """The words that a stored day was chosen for. With no series, it is found by its date and letters."""
    sql = """
        SELECT DISTINCT word FROM beedb_featured_words JOIN puzzles USING (series, date)
        WHERE series = coalesce(:series, series) AND date = :date AND letters = :letters
        ORDER BY word"""
    return snapshot.column(sql, series=series, date=str(day.date), letters=day.honeycomb.letters)


@contextmanager
def following(series: str | None, plan: Plan, names: Iterable[str]) -> Iterator[None]:
    """Add to any error those of these options that came from the plan, since no one typed them this time."""
    try:
        yield
    except BeedbError as error:
        if kept := [name for name in names if name in plan]:
            options = " ".join(arg(name, plan[name]) for name in kept)
            which = arg(kept[0]).strip("`-") if len(kept) == 1 else "OPTION"
            how = call("series.change_plan", series=series, forget=which)
            error.details += (
                f"The plan of series '{series}' has {options}. To take an option out, run {how}.",
            )
        raise
