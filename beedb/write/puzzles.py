"""Storing and removing dated puzzles."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from beedb.errors import BeedbError, UsageError
from beedb.phrases import counted, listed
from beedb.puzzle import Puzzle
from beedb.read.puzzles import Day, puzzle_on, puzzles_between
from beedb.write import bulk, schema
from beedb.write.transaction import Transaction


class Imported(NamedTuple):
    new: int
    replaced: int
    unchanged: int


def store(transaction: Transaction, series: str, puzzles: Sequence[Puzzle]) -> None:
    """Store the puzzles in the place of any on the same days."""
    if not series.strip() or not series.isprintable():
        raise UsageError(f"'{series}' cannot name a series. Give --series a name such as 'site'.")
    _delete(transaction, series, [str(puzzle.date) for puzzle in puzzles])
    days = [(*Day.of(series, puzzle), puzzle.rules.name, puzzle.alphabet.name) for puzzle in puzzles]
    answers = [(series, str(p.date), a.word, a.score, a.is_pangram) for p in puzzles for a in p]
    bulk.insert_rows(transaction, schema.puzzles, days)
    bulk.insert_rows(transaction, schema.puzzle_answers, answers)


def _delete(transaction: Transaction, series: str, dates: Sequence[str]) -> None:
    for table in (schema.puzzle_answers, schema.puzzles):
        statement = f"DELETE FROM {table.name} WHERE series = ? AND date = ?"
        transaction.connection.executemany(statement, [(series, date) for date in dates])


def import_puzzles(
    transaction: Transaction, series: str, puzzles: Sequence[Puzzle], replace: bool
) -> Imported:
    stored = {puzzle.date: puzzle for puzzle in puzzles_between(transaction, series)}
    new = [puzzle for puzzle in puzzles if puzzle.date not in stored]
    conflicts = [
        puzzle for puzzle in puzzles if puzzle.date in stored and not puzzle.plays_like(stored[puzzle.date])
    ]
    if conflicts and not replace:
        raise BeedbError(
            f"Series '{series}' has a different puzzle on {counted(len(conflicts), 'day')}: "
            f"{listed([str(puzzle.date) for puzzle in conflicts])}. "
            "Nothing was stored; say --replace to overwrite, or use another --series."
        )
    store(transaction, series, new + conflicts)
    return Imported(len(new), len(conflicts), len(puzzles) - len(new) - len(conflicts))


def remove_days(transaction: Transaction, series: str, dates: Sequence[datetime.date]) -> list[Puzzle]:
    puzzles = [puzzle_on(transaction, series, date) for date in dict.fromkeys(dates)]
    _delete(transaction, series, [date.isoformat() for date in dates])
    return puzzles
