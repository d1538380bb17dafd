"""A puzzle's answers, hints and ranks: from the word list, or as they were stored for a day."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from beedb.game.alphabet import Alphabet
from beedb.game.hints import Hints, cells_of, hints_for, hints_from, pairs_of
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Answer, Puzzle
from beedb.game.rules import LONGEST_WORD, Rules
from beedb.read.snapshot import Query, Snapshot, bindable
from beedb.read.spellings import spellings_of, spellings_of_day

if TYPE_CHECKING:
    from beedb.game.ranks import Rank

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

_GRID = """
SELECT substr(word, 1, 1) AS first_letter, length, count(*) AS word_count
FROM ({answers}
)
GROUP BY first_letter, length
ORDER BY first_letter, length"""

_PAIRS = """
SELECT substr(word, 1, 2) AS prefix, count(*) AS word_count
FROM ({answers}
)
GROUP BY prefix
ORDER BY prefix"""

_RANKS = """
SELECT rank, CAST(round(percent / 100.0 * maximum) AS INTEGER) AS score
FROM (SELECT * FROM beedb_ranks WHERE rules = :rules), (SELECT total(score) AS maximum FROM ({answers}
))
ORDER BY percent"""


class PuzzleQuery:
    """Questions about the puzzle whose answers one query gives. `blank` is that puzzle without them."""

    def __init__(self, snapshot: Snapshot, blank: Puzzle, answers: Query, series: str | None = None) -> None:
        self._snapshot, self._blank, self._answers = snapshot, blank, answers
        self.series = series  # if the puzzle is a stored day

    def puzzle(self) -> Puzzle:
        """The whole puzzle. It is the background to some other result, so its query is not traced."""
        return self._with_rows(self._snapshot.rows(self._answers.sql, **self._answers.parameters))

    def filtered(self, starts: str = "", length: int | None = None, pangrams: bool = False) -> Puzzle:
        """The puzzle with just the answers that pass these filters."""
        filters = [
            ("substr(word, 1, length(:starts)) = :starts", starts),
            ("length = :length", length is not None),
            ("is_pangram", pangrams),
        ]
        sql = self._answers.sql + "".join(f"\n  AND {condition}" for condition, wanted in filters if wanted)
        parameters = {**self._answers.parameters, "starts": starts, "length": bindable(length or 0)}
        return self._with_rows(Query(sql + "\nORDER BY word", parameters).rows(self._snapshot))

    def hints(self, puzzle: Puzzle, guesses: list[str]) -> Hints:
        """The hints for what the guesses leave of the whole puzzle."""
        cells = Counter({(letter, length): count for letter, length, count in self._rows(_GRID)})
        pairs = Counter(dict(self._rows(_PAIRS)))
        left = puzzle.without(guesses)
        found = set(puzzle.words).difference(left.words)
        return hints_from(left, cells - cells_of(found), pairs - pairs_of(found))

    def ranks(self) -> list[Rank]:
        from beedb.game.ranks import Rank  # `solve` and `hints` start faster without it

        return [Rank(*row) for row in self._rows(_RANKS)]

    def _rows(self, sql: str) -> list[Any]:
        """Run a query that reads from the answers, which stand for its `{answers}`."""
        sql = sql.format(answers=self._answers.sql.replace("\n", "\n  "))
        return Query(sql, {**self._answers.parameters, "rules": self._blank.rules.name}).rows(self._snapshot)

    def _with_rows(self, rows: Iterable[Any]) -> Puzzle:
        puzzle = self._blank.with_answers(Answer._make((*row[:3], bool(row[3]))) for row in rows)
        if self.series is None:
            puzzle.spellings = spellings_of(self._snapshot, puzzle.words)
        else:
            puzzle.spellings = spellings_of_day(self._snapshot, self.series, str(puzzle.date))
            if any("-" in way for ways in puzzle.spellings.values() for way in ways):
                puzzle.alphabet = Alphabet(puzzle.alphabet.name, joins_hyphens=True)
        return puzzle


class GivenPuzzle:
    """The questions of `PuzzleQuery`, asked of a puzzle that the caller has. It keeps its own answers."""

    series = None

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle

    def puzzle(self) -> Puzzle:
        return self._puzzle

    def filtered(self, starts: str = "", length: int | None = None, pangrams: bool = False) -> Puzzle:
        return self._puzzle.with_answers(
            answer
            for answer in self._puzzle
            if answer.word.startswith(starts)
            and length in (None, answer.length)
            and (answer.is_pangram or not pangrams)
        )

    def hints(self, puzzle: Puzzle, guesses: list[str]) -> Hints:
        return hints_for(puzzle.without(guesses))

    def ranks(self) -> list[Rank]:
        from beedb.game.ranks import ranks

        return ranks(self._puzzle.score, self._puzzle.rules)


def from_words(snapshot: Snapshot, honeycomb: Honeycomb) -> PuzzleQuery:
    rules, alphabet = snapshot.rules, snapshot.alphabet
    if snapshot.totals == "stale":
        query = _by_spelling(honeycomb, rules)
    else:
        masks = {"others": alphabet.mask(honeycomb.outer), "center": alphabet.bits[honeycomb.center]}
        query = Query(_FROM_WORDS, masks)
    return PuzzleQuery(snapshot, Puzzle(honeycomb, (), rules, alphabet), query)


def _by_spelling(honeycomb: Honeycomb, rules: Rules) -> Query:
    each = {f"letter{place}": letter for place, letter in enumerate(honeycomb.letters)}
    has_all = " AND ".join(f"instr(word, :{name})" for name in each)
    sql = _BY_SPELLING.format(score=rules.points_sql, has_all=has_all)
    return Query(sql, {**each, **honeycomb._asdict(), "shortest": rules.shortest, "longest": LONGEST_WORD})


def from_series(snapshot: Snapshot, series: str, blank: Puzzle) -> PuzzleQuery:
    return PuzzleQuery(
        snapshot, blank, Query(_FROM_PUZZLE, {"series": series, "date": str(blank.date)}), series
    )


def solve(snapshot: Snapshot, honeycomb: Honeycomb) -> Puzzle:
    return from_words(snapshot, honeycomb).puzzle()
