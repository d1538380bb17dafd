"""An editor's calendar: filling days, setting one by hand, and refreshing stored answers."""

import datetime
from collections.abc import Sequence

from beedb.errors import BeedbError, UsageError
from beedb.game.honeycomb import Honeycomb, parse_honeycomb, why_not_valid
from beedb.game.puzzle import Puzzle
from beedb.generate.choice import choose_days
from beedb.generate.schedule import NEIGHBOURS, beside, go_together
from beedb.generate.wishes import Wishes
from beedb.phrases import counted, listed
from beedb.read.behind import can_refresh
from beedb.read.fit import fitted, lost_pangrams, solve_to_publish
from beedb.read.series import honeycombs_of, puzzle_on, puzzles_between, require_series
from beedb.read.solve import solve
from beedb.read.words import barred_words
from beedb.terms import arg, call
from beedb.write.results import Refreshed
from beedb.write.series import store
from beedb.write.transaction import Transaction


def generate_days(
    transaction: Transaction, series: str, start: datetime.date | None, days: int, wishes: Wishes, seed: str
) -> tuple[list[Puzzle], list[str]]:
    calendar = honeycombs_of(transaction, series)
    if start:
        first = start.toordinal()
    elif calendar:
        first = max(calendar).toordinal() + 1
    else:
        first = datetime.date.today().toordinal()
    if first + days - 1 > datetime.date.max.toordinal():
        raise UsageError(f"{counted(days, 'day')} would run past the year 9999. Ask for fewer.")
    dates = [datetime.date.fromordinal(first + offset) for offset in range(days)]
    if taken := [str(date) for date in dates if date in calendar]:
        raise BeedbError(
            f"Series '{series}' already has a puzzle on {listed(taken, 3)}, "
            "and generate never overwrites a day. "
            f"Leave {arg('start')} out to extend the series, or change one day with "
            f"{call('series.set', 'DATE', 'HONEYCOMB', series=series, replace=True)}."
        )
    chosen, warnings = choose_days(transaction, series, calendar, dates, wishes, seed)
    puzzles = [
        solve_to_publish(transaction, honeycomb, wishes.keep_sensitive).on(date)
        for honeycomb, date in zip(chosen, dates, strict=True)
    ]
    store(transaction, series, puzzles)
    return puzzles, warnings


def set_day(
    transaction: Transaction,
    series: str,
    date: datetime.date,
    text: str,
    replace: bool,
    force: bool,
    keep_sensitive: bool | None,
) -> tuple[Puzzle, list[str]]:
    """Store an editor's own choice. Returns it, with warnings about the rules that it bends."""
    transaction.require_words()
    honeycomb = parse_honeycomb(text, transaction.alphabet, transaction.rules.size)
    if keep_sensitive is None:
        keep_sensitive = any(old.keeps_sensitive for old in puzzles_between(transaction, series, date, date))
    exact = solve(transaction, honeycomb)
    puzzle = fitted(transaction, exact, keep_sensitive).on(date)
    calendar = honeycombs_of(transaction, series)
    if calendar.pop(date, None) and not replace:
        raise BeedbError(
            f"Series '{series}' already has a puzzle on {date}. Use {arg('replace', True)} to change it."
        )
    if problem := lost_pangrams(exact, puzzle):
        raise BeedbError(problem)
    # An editor may choose a banned letter.
    if reason := why_not_valid(honeycomb.letters, "", bool(puzzle.pangrams)):
        raise BeedbError(
            f"'{honeycomb}' is not valid: {reason}. "
            f"Choose other letters, or add a pangram with {call('words.add', 'WORD')}."
        )

    faults = [
        f"Series '{series}' uses the same letters on {day}."
        for day, other in calendar.items()
        if set(other.letters) == set(honeycomb.letters)
    ]
    if barred_words(transaction).issuperset(puzzle.pangrams):
        faults.append(f"Every pangram of '{honeycomb}' is barred.")
    if faults and not force:
        raise BeedbError(f"{faults[0]} Choose other letters, or use {arg('force', True)} to allow these.")
    for step, side in ((-1, "before"), (1, "after")):
        other = beside(calendar, date, step)
        if not go_together(honeycomb, other):
            faults.append(f"The day {side} is '{other}', which is very like this one: {NEIGHBOURS}.")
    store(transaction, series, [puzzle])
    return puzzle, faults


def refresh_days(
    transaction: Transaction, series: str, dates: Sequence[datetime.date], keep_sensitive: bool | None
) -> Refreshed:
    """Take the answers of the named days, or else of those after today, from the word list again."""
    transaction.require_words()
    require_series(transaction, series)
    if dates:
        puzzles = [puzzle_on(transaction, series, date) for date in dict.fromkeys(dates)]
    else:
        puzzles = puzzles_between(transaction, series, datetime.date.today() + datetime.timedelta(1))
    alphabet, barred = transaction.alphabet, barred_words(transaction)
    changed, broken, unlike, to_store = [], [], [], []
    for old in puzzles:
        letters, center = old.honeycomb
        if not can_refresh(transaction, old):
            unlike.append(old)
            continue
        keep = bool(old.keeps_sensitive)
        if keep_sensitive is not None:
            keep = bool(keep_sensitive)
        new = solve_to_publish(transaction, Honeycomb(alphabet.in_order(letters), center), keep)
        new.date = old.date
        if barred.issuperset(new.pangrams):
            broken.append(old)
        elif not new.plays_like(old) or new.spellings != old.spellings:
            changed.append((old, new))
            to_store.append(new)
        elif keep != old.keeps_sensitive:
            to_store.append(new)
    store(transaction, series, to_store)
    return Refreshed(len(puzzles), changed, broken, unlike)
