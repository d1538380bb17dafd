"""An editor's calendar: filling days, setting one by hand, and refreshing frozen answers."""

import datetime
from collections.abc import Sequence

from beedb.errors import BeedbError, UsageError
from beedb.game.honeycomb import Honeycomb, parse_honeycomb
from beedb.game.puzzle import Puzzle
from beedb.game.schedule import MOST_SHARED_LETTERS, go_together, schedule
from beedb.game.validity import why_not_valid
from beedb.phrases import counted, listed
from beedb.read.generate import Wishes, qualifying
from beedb.read.series import honeycombs_of, puzzle_on, puzzles_between, require_series
from beedb.read.solve import solve
from beedb.read.words import barred_words
from beedb.terms import arg, call
from beedb.write.results import Refreshed
from beedb.write.series import store
from beedb.write.transaction import Transaction

_NEIGHBOURS = f"neighbouring days need different centers and at most {MOST_SHARED_LETTERS} letters in common"


def _beside(calendar: dict[datetime.date, Honeycomb], date: datetime.date, step: int) -> Honeycomb | None:
    return next((honeycomb for day, honeycomb in calendar.items() if (day - date).days == step), None)


def generate_days(
    transaction: Transaction, series: str, start: datetime.date | None, days: int, wishes: Wishes, seed: str
) -> list[Puzzle]:
    calendar = honeycombs_of(transaction, series)
    first = (
        (start or datetime.date.today()).toordinal()
        if start or not calendar
        else max(calendar).toordinal() + 1
    )
    if first + days - 1 > datetime.date.max.toordinal():
        raise UsageError(f"{counted(days, 'day')} would run past the year 9999. Ask for fewer.")
    dates = [datetime.date.fromordinal(first + offset) for offset in range(days)]
    if taken := [str(date) for date in dates if date in calendar]:
        raise BeedbError(
            f"Series '{series}' already has a puzzle on {listed(taken, 3)}, "
            "and generate never overwrites a day. "
            f"Leave {arg('start')} out to extend the series, or use {call('series.set')} for one day."
        )
    if wishes.filters.center and days > 1:
        raise BeedbError(
            f"{arg('center')} cannot hold for {days:,} days: {_NEIGHBOURS}. "
            f"Use {arg('with_letters')} in its place."
        )

    candidates = [row.honeycomb for row in qualifying(transaction, wishes, days, calendar.values())]
    chosen = schedule(
        candidates, days, seed, _beside(calendar, dates[0], -1), _beside(calendar, dates[-1], 1)
    )
    if len(chosen) < days:
        sets = counted(len({honeycomb.letters for honeycomb in candidates}), "letter set")
        loosen = (
            arg("with_letters")
            if wishes.filters.with_letters
            else arg("pangram")
            if wishes.pangram
            else "the sizes"
        )
        raise BeedbError(
            f"Of the {sets} that qualified, "
            f"only {len(chosen):,} could be arranged for {counted(days, 'day')}: "
            f"{_NEIGHBOURS}. Loosen {loosen}, or ask for fewer days."
        )
    puzzles = [solve(transaction, honeycomb).on(date) for honeycomb, date in zip(chosen, dates, strict=True)]
    store(transaction, series, puzzles)
    return puzzles


def set_day(
    transaction: Transaction, series: str, date: datetime.date, text: str, replace: bool, force: bool
) -> tuple[Puzzle, list[str]]:
    """Store an editor's own choice. Returns it, with warnings about the rules that it bends."""
    transaction.require_words()
    puzzle = solve(transaction, parse_honeycomb(text, transaction.alphabet)).on(date)
    honeycomb = puzzle.honeycomb
    calendar = honeycombs_of(transaction, series)
    if calendar.pop(date, None) and not replace:
        raise BeedbError(
            f"Series '{series}' already has a puzzle on {date}. Say {arg('replace', True)} to change it."
        )
    # An editor may choose a banned letter.
    if reason := why_not_valid(honeycomb.letters, "", bool(puzzle.pangrams)):
        raise BeedbError(
            f"'{honeycomb}' is not valid: {reason}. Choose other letters, or use {call('words.add')}."
        )

    faults = [
        f"Series '{series}' uses the same letters on {day}."
        for day, other in calendar.items()
        if set(other.letters) == set(honeycomb.letters)
    ]
    if barred_words(transaction).issuperset(puzzle.pangrams):
        faults.append(f"Every pangram of '{honeycomb}' is barred.")
    if faults and not force:
        raise BeedbError(f"{faults[0]} Choose other letters, or say {arg('force', True)}.")
    for step, side in ((-1, "before"), (1, "after")):
        if not go_together(honeycomb, other := _beside(calendar, date, step)):
            faults.append(f"The day {side} is '{other}', and {_NEIGHBOURS}.")
    store(transaction, series, [puzzle])
    return puzzle, faults


def refresh_days(transaction: Transaction, series: str, dates: Sequence[datetime.date]) -> Refreshed:
    """Take the answers of the named days, or else of those after today, from the word list again."""
    transaction.require_words()
    require_series(transaction, series)
    if dates:
        puzzles = [puzzle_on(transaction, series, date) for date in dict.fromkeys(dates)]
    else:
        puzzles = puzzles_between(transaction, series, datetime.date.today() + datetime.timedelta(1))
    alphabet, barred = transaction.alphabet, barred_words(transaction)
    changed, broken = [], []
    for old in puzzles:
        letters, center = old.honeycomb
        new = (
            solve(transaction, Honeycomb(alphabet.in_order(letters), center))
            if alphabet.holds(letters)
            else None
        )
        if new is None or old.date is None or barred.issuperset(new.pangrams):
            broken.append(old)
        elif not new.plays_like(old):
            changed.append((old, new.on(old.date)))
    store(transaction, series, [new for _, new in changed])
    return Refreshed(len(puzzles), changed, broken)
