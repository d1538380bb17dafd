"""Checking the file against itself."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product, zip_longest
from typing import Any

from beedb.game.alphabet import Alphabet
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import Answer
from beedb.read import clashes
from beedb.read.bonus import bonus_count
from beedb.read.formats import DROPPED, FIRST_RELEASED, TABLES
from beedb.read.recount import Recount
from beedb.read.snapshot import Snapshot
from beedb.read.top import COLUMNS
from beedb.terms import call

# Each view, with the format from which a file must have it.
VIEWS = dict.fromkeys(("solutions", "hint_grid", "hint_pairs", "ranks", "puzzle_ranks"), FIRST_RELEASED) | {
    "missed_words": "0013"
}
_COLUMNS = {"sources": "id name sha256 format encoding"} | {
    table: columns for tables in TABLES.values() for table, columns in tables.items() if table not in DROPPED
}
_WORD_COLUMNS = "word, mask, length, score, is_pangram"
_ROUNDING = 1e-8
_RESTORE = "Restore the file from a copy, or build a new one."

Row = tuple[Any, ...]


@dataclass(frozen=True)
class Finding:
    """The problems in one part of the file, if there are any, and what to do about them."""

    subject: str
    problems: list[str]
    remedy: str


def verify(snapshot: Snapshot) -> list[Finding]:
    """A finding for each part of the file. One with no problems is sound."""
    recount = cache(lambda: Recount(snapshot))
    obstacles = [
        *clashes.clashes(snapshot.connection, snapshot.revision),
        *clashes.broken_triggers(snapshot.connection),
    ]
    precompute = f"Run {call('precompute')} to correct this."
    checks: list[tuple[str, Callable[[Snapshot], Iterable[str]], str]] = [
        ("SQLite integrity", _integrity, _RESTORE),
        ("your own tables", lambda _: obstacles, clashes.REMEDY),
        ("views and fixed tables", _fixtures, _RESTORE),
        (
            "masks and scores",
            lambda _: _table(snapshot, "words", _WORD_COLUMNS, 1, recount().word_rows),
            precompute,
        ),
        ("totals", lambda _: _totals(snapshot, recount()), precompute),
        ("bonus words", _bonus_words, precompute),
        ("grades", lambda _: _grades(snapshot, recount()), precompute),
        (
            "puzzles",
            _puzzles,
            f"Run {call('series.remove')} on those days, then import or set them again.",
        ),
        ("games", _games, f"Run {call('history.remove')} on those games, or correct them with SQL."),
    ]
    unused = {
        "your own tables": not obstacles,
        "bonus words": not bonus_count(snapshot),
        "grades": not snapshot.graded_by,
        "games": not snapshot.value("SELECT count(*) FROM games"),
    }
    findings = []
    for subject, check, remedy in checks:
        if unused.get(subject):
            continue
        try:
            findings.append(Finding(subject, list(check(snapshot)), remedy))
        except sqlite3.DatabaseError as error:
            findings.append(Finding(subject, [f"the file is damaged: {error}"], _RESTORE))
    return findings


def _table(snapshot: Snapshot, table: str, columns: str, keys: int, rows: Iterable[Row]) -> Iterator[str]:
    """Compare a table, whose first `keys` columns are its key, with the rows that are due."""

    def label(row: Row) -> str:
        return f"{table}: {' '.join(map(str, row[:keys]))}"

    # Rows mostly lie in the order that they are due in, and those that pair off need not be kept.
    stored = snapshot.connection.execute(f"SELECT {columns} FROM {table}")
    unequal = [pair for pair in zip_longest(rows, stored) if pair[0] != pair[1]]
    unseen = {due for due, _ in unequal if due}
    strays = []
    for row in (row for _, row in unequal if row):
        if row in unseen:
            unseen.remove(row)
        else:
            strays.append(row)
    missing = {row[:keys]: row for row in sorted(unseen)}
    for row in strays:
        if due := missing.pop(row[:keys], None):
            yield f"{label(row)}: {'; '.join(_differences(columns, row, due))}"
        else:
            yield f"{label(row)} should not be there"
    yield from (f"{label(row)} is missing" for row in missing)


def _differences(columns: str, row: Row, due: Row) -> Iterator[str]:
    for name, got, right in zip(columns.split(", "), row, due, strict=True):
        if isinstance(right, bool):
            right = int(right)  # as SQLite stores it
        if got != right:
            yield f"{name} is {got}, not {right}"


def _integrity(snapshot: Snapshot) -> Iterable[str]:
    snapshot.connection.execute("PRAGMA cache_size = -64000")  # the check jumps about in every index
    return [line for line in snapshot.column("PRAGMA integrity_check") if line != "ok"]


def _fixtures(snapshot: Snapshot) -> Iterator[str]:
    views = snapshot.column("SELECT name FROM sqlite_master WHERE type = 'view'")
    due = (view for view, revision in VIEWS.items() if revision <= snapshot.revision)
    yield from (f"the view {view} is missing" for view in due if view not in views)
    # No other check reads some of these, so it would miss a table that was dropped, or replaced by one's own.
    for table, columns in _COLUMNS.items():
        found = snapshot.column("SELECT lower(name) FROM pragma_table_info(:table)", table=table)
        if not found:
            yield f"the table {table} is missing"
        elif lacking := [name for name in columns.split() if name not in found]:
            yield f"the table {table} has no column {lacking[0]}"
    yield from _table(snapshot, "alphabet", "letter, bit", 1, snapshot.alphabet.bits.items())
    size = snapshot.rules.size
    sets = filter(None, map(snapshot.rules_named, snapshot.column("SELECT name FROM beedb_rules")))
    ranks = ((rules.name, *rank) for rules in sets for rank in rules.ranks)
    yield from _table(snapshot, "beedb_ranks", "rules, rank, percent", 2, ranks)
    subsets = (
        (place + 1, *has) for has in product((0, 1), repeat=size) for place in range(size) if has[place]
    )
    yield from _table(snapshot, "subsets", "center, " + _numbered("has", size), 1 + size, subsets)


def _numbered(name: str, size: int) -> str:
    return ", ".join(f"{name}{place + 1}" for place in range(size))


def _due_letter_sets(snapshot: Snapshot, recount: Recount) -> list[str]:
    return [] if snapshot.totals == "missing" else recount.letter_sets


def _totals(snapshot: Snapshot, recount: Recount) -> Iterator[str]:
    alphabet = snapshot.alphabet
    if snapshot.totals == "stale":
        yield "the totals are stale: the tables were changed outside beedb"
        if not snapshot.value("SELECT count(*) FROM letter_sets"):
            return
    names = _due_letter_sets(snapshot, recount)
    yield from _table(snapshot, "honeycombs", COLUMNS, 2, recount.honeycombs(names))
    sets = ((letters, alphabet.mask(letters), *map(alphabet.bits.get, letters)) for letters in names)
    yield from _table(
        snapshot, "letter_sets", "letters, mask, " + _numbered("bit", snapshot.rules.size), 1, sets
    )


def _bonus_words(snapshot: Snapshot) -> Iterator[str]:
    words = snapshot.column(
        "SELECT word FROM bonus_words WHERE typeof(word) = 'text' EXCEPT SELECT word FROM words"
    )
    due = ((w, snapshot.alphabet.mask(w)) for w in words if not snapshot.rules.fault(w, snapshot.alphabet))
    return _table(snapshot, "bonus_words", "word, mask", 1, due)


def _grades(snapshot: Snapshot, recount: Recount) -> Iterator[str]:
    """Compare the grades with those that the stored frequencies give. No query may load their source."""
    zipfs = dict(snapshot.rows("SELECT word, zipf FROM word_frequencies WHERE zipf BETWEEN 0 AND 9"))
    words = snapshot.column("SELECT word FROM words UNION SELECT word FROM bonus_words")
    yield from _table(snapshot, "word_frequencies", "word", 1, ((w,) for w in words if isinstance(w, str)))
    stored = {
        row[:2]: row[2] for row in snapshot.rows("SELECT letters, center, ease + 0 FROM honeycomb_grades")
    }

    def due() -> Iterator[Row]:
        for letters, center, ease, zipf in recount.grades(_due_letter_sets(snapshot, recount), zipfs):
            given = stored.get((letters, center), ease)
            if abs(given - ease) < _ROUNDING:
                yield letters, center, given, zipf
            else:
                yield letters, center, round(ease, 9), zipf

    yield from _table(snapshot, "honeycomb_grades", "letters, center, ease, pangram_zipf", 2, due())


def _puzzles(snapshot: Snapshot) -> Iterator[str]:
    words = defaultdict(list)
    for series, date, word in snapshot.rows("SELECT series, date, CAST(word AS TEXT) FROM puzzle_answers"):
        words[series, date].append(word)
    totals, answers = [], []
    for series, date, letters, center, name, alphabet in snapshot.rows(
        "SELECT series, date, letters, center, rules, alphabet FROM puzzles WHERE date = date(date)"
    ):
        rules = snapshot.rules_named(str(name))
        if not rules or len(letters) != rules.size or not alphabet or not Alphabet(alphabet).holds(letters):
            continue  # and so it is reported as a row that should not be there
        fitting = filter(Honeycomb(letters, center).admits, words[series, date])
        due = [Answer.scored(word, rules) for word in fitting if len(word) >= rules.shortest]
        totals.append((series, date, sum(a.score for a in due), len(due), sum(a.is_pangram for a in due)))
        answers += [(series, date, a.word, a.score, a.is_pangram) for a in due]
    yield from _table(snapshot, "puzzles", "series, date, score, word_count, pangram_count", 2, totals)
    yield from _table(snapshot, "puzzle_answers", "series, date, word, score, is_pangram", 3, answers)


def _games(snapshot: Snapshot) -> Iterator[str]:
    """A game's totals must be those of its words."""
    found = "score, word_count, pangram_count"
    totals = "coalesce(sum(score), 0), count(*), coalesce(sum(is_pangram), 0)"
    sql = f"""
        SELECT date, id FROM games AS g
        WHERE ({found}) IS NOT (SELECT {totals} FROM found_words WHERE game_id = g.id AND score > 0)
          OR is_certain
            AND (max_score - score, max_word_count - word_count, max_pangram_count - pangram_count)
              IS NOT (SELECT {totals} FROM beedb_words_left WHERE game_id = g.id)
        ORDER BY date, id"""
    for date, number in snapshot.rows(sql):
        yield f"games: the totals of {date} (id {number}) are not those of its words"
