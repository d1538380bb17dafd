"""Storing and removing dated puzzles."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, insert

from beedb.errors import BeedbError
from beedb.game.puzzle import Puzzle
from beedb.phrases import counted, listed
from beedb.read.series import Day, honeycombs_of, puzzles_between
from beedb.terms import arg
from beedb.write import bulk, schema
from beedb.write.games import give_answers
from beedb.write.plan import drop_letters, require_name
from beedb.write.results import Imported
from beedb.write.rules import store_rules
from beedb.write.transaction import Transaction


def store(transaction: Transaction, series: str, puzzles: Sequence[Puzzle]) -> None:
    """Store the puzzles in the place of any on the same days."""
    require_name(series)
    _delete(transaction, series, [str(puzzle.date) for puzzle in puzzles])
    for rules in {puzzle.rules for puzzle in puzzles}:
        store_rules(transaction, rules)
    transaction.for_each(
        insert(schema.puzzle_spellings),
        (
            {"series": series, "date": str(puzzle.date), "word": word, "spelling": way}
            for puzzle in puzzles
            for word, ways in puzzle.spellings.items()
            for way in ways
        ),
    )
    transaction.for_each(
        insert(schema.puzzles),
        ({**vars(Day.of(series, p)), "rules": p.rules.name, "alphabet": p.alphabet.name} for p in puzzles),
    )
    answers = [(str(puzzle.date), answer) for puzzle in puzzles for answer in puzzle]
    bulk.insert_columns(
        transaction,
        schema.puzzle_answers,
        series=[series] * len(answers),
        date=[date for date, _ in answers],
        word=[answer.word for _, answer in answers],
        score=[answer.score for _, answer in answers],
        is_pangram=[answer.is_pangram for _, answer in answers],
    )
    transaction.for_each(
        insert(schema.fitted_days),
        (
            {"series": series, "date": str(puzzle.date), "keeps_sensitive": puzzle.keeps_sensitive}
            for puzzle in puzzles
            if puzzle.keeps_sensitive is not None
        ),
    )


def _delete(transaction: Transaction, series: str, dates: Sequence[str]) -> None:
    for table in (schema.fitted_days, schema.puzzle_spellings, schema.puzzle_answers, schema.puzzles):
        statement = delete(table).where(table.c.series == series, table.c.date == bindparam("day"))
        transaction.for_each(statement, ({"day": date} for date in dates))


def replace_days(transaction: Transaction, series: str, puzzles: Sequence[Puzzle]) -> None:
    """Store the puzzles. Where one gives its day other letters, the series drops those that the day had."""
    new = {puzzle.date: set(puzzle.honeycomb.letters) for puzzle in puzzles}
    replaced = {
        str(date): old
        for date, old in honeycombs_of(transaction, series).items()
        if date in new and set(old.letters) != new[date]
    }
    drop_letters(transaction, series, replaced)
    store(transaction, series, puzzles)


def import_puzzles(
    transaction: Transaction, series: str, puzzles: Sequence[Puzzle], replace: bool
) -> Imported:
    dates = [puzzle.date for puzzle in puzzles if puzzle.date]
    stored = {puzzle.date: puzzle for puzzle in puzzles_between(transaction, series, min(dates), max(dates))}
    new = [puzzle for puzzle in puzzles if puzzle.date not in stored]
    conflicts = [
        puzzle for puzzle in puzzles if puzzle.date in stored and not puzzle.plays_like(stored[puzzle.date])
    ]
    if conflicts and not replace:
        raise BeedbError(
            f"Series '{series}' has a different puzzle on {counted(len(conflicts), 'day')}: "
            f"{listed([str(puzzle.date) for puzzle in conflicts])}. "
            f"Nothing was stored. Use {arg('replace', True)} to overwrite, or use another {arg('series')}."
        )
    # A day that differs only in lacking spellings gains them.
    spelled = []
    for puzzle in puzzles:
        old = stored.get(puzzle.date)
        if puzzle.spellings and old and not old.spellings and puzzle.plays_like(old):
            spelled.append(old.with_spellings(puzzle.spellings))
    replace_days(transaction, series, new + conflicts + spelled)
    give_answers(transaction, series, puzzles)
    return Imported(len(new), len(conflicts), len(puzzles) - len(new) - len(conflicts))


def remove_days(transaction: Transaction, series: str, puzzles: Sequence[Puzzle]) -> None:
    drop_letters(transaction, series, {str(puzzle.date): puzzle.honeycomb for puzzle in puzzles})
    _delete(transaction, series, [str(puzzle.date) for puzzle in puzzles])
