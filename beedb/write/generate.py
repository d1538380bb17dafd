"""An editor's calendar: filling days, setting one by hand, swapping two, and refreshing their answers."""

import datetime
from collections.abc import Sequence

from beedb.errors import BeedbError
from beedb.game.honeycomb import Honeycomb, parse_honeycomb, why_not_valid
from beedb.game.puzzle import Puzzle
from beedb.generate.choice import Chooser, neighbours
from beedb.generate.schedule import NEIGHBOURS, go_together
from beedb.read.behind import can_refresh
from beedb.read.fit import fitted, lost_pangrams, solve_to_publish
from beedb.read.plan import featured_on, plan_of, played_days
from beedb.read.series import honeycombs_of, puzzle_on, puzzles_between, require_series
from beedb.read.solve import solve
from beedb.read.words import barred_words
from beedb.terms import arg, call
from beedb.write.plan import store_featured
from beedb.write.results import Refreshed
from beedb.write.series import replace_days, store
from beedb.write.transaction import Transaction


def fill_days(
    transaction: Transaction, chooser: Chooser, dates: Sequence[datetime.date]
) -> tuple[list[Puzzle], list[str]]:
    """Give each date a new puzzle, in the place of any that it has. Returns them, with any warnings."""
    if not dates:
        return [], []
    series, dates = chooser.series, sorted(set(dates))
    chosen, warnings = chooser.choose(dates)
    puzzles = [
        solve_to_publish(transaction, honeycomb, chooser.wishes.keep_sensitive).on(date)
        for honeycomb, date in zip(chosen, dates, strict=True)
    ]
    replace_days(transaction, series, puzzles)
    featured = {str(puzzle.date): chooser.featuring.held_by(puzzle.honeycomb) for puzzle in puzzles}
    store_featured(transaction, series, featured)
    return puzzles, warnings


def set_day(
    transaction: Transaction,
    series: str,
    date: datetime.date,
    text: str,
    replace: bool,
    force: bool,
    keep_sensitive: bool | None,
    featuring: Sequence[str],
) -> tuple[Puzzle, list[str]]:
    """Store an editor's own choice. Returns it, with warnings about the rules that it bends."""
    transaction.require_words()
    honeycomb = parse_honeycomb(text, transaction.alphabet, transaction.rules.size)
    replaced = puzzles_between(transaction, series, date, date)
    if keep_sensitive is None and replaced:
        keep_sensitive = bool(replaced[0].keeps_sensitive)
    elif keep_sensitive is None:
        keep_sensitive = bool(plan_of(transaction, series).get("keep_sensitive"))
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
    is_barred = barred_words(transaction).issuperset(puzzle.pangrams)
    if is_barred:
        faults.append(f"Every pangram of '{honeycomb}' is barred.")
    if faults and not force:
        raise BeedbError(f"{faults[0]} Choose other letters, or use {arg('force', True)} to allow these.")
    replace_days(transaction, series, [puzzle])
    featured = set(map(puzzle.alphabet.normalise, featuring)).intersection(puzzle.words)
    if is_barred:  # the day was chosen for them, so no refresh finds fault with it
        featured.update(puzzle.pangrams)
    if featured:
        store_featured(transaction, series, {str(date): featured})
    return puzzle, faults + _likenesses(transaction, series, [date])


def swap_days(
    transaction: Transaction, series: str, one: datetime.date, other: datetime.date
) -> tuple[list[Puzzle], list[str]]:
    """Exchange two days. Returns their new puzzles, with warnings of any neighbour that is now too alike."""
    moved = {one: puzzle_on(transaction, series, other), other: puzzle_on(transaction, series, one)}
    featured = {str(date): featured_on(transaction, series, puzzle) for date, puzzle in moved.items()}
    puzzles = [puzzle.on(date) for date, puzzle in moved.items()]
    store(transaction, series, puzzles)
    store_featured(transaction, series, featured)
    return puzzles, _likenesses(transaction, series, [one, other])


def _likenesses(transaction: Transaction, series: str, dates: Sequence[datetime.date]) -> list[str]:
    calendar, played = honeycombs_of(transaction, series), played_days(plan_of(transaction, series))
    return [
        f"The day {side} {date} is '{other}', which is very like '{calendar[date]}': {NEIGHBOURS}."
        for date in dates
        for side, other in zip(("before", "after"), neighbours(calendar, played, date, date), strict=True)
        if not go_together(calendar[date], other)
    ]


def refresh_days(
    transaction: Transaction,
    series: str,
    dates: Sequence[datetime.date],
    keep_sensitive: bool | None,
    words: Sequence[str] | None = None,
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
        if words is not None:
            new = _changed_only_in(words, old, new)
        pangrams = set(new.pangrams)
        if pangrams <= barred and pangrams.isdisjoint(featured_on(transaction, series, old)):
            broken.append(old)
        elif not new.plays_like(old) or new.spellings != old.spellings:
            changed.append((old, new))
            to_store.append(new)
        elif keep != old.keeps_sensitive and words is None:
            to_store.append(new)
    store(transaction, series, to_store)
    return Refreshed(len(puzzles), changed, broken, unlike)


def _changed_only_in(texts: Sequence[str], old: Puzzle, new: Puzzle) -> Puzzle:
    """The old puzzle, but with these words as the new one has them."""
    words = set(map(old.alphabet.normalise, texts))
    answers = [one for one in old if one.word not in words] + [one for one in new if one.word in words]
    spellings = {word: ways for word, ways in old.spellings.items() if word not in words}
    spellings |= {word: ways for word, ways in new.spellings.items() if word in words}
    return old.with_answers(answers).with_spellings(spellings)
