"""Storing published puzzles in a series."""

import os

from beedb.api.arguments import Date, Files, PathName, path_list
from beedb.api.transactions import OpenFile
from beedb.errors import UsageError
from beedb.game.alphabet import ENGLISH
from beedb.game.assist import Assistance, unknown_warning
from beedb.game.puzzle import Puzzle, parse_date
from beedb.phrases import listed
from beedb.read.connection import look_ahead
from beedb.read.words import unknown_among
from beedb.sources.options import DATE_ORDERS, ReadOptions
from beedb.sources.puzzles import read_puzzles
from beedb.sources.settings import read_rules
from beedb.terms import arg, call
from beedb.write.results import Imported
from beedb.write.series import import_puzzles
from beedb.write.transaction import Transaction


def import_(
    file: OpenFile,
    series: str,
    paths: Files,
    replace: bool,
    encoding: str | None,
    date_order: str | None,
    rules: PathName,
) -> Imported:
    if date_order not in (None, *DATE_ORDERS):
        raise UsageError(f"{arg('date_order', date_order)} is not a choice. Use dmy or mdy.")
    file.require_writable()
    alphabet = look_ahead(file.path, lambda snapshot: snapshot.alphabet) or ENGLISH
    rule_set = read_rules(os.fspath(rules))
    encoding = ReadOptions(encoding).encoding
    puzzles, warnings = read_puzzles(path_list(paths), alphabet, rule_set, encoding, date_order)
    file.warn(*warnings)
    with file.writing(create=True) as transaction:
        imported = import_puzzles(transaction, series, puzzles, replace)
    if lacking := [str(puzzle.date) for puzzle in puzzles if not puzzle.pangrams]:
        file.warn(f"No answer is a pangram on {listed(lacking)}. Check that the file has all the answers.")
    return imported


def save(file: OpenFile, series: str, date: Date, assistance: Assistance, replace: bool) -> Puzzle:
    puzzle = assistance.puzzle().on(parse_date(date))
    with file.writing(create=True) as transaction:
        return store_day(file, transaction, series, puzzle, replace)


def store_day(
    file: OpenFile, transaction: Transaction, series: str, puzzle: Puzzle, replace: bool, remedy: str = ""
) -> Puzzle:
    """Store a day whose answers are a player's own words, after a warning of any that may be wrong."""
    if unknown := unknown_among(transaction, puzzle.words):
        undo = call("series.remove", str(puzzle.date), series=series)
        file.warn(f"{unknown_warning(unknown)} If not, run {undo} to remove this day.{remedy}")
    import_puzzles(transaction, series, [puzzle], replace)
    return puzzle
