"""Choosing honeycombs: one, or one for each of some days."""

import datetime
from collections.abc import Iterable, Mapping, Sequence

from beedb.errors import BeedbError, TooFew, UsageError
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Puzzle
from beedb.generate.candidates import Candidates
from beedb.generate.schedule import NEIGHBOURS, bands, beside, fill, schedule, shuffled
from beedb.generate.wishes import USUAL, Wishes, why_no_answer
from beedb.phrases import counted, listed
from beedb.read.series import honeycombs_of
from beedb.read.snapshot import Snapshot
from beedb.read.solve import solve
from beedb.read.words import word_finder
from beedb.terms import arg, call

_WEEK = 7


class _Featuring:
    """The words to feature: which of them a honeycomb has, and which the series has had."""

    def __init__(self, snapshot: Snapshot, wishes: Wishes, series: str | None, search: Candidates) -> None:
        self._search = search
        texts = wishes.featuring or ()
        self._reasons = {
            word: why_no_answer(snapshot, word) for word in map(snapshot.alphabet.normalise, texts)
        }
        self.held_by = word_finder((word for word, reason in self._reasons.items() if not reason), snapshot)
        sql = "SELECT 1 FROM puzzle_answers WHERE word = :word AND series = :series LIMIT 1"
        self.unused = {word for word in self._reasons if not snapshot.value(sql, word=word, series=series)}
        if wishes.featuring is not None and all(self._reasons.values()):
            said = [f"None of the words in {arg('featuring')} can be an answer.", *self.warnings([])[:5]]
            if any(" " in word for word in self._reasons):
                said.append(f"If there are several words on a line, use {arg('layout', 'inline')}.")
            raise BeedbError(" ".join(said))

    def qualifying(self, needed: int, used: Iterable[Honeycomb]) -> list[Honeycomb]:
        """As `Candidates.qualifying`. If there are too few, the error names the words that are no answers."""
        try:
            return self._search.qualifying(needed, used)
        except TooFew as error:
            reasons = [self._why_not(word) for word, reason in self._reasons.items() if reason]
            raise TooFew(" ".join([str(error), *reasons[:5]])) from None

    def warnings(self, candidates: Iterable[Honeycomb]) -> list[str]:
        placed = (
            {word for honeycomb in candidates for word in self.held_by(honeycomb)} if self._reasons else ()
        )
        return [self._why_not(word) for word in self._reasons if word not in placed]

    def _why_not(self, word: str) -> str:
        return f"'{word}' cannot be featured: {self._reasons[word] or self._search.why_none_holds(word)}."


def pick(
    snapshot: Snapshot, wishes: Wishes, seed: str, series: str | None = None, usual: Iterable[str] = USUAL
) -> tuple[Puzzle, list[str]]:
    """One puzzle that will do, and any warnings. `usual` names the measures that take the usual bounds."""
    if wishes.ramp:
        raise UsageError(f"{arg('ramp', True)} needs several days. Use it with {call('series.generate')}.")
    featuring = _Featuring(snapshot, wishes, series, Candidates(snapshot, wishes, usual))
    candidates = featuring.qualifying(1, honeycombs_of(snapshot, series).values() if series else ())
    fresh = [
        h for h in candidates if featuring.unused and featuring.unused.intersection(featuring.held_by(h))
    ]
    chosen = shuffled(fresh or candidates, seed)[0][0]
    warnings = featuring.warnings(candidates) + _unused_pangrams(snapshot, wishes, [chosen])
    return solve(snapshot, chosen), warnings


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
    if wishes.filters.center and days > 1:
        raise BeedbError(
            f"{arg('center')} cannot be the same for {days:,} days, because {NEIGHBOURS}. "
            f"Use {arg('with_letters')} to put that letter in every puzzle."
        )
    featuring = _Featuring(snapshot, wishes, series, Candidates(snapshot, wishes, USUAL))
    candidates = featuring.qualifying(days, calendar.values())
    before, after = beside(calendar, dates[0], -1), beside(calendar, dates[-1], 1)
    if wishes.ramp or wishes.featuring is not None:
        pools = bands(candidates, _WEEK if wishes.ramp else 1)
        slots = [date.weekday() if wishes.ramp else 0 for date in dates]
        chosen = fill(pools, slots, seed, (before, after), featuring.held_by, featuring.unused)
    else:
        chosen = schedule(candidates, days, seed, before, after)
    if len(chosen) < days:
        sets = counted(len({honeycomb.letters for honeycomb in candidates}), "letter set")
        causes = {
            "ramp": wishes.ramp,
            "with_letters": wishes.filters.with_letters,
            "pangrams": wishes.pangrams,
        }
        given = [arg(name) for name, value in causes.items() if value]
        remedy = f"Leave out {given[0]}" if given else "Widen the limits on words and points"
        raise BeedbError(
            f"Of the {sets} that qualified, "
            f"only {len(chosen):,} could be arranged for {counted(days, 'day')}, because "
            f"{NEIGHBOURS}. {remedy}, or ask for fewer days."
        )
    return chosen, featuring.warnings(candidates) + _unused_pangrams(snapshot, wishes, chosen)


def _unused_pangrams(snapshot: Snapshot, wishes: Wishes, chosen: list[Honeycomb]) -> list[str]:
    letter_sets = {frozenset(honeycomb.letters) for honeycomb in chosen}
    left = [
        word for word in wishes.pangrams if frozenset(snapshot.alphabet.normalise(word)) not in letter_sets
    ]
    return [f"There were not enough days to use {listed(left)}. Ask for more days."] if left else []
