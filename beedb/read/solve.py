"""The answers to a honeycomb: from the word list, or as frozen in a dated puzzle."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from beedb.game.alphabet import Alphabet
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Answer, Puzzle
from beedb.game.rules import LONGEST_WORD, Rules
from beedb.read.snapshot import Query, Snapshot, bindable
from beedb.read.spellings import frozen_spellings, spellings_of

# The `solutions` view knows only valid honeycombs, so this makes the masks for itself.
_FROM_WORDS = """
SELECT word, length, score, is_pangram
FROM words
WHERE mask IN (
  WITH RECURSIVE fits(others) AS (
    SELECT :others UNION ALL SELECT (others - 1) & :others FROM fits WHERE others > 0
  )
  SELECT others | :center FROM fits
)"""

# Rows from someone's own SQL may have any mask or score, so this goes by their spelling alone.
_BY_SPELLING = """
SELECT word, length, {score} AS score, is_pangram
FROM (
  SELECT DISTINCT word, length(word) AS length, {has_all} AS is_pangram
  FROM words
  WHERE typeof(word) = 'text' AND trim(word, :letters) = '' AND instr(word, :center)
)
WHERE length BETWEEN :shortest AND :longest"""

_FROM_PUZZLE = """
SELECT word, length(word) AS length, score, is_pangram
FROM puzzle_answers
WHERE series = :series AND date = :date"""


class Asked(NamedTuple):
    """A puzzle that has no answers yet, and the query that gives them."""

    blank: Puzzle
    answers: Query
    series: str | None = None  # if it is stored

    def solved(self, snapshot: Snapshot) -> Puzzle:
        """The whole puzzle, as the background to some other result."""
        return self._with_rows(snapshot, snapshot.rows(self.answers.sql, **self.answers.parameters))

    def listed(self, snapshot: Snapshot, starts: str, length: int | None, pangrams: bool) -> Puzzle:
        """The puzzle with just the answers that pass these filters."""
        filters = [
            ("substr(word, 1, length(:starts)) = :starts", starts),
            ("length = :length", length is not None),
            ("is_pangram", pangrams),
        ]
        sql = self.answers.sql + "".join(f"\n  AND {condition}" for condition, wanted in filters if wanted)
        parameters = {**self.answers.parameters, "starts": starts, "length": bindable(length or 0)}
        return self._with_rows(snapshot, Query(sql + "\nORDER BY word", parameters).rows(snapshot))

    def around(self, sql: str) -> Query:
        """A query that reads from the answers, which stand for its `{answers}`."""
        return Query(sql.format(answers=self.answers.sql.replace("\n", "\n  ")), self.answers.parameters)

    def _with_rows(self, snapshot: Snapshot, rows: Iterable[Any]) -> Puzzle:
        puzzle = self.blank.with_answers(Answer._make((*row[:3], bool(row[3]))) for row in rows)
        if self.series is None:
            puzzle.spellings = spellings_of(snapshot, puzzle.words)
        else:
            puzzle.spellings = frozen_spellings(snapshot, self.series, str(puzzle.date))
            if any("-" in way for ways in puzzle.spellings.values() for way in ways):
                puzzle.alphabet = Alphabet(puzzle.alphabet.name, joins_hyphens=True)
        return puzzle


def from_words(snapshot: Snapshot, honeycomb: Honeycomb) -> Asked:
    rules, alphabet = snapshot.rules, snapshot.alphabet
    if snapshot.totals == "stale":
        query = _by_spelling(honeycomb, rules)
    else:
        masks = {"others": alphabet.mask(honeycomb.outer), "center": alphabet.bits[honeycomb.center]}
        query = Query(_FROM_WORDS, masks)
    return Asked(Puzzle(honeycomb, (), rules, alphabet), query)


def _by_spelling(honeycomb: Honeycomb, rules: Rules) -> Query:
    each = {f"letter{place}": letter for place, letter in enumerate(honeycomb.letters)}
    has_all = " AND ".join(f"instr(word, :{name})" for name in each)
    sql = _BY_SPELLING.format(score=rules.points_sql, has_all=has_all)
    return Query(sql, {**each, **honeycomb._asdict(), "shortest": rules.shortest, "longest": LONGEST_WORD})


def frozen(series: str, blank: Puzzle) -> Asked:
    return Asked(blank, Query(_FROM_PUZZLE, {"series": series, "date": str(blank.date)}), series)


def solve(snapshot: Snapshot, honeycomb: Honeycomb) -> Puzzle:
    return from_words(snapshot, honeycomb).solved(snapshot)
