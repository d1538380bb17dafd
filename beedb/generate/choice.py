"""Choosing honeycombs: one, or one for each of some days."""

import datetime
from collections.abc import Sequence

from beedb.errors import BeedbError, TooFew, UsageError
from beedb.game.calendar import PlayedDays
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Puzzle
from beedb.generate.candidates import Candidates, how_to_repeat
from beedb.generate.featuring import Featuring
from beedb.generate.repeats import Calendar, exact_repeats, with_repeats
from beedb.generate.schedule import NEIGHBOURS, Ends, bands, fill, schedule, shuffled
from beedb.generate.wishes import USUAL, Wishes
from beedb.lexicon.editorial import flagged
from beedb.phrases import counted, listed
from beedb.read.fit import solve_to_publish, withheld
from beedb.read.games import PICKED, undated_letters
from beedb.read.plan import dropped_letters
from beedb.read.series import honeycombs_of
from beedb.read.snapshot import Snapshot
from beedb.read.words import spelled_out, stored_among
from beedb.terms import arg, call


def search_to_publish(snapshot: Snapshot, wishes: Wishes) -> Candidates:
    answers = stored_among(snapshot, spelled_out(snapshot, flagged(snapshot.alphabet)))
    return Candidates(snapshot, wishes, USUAL, withheld(snapshot, answers, wishes.keep_sensitive))


def pick_to_play(snapshot: Snapshot, seed: str) -> Honeycomb:
    """A honeycomb with a usual number of words, and if possible one that was not played, or picked last.

    It is played with all the answers of the word list.
    """
    candidates = Candidates(snapshot, Wishes(), usual=["words"], withheld=set()).qualifying(1, ())
    played, latest = undated_letters(snapshot), snapshot.setting(PICKED)
    fresh = [one for one in candidates if one not in played and str(one) != latest]
    return shuffled(fresh or candidates, seed)[0][0]


def pick(snapshot: Snapshot, wishes: Wishes, seed: str, series: str | None) -> tuple[Puzzle, list[str]]:
    """One puzzle that will do, as it would be published, and any warnings."""
    needs_days = f"needs several days. Use it with {call('series.generate')}."
    if wishes.ramp:
        raise UsageError(f"{arg('ramp', True)} {needs_days}")
    if wishes.repeat_after is not None:
        raise UsageError(f"{arg('repeat_after')} {needs_days}")
    search = search_to_publish(snapshot, wishes)
    featuring = Featuring(snapshot, wishes, series, search)
    used = []
    if series:
        used = [honeycomb.letters for honeycomb in honeycombs_of(snapshot, series).values()]
        used += dropped_letters(snapshot, series)
    with featuring.explaining():
        candidates = search.qualifying(1, used)
    chosen = shuffled(featuring.best(candidates), seed)[0][0]
    warnings = featuring.warnings(candidates) + _unused_pangrams(snapshot, wishes, [chosen])
    return solve_to_publish(snapshot, chosen, wishes.keep_sensitive), warnings


class Chooser:
    """Chooses honeycombs for the days of a series. Making one checks the wishes."""

    def __init__(
        self, snapshot: Snapshot, series: str, wishes: Wishes, played: PlayedDays, seed: str
    ) -> None:
        if wishes.repeat_after is not None and wishes.repeat_after < 1:
            raise UsageError(f"{arg('repeat_after', wishes.repeat_after)} is too few days. Give 1 or more.")
        self._snapshot, self._played, self._seed = snapshot, played, seed
        self.series, self.wishes = series, wishes
        self._search = search_to_publish(snapshot, wishes)
        self.featuring = Featuring(snapshot, wishes, series, self._search)

    def require_any(self) -> None:
        self._search.qualifying(1, ())

    def choose(self, dates: Sequence[datetime.date]) -> tuple[list[Honeycomb], list[str]]:
        """A honeycomb for each of these dates, in order, and any warnings. A stored day gets new letters."""
        wishes = self.wishes
        if wishes.filters.center and len(dates) > 1:
            raise BeedbError(
                f"{arg('center')} cannot be the same for {len(dates):,} days, because {NEIGHBOURS}. "
                f"Use {arg('with_letters')} to put that letter in every puzzle."
            )
        kept = honeycombs_of(self._snapshot, self.series)
        dropped = dropped_letters(self._snapshot, self.series)
        dropped += [kept.pop(date).letters for date in dates if date in kept]
        calendar = dict(kept)
        with self.featuring.explaining():
            if wishes.repeat_after is None:
                used = dropped + [honeycomb.letters for honeycomb in kept.values()]
                candidates = self._search.qualifying(len(dates), used, may_repeat=True)
            else:
                candidates = self._search.qualifying(1, dropped)
            for run in self._runs(dates, kept):
                found = self._for_run(run, candidates, calendar)
                calendar.update(zip(run, found, strict=False))
                if len(found) < len(run):
                    raise _too_alike(candidates, len(calendar) - len(kept), len(dates), wishes)
        chosen = [calendar[date] for date in dates]
        warnings = self.featuring.warnings(candidates) + _unused_pangrams(self._snapshot, wishes, chosen)
        return chosen, warnings + exact_repeats(kept, chosen)

    def _runs(self, dates: Sequence[datetime.date], calendar: Calendar) -> list[list[datetime.date]]:
        """The dates, in runs that readers meet one after another."""
        all_days = {*calendar, *dates}
        runs: list[list[datetime.date]] = []
        for date in dates:
            if runs and self._played.beside(runs[-1][-1], 1, all_days) == date:
                runs[-1].append(date)
            else:
                runs.append([date])
        return runs

    def _for_run(
        self, run: list[datetime.date], candidates: list[Honeycomb], calendar: Calendar
    ) -> list[Honeycomb]:
        """A honeycomb for each day of the run, for as long as one will do."""
        wishes, played, featuring = self.wishes, self._played, self.featuring
        ends = neighbours(calendar, played, run[0], run[-1])
        # Each day names the pool that it takes from. A ramp has a pool for each played day of the week.
        pool_count, slots = 1, [0] * len(run)
        if wishes.ramp:
            pool_count, slots = len(played.weekdays), list(map(played.place_in_week, run))
        taken = {frozenset(honeycomb.letters) for honeycomb in calendar.values()}
        unused = [honeycomb for honeycomb in candidates if frozenset(honeycomb.letters) not in taken]
        count = min(len(run), len({honeycomb.letters for honeycomb in unused}))
        if wishes.ramp or wishes.featuring is not None:
            pools = bands(unused, pool_count)
            chosen = fill(pools, slots[:count], self._seed, ends, featuring.held_by, featuring.unused)
            featuring.unused.difference_update(*map(featuring.held_by, chosen))
        else:
            chosen = schedule(unused, count, self._seed, *ends)
        if wishes.repeat_after is None or len(chosen) == len(run):
            return chosen

        rest = {run[n]: slots[n] for n in range(len(chosen), len(run))}
        so_far = {**calendar, **dict(zip(run, chosen, strict=False))}
        ends = neighbours(so_far, played, min(rest), max(rest))
        pools = bands(candidates, pool_count)
        return chosen + with_repeats(pools, rest, so_far, ends, wishes.repeat_after, self._seed)


def neighbours(calendar: Calendar, played: PlayedDays, first: datetime.date, last: datetime.date) -> Ends:
    """The puzzles that readers meet just before and just after these dates."""
    before, after = played.beside(first, -1, calendar), played.beside(last, 1, calendar)
    return calendar.get(before) if before else None, calendar.get(after) if after else None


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
