"""Picking one puzzle, to publish or to play. `scheduling` stores a puzzle for each day."""

from typing import Any

from beedb.api.days import series_name
from beedb.api.plan import WISHES, given_wishes, wishes_of
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, TooFew
from beedb.game.puzzle import Puzzle
from beedb.generate import choice
from beedb.generate.schedule import seed_of
from beedb.generate.wishes import Wishes, usual_bounds
from beedb.read.plan import following, plan_of
from beedb.read.snapshot import Snapshot
from beedb.read.top import Filters
from beedb.terms import call


def pick(
    file: OpenFile,
    wishes: Wishes | Filters | None,
    seed: str | int | None,
    series: str | None,
    keywords: dict[str, Any],
) -> Puzzle:
    if series:
        series = series_name(file, series)
    with file.reading() as snapshot:
        plan = plan_of(snapshot, series) if series else {}
        given = given_wishes(wishes, keywords)
        # One puzzle has no week to rise through, and no earlier use to wait after.
        kept = [name for name in WISHES if name in plan and name not in (*given, "ramp", "repeat_after")]
        with following(series, plan, kept):
            asked = wishes_of({name: plan[name] for name in kept}, given)
            puzzle, warnings = choice.pick(snapshot, asked, seed_of(seed), series)
    file.warn(*warnings)
    return puzzle


def pick_to_play(snapshot: Snapshot) -> str:
    """The letters of a puzzle for someone who has named none."""
    try:
        return str(choice.pick_to_play(snapshot, seed_of(None)))
    except TooFew:
        least, most = usual_bounds(snapshot)["words"]
        raise BeedbError(
            f"No honeycomb has {least} to {most} words, so none can be picked. "
            f"Run {call('top')} to see the honeycombs, and give one yourself."
        ) from None
