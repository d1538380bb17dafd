"""Puzzles in the shape that the published game serves."""

from collections.abc import Sequence

from beedb.game.alphabet import ENGLISH
from beedb.game.puzzle import Puzzle
from beedb.game.rulebook import DEFAULT_RULES, rules_named
from beedb.render.rows import csv_lines, json_text


def record_of(puzzle: Puzzle) -> dict[str, str | list[str]]:
    center, outer = puzzle.honeycomb.center, list(puzzle.honeycomb.outer)
    record: dict[str, str | list[str]] = {
        "printDate": str(puzzle.date),
        "centerLetter": center,
        "outerLetters": outer,
        "validLetters": [center, *outer],
        "pangrams": puzzle.pangrams,
        "answers": list(dict.fromkeys(puzzle.pangrams + puzzle.words)),  # the game lists pangrams first
    }
    # The published shape cannot say these, and an import would otherwise give another puzzle.
    if puzzle.rules.name != DEFAULT_RULES:
        if rules_named(puzzle.rules.name):
            record["beedbRules"] = puzzle.rules.name
        else:
            record["beedbRules"] = json_text(puzzle.rules.definition, indent=None)
    if puzzle.alphabet != ENGLISH:
        record["beedbAlphabet"] = puzzle.alphabet.name
    spellings = [way for word in puzzle.words for way in puzzle.spellings.get(word, ())]
    if spellings:
        record["beedbSpellings"] = spellings
    return record


def export_json(puzzles: Sequence[Puzzle], as_array: bool) -> str:
    records = [json_text(record_of(puzzle), indent=None) for puzzle in puzzles]
    if as_array:
        return "[\n  " + ",\n  ".join(records) + "\n]\n"
    return records[0] + "\n"


def export_csv(puzzles: Sequence[Puzzle]) -> str:
    """Puzzles as CSV, with a row for each day. A cell that holds a list has spaces between its items."""
    records = [record_of(puzzle) for puzzle in puzzles]
    columns = list(dict.fromkeys(key for record in records for key in record))
    rows = ([record.get(key, "") for key in columns] for record in records)
    cells = ([cell if isinstance(cell, str) else " ".join(cell) for cell in row] for row in rows)
    return "".join(line + "\n" for line in csv_lines(columns, cells))
