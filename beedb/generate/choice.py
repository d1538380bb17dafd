"""Choosing honeycombs: one, or one for each of some days."""

import datetime
from collections.abc import Mapping, Sequence

from beedb.errors import BeedbError, TooFew, UsageError
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Puzzle
from beedb.generate.candidates import Candidates, how_to_repeat
from beedb.generate.featuring import Featuring
from beedb.generate.repeats import exact_repeats, with_repeats
from beedb.generate.schedule import NEIGHBOURS, bands, beside, fill, schedule, shuffled
from beedb.generate.wishes import USUAL, Wishes
from beedb.lexicon.editorial import flagged
from beedb.phrases import counted, listed
from beedb.read.fit import solve_to_publish, withheld
from beedb.read.series import honeycombs_of
from beedb.read.snapshot import Snapshot
from beedb.read.words import spelled_out, stored_among
from beedb.terms import arg, call

_WEEK = 7


def _to_publish(snapshot: Snapshot, wishes: Wishes) -> Candidates:
    answers = stored_among(snapshot, spelled_out(snapshot, flagged(snapshot.alphabet)))
    return Candidates(snapshot, wishes, USUAL, withheld(snapshot, answers, wishes.keep_sensitive))


def pick_to_play(snapshot: Snapshot, seed: str) -> Honeycomb:
    """A honeycomb with a usual number of words. It is played with all the answers of the word list."""
    search = Candidates(snapshot, Wishes(), usual=["words"], withheld=set())
    return shuffled(search.qualifying(1, ()), seed)[0][0]


def pick(snapshot: Snapshot, wishes: Wishes, seed: str, series: str | None) -> tuple[Puzzle, list[str]]:
    """One puzzle that will do, as it would be published, and any warnings."""
    needs_days = f"needs several days. Use it with {call('series.generate')}."
    if wishes.ramp:
        raise UsageError(f"{arg('ramp', True)} {needs_days}")
    if wishes.repeat_after is not None:
        raise UsageError(f"{arg('repeat_after')} {needs_days}")
    search = _to_publish(snapshot, wishes)
    featuring = Featuring(snapshot, wishes, series, search)
    calendar = honeycombs_of(snapshot, series) if series else {}
    with featuring.explaining():
        candidates = search.qualifying(1, calendar.values())
    chosen = shuffled(featuring.best(candidates), seed)[0][0]
    warnings = featuring.warnings(candidates) + _unused_pangrams(snapshot, wishes, [chosen])
    return solve_to_publish(snapshot, chosen, wishes.keep_sensitive), warnings


def choose_days(
    snapshot: Snapshot,
    series: str,
    calendar: Mapping[datetime.date, Honeycomb],
    dates: Sequence[datetime.date],
    wishes: Wishes,
    seed: str,
) -> tuple[list[Honeycomb], list[str]]:
    """A honeycomb for each of these days in a row, which the calendar lacks, and any warnings."""
    days = len(dates)
    if wishes.repeat_after is not None and wishes.repeat_after < 1:
        raise UsageError(f"{arg('repeat_after', wishes.repeat_after)} is too few days. Give 1 or more.")
    if wishes.filters.center and days > 1:
        raise BeedbError(
            f"{arg('center')} cannot be the same for {days:,} days, because {NEIGHBOURS}. "
            f"Use {arg('with_letters')} to put that letter in every puzzle."
        )
    search = _to_publish(snapshot, wishes)
    featuring = Featuring(snapshot, wishes, series, search)
    # Each day names the pool that it takes from. A ramp has a pool for each day of the week.
    if wishes.ramp:
        pool_count, slots = _WEEK, [date.weekday() for date in dates]
    else:
        pool_count, slots = 1, [0] * days
    taken = {frozenset(honeycomb.letters) for honeycomb in calendar.values()}

    def arranged(unused: list[Honeycomb], count: int) -> list[Honeycomb]:
        ends = beside(calendar, dates[0], -1), beside(calendar, dates[-1], 1)
        if wishes.ramp or wishes.featuring is not None:
            pools = bands(unused, pool_count)
            return fill(pools, slots[:count], seed, ends, featuring.held_by, featuring.unused)
        return schedule(unused, count, seed, *ends)

    with featuring.explaining():
        if wishes.repeat_after is None:
            candidates = search.qualifying(days, calendar.values(), may_repeat=True)
            chosen = arranged(candidates, days)
        else:
            candidates = search.qualifying(1, ())
            unused = [honeycomb for honeycomb in candidates if frozenset(honeycomb.letters) not in taken]
            chosen = arranged(unused, min(days, len({honeycomb.letters for honeycomb in unused})))
            if len(chosen) < days:
                rest = {dates[n]: slots[n] for n in range(len(chosen), days)}
                so_far = {**calendar, **dict(zip(dates, chosen, strict=False))}
                chosen += with_repeats(bands(candidates, pool_count), rest, so_far, wishes.repeat_after, seed)
        if len(chosen) < days:
            raise _too_alike(candidates, len(chosen), days, wishes)
    warnings = featuring.warnings(candidates) + _unused_pangrams(snapshot, wishes, chosen)
    return chosen, warnings + exact_repeats(calendar, chosen)


def _too_alike(candidates: list[Honeycomb], arranged: int, days: int, wishes: Wishes) -> TooFew:
    sets = counted(len({honeycomb.letters for honeycomb in candidates}), "letter set")
    if wishes.repeat_after is not None:
        return TooFew(
            f"The {sets} that qualified ran out after {counted(arranged, 'day')} of {days:,}, because none "
            f"may return within {counted(wishes.repeat_after, 'day')}, and {NEIGHBOURS}. "
            f"Lower {arg('repeat_after')}, or loosen the filters."
        )
    causes = {"ramp": wishes.ramp, "with_letters": wishes.filters.with_letters, "pangrams": wishes.pangrams}
    if given := [name for name, value in causes.items() if value]:
        remedy = f"Leave out {arg(given[0])}"
    elif wishes.featuring is not None:
        remedy = f"Add words with other letters to {arg('featuring')}"
    else:
        remedy = "Widen the limits on words and points"
    return TooFew(
        f"Of the {sets} that qualified, only {arranged:,} could be arranged for {counted(days, 'day')}, "
        f"because {NEIGHBOURS}. {remedy}, or ask for fewer days. {how_to_repeat()}"
    )


def _unused_pangrams(snapshot: Snapshot, wishes: Wishes, chosen: list[Honeycomb]) -> list[str]:
    letter_sets = {frozenset(honeycomb.letters) for honeycomb in chosen}
    left = [
        word for word in wishes.pangrams if frozenset(snapshot.alphabet.normalise(word)) not in letter_sets
    ]
    if not left:
        return []
    return [f"There were not enough days to use {listed(left)}. Ask for more days."]
