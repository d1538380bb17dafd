"""The answers to a honeycomb: from the word list, or as frozen in a dated puzzle."""

import datetime

from beedb.alphabet import Alphabet
from beedb.honeycomb import Honeycomb
from beedb.puzzle import Answer, Puzzle
from beedb.read.query import Query
from beedb.read.snapshot import Snapshot

# The `solutions` view knows only valid honeycombs, so this makes the 64 masks for itself.
_FROM_WORDS = """
SELECT word, length, score, is_pangram
FROM words
WHERE mask IN (
  WITH RECURSIVE fits(others) AS (
    SELECT :others UNION ALL SELECT (others - 1) & :others FROM fits WHERE others > 0
  )
  SELECT others | :center FROM fits
)"""

_FROM_PUZZLE = """
SELECT word, length(word) AS length, score, is_pangram
FROM puzzle_answers
WHERE series = :series AND date = :date"""


def answers_query(alphabet: Alphabet, honeycomb: Honeycomb) -> Query:
    return Query(
        _FROM_WORDS, {"others": alphabet.mask(honeycomb.outer), "center": alphabet.bits[honeycomb.center]}
    )


def frozen_answers_query(series: str, date: datetime.date) -> Query:
    return Query(_FROM_PUZZLE, {"series": series, "date": date.isoformat()})


def answers_of(snapshot: Snapshot, query: Query) -> list[Answer]:
    return [
        Answer(word, length, score, bool(pangram)) for word, length, score, pangram in query.rows(snapshot)
    ]


def solve(snapshot: Snapshot, honeycomb: Honeycomb) -> Puzzle:
    rules, alphabet = snapshot.rules, snapshot.alphabet
    if snapshot.totals == "stale":
        # Rows from someone's own SQL may have any mask or score, so go by their spelling alone.
        sql = "SELECT DISTINCT word FROM words WHERE typeof(word) = 'text' AND trim(word, :letters) = ''"
        words = filter(honeycomb.admits, snapshot.column(sql, letters=honeycomb.letters))
        answers = [Answer.scored(word, rules) for word in words if not rules.fault(word, alphabet)]
    else:
        answers = answers_of(snapshot, answers_query(alphabet, honeycomb))
    return Puzzle(honeycomb, answers, rules, alphabet)


def listing_query(answers: Query, starts: str, length: int | None, pangrams_only: bool) -> Query:
    """The SQL that lists what `solve` or `pangrams` does."""
    filters = [
        ("substr(word, 1, length(:starts)) = :starts", starts),
        ("length = :length", length is not None),
        ("is_pangram", pangrams_only),
    ]
    sql = answers.sql + "".join(f"\n  AND {condition}" for condition, wanted in filters if wanted)
    return Query(sql + "\nORDER BY word", {**answers.parameters, "starts": starts, "length": length or 0})


def hint_queries(answers: Query) -> list[Query]:
    """The SQL that counts what the grid and the two-letter list do."""
    shapes = (
        ("substr(word, 1, 1) AS first_letter, length", "first_letter, length"),
        ("substr(word, 1, 2) AS prefix", "prefix"),
    )
    inner = answers.sql.replace("\n", "\n  ")
    return [
        Query(
            f"SELECT {columns}, count(*) AS word_count\nFROM ({inner}\n)\nGROUP BY {key}\nORDER BY {key}",
            answers.parameters,
        )
        for columns, key in shapes
    ]


def ranks_query(answers: Query) -> Query:
    """The `ranks` view, for a honeycomb that need not be valid."""
    inner = answers.sql.replace("\n", "\n  ")
    sql = f"""
SELECT rank, CAST(percent / 100.0 * maximum + 0.5 AS INTEGER) AS score
FROM rank_levels, (SELECT total(score) AS maximum FROM ({inner}
))
ORDER BY percent"""
    return Query(sql, answers.parameters)
