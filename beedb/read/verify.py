"""Checking the file against itself, by plain Python that shares nothing with the kernel."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations, product
from typing import Any, NamedTuple

from beedb.alphabet import HONEYCOMB_SIZE, Alphabet
from beedb.game import RANK_PERCENTS
from beedb.honeycomb import Honeycomb
from beedb.puzzle import Answer
from beedb.read.honeycombs import COLUMNS
from beedb.read.snapshot import Snapshot
from beedb.rules import RULES

VIEWS = ("solutions", "hint_grid", "hint_pairs", "ranks", "puzzle_ranks")
_PRECOMPUTE = "'beedb precompute' mends this."
_RESTORE = "Restore the file from a copy, or build a new one."


class Finding(NamedTuple):
    subject: str
    problems: list[str]
    remedy: str


def verify(snapshot: Snapshot) -> list[Finding]:
    """A finding for each part of the file. One with no problems is sound."""
    checks: list[tuple[str, Callable[[Snapshot], Iterable[str]], str]] = [
        ("SQLite integrity", _integrity, _RESTORE),
        ("views and fixed tables", _fixtures, _RESTORE),
        ("masks and scores", _words, _PRECOMPUTE),
        ("totals", _totals, _PRECOMPUTE),
        (
            "puzzles",
            _puzzles,
            "Run 'beedb archive remove' on those days, then import or set them again.",
        ),
    ]
    findings = []
    for subject, check, remedy in checks:
        try:
            findings.append(Finding(subject, list(check(snapshot)), remedy))
        except sqlite3.DatabaseError as error:
            findings.append(Finding(subject, [f"the file is damaged: {error}"], _RESTORE))
    return findings


def _table(snapshot: Snapshot, table: str, columns: str, keys: int, due: Mapping[Any, Any]) -> Iterator[str]:
    """Compare a table's rows, whose first `keys` columns are their key, with what is due for each key."""

    def label(key: tuple[object, ...]) -> str:
        return f"{table}: {' '.join(map(str, key))}"

    names = columns.split(", ")[keys:]
    seen = set()
    for row in snapshot.connection.execute(f"SELECT {columns} FROM {table}"):
        key = row[:keys]
        if key not in due or key in seen:
            yield f"{label(key)} should not be there"
        elif row[keys:] != due[key]:
            figures = zip(names, row[keys:], due[key], strict=True)
            wrong = (f"{name} is {got}, not {int(right)}" for name, got, right in figures if got != right)
            yield f"{label(key)}: {'; '.join(wrong)}"
        seen.add(key)
    yield from (f"{label(key)} is missing" for key in due if key not in seen)


def _integrity(snapshot: Snapshot) -> Iterable[str]:
    return [line for line in snapshot.column("PRAGMA integrity_check") if line != "ok"]


def _fixtures(snapshot: Snapshot) -> Iterator[str]:
    views = snapshot.column("SELECT name FROM sqlite_master WHERE type = 'view'")
    yield from (f"the view {view} is missing" for view in VIEWS if view not in views)
    bits = {(letter,): (bit,) for letter, bit in snapshot.alphabet.bits.items()}
    yield from _table(snapshot, "alphabet", "letter, bit", 1, bits)
    percents = {(rank,): (percent,) for rank, percent in RANK_PERCENTS.items()}
    yield from _table(snapshot, "rank_levels", "rank, percent", 1, percents)
    choices = product((0, 1), repeat=HONEYCOMB_SIZE)
    subsets = {(place + 1, *has): () for has in choices for place in range(HONEYCOMB_SIZE) if has[place]}
    yield from _table(snapshot, "subsets", "center, " + _numbered("has"), 1 + HONEYCOMB_SIZE, subsets)


def _numbered(name: str) -> str:
    return ", ".join(f"{name}{place + 1}" for place in range(HONEYCOMB_SIZE))


def _playable(snapshot: Snapshot) -> list[str]:
    words = snapshot.column("SELECT DISTINCT word FROM words WHERE typeof(word) = 'text'")
    return [word for word in words if not snapshot.rules.fault(word, snapshot.alphabet)]


def _words(snapshot: Snapshot) -> Iterator[str]:
    due = {
        (w,): (snapshot.alphabet.mask(w), *Answer.scored(w, snapshot.rules)[1:]) for w in _playable(snapshot)
    }
    return _table(snapshot, "words", "word, mask, length, score, is_pangram", 1, due)


def _totals(snapshot: Snapshot) -> Iterator[str]:
    alphabet = snapshot.alphabet
    if snapshot.totals == "stale":
        yield "the totals are stale: the tables were changed outside beedb"
        if not snapshot.value("SELECT count(*) FROM letter_sets"):
            return
    due = {} if snapshot.totals == "missing" else dict(_recount(snapshot))
    yield from _table(snapshot, "honeycombs", COLUMNS, 2, due)
    sets = {(letters,): (alphabet.mask(letters), *(alphabet.bits[c] for c in letters)) for letters, _ in due}
    yield from _table(snapshot, "letter_sets", "letters, mask, " + _numbered("bit"), 1, sets)


def _recount(snapshot: Snapshot) -> Iterator[tuple[Honeycomb, tuple[int, ...]]]:
    """Every valid honeycomb's totals, from the spelling of the words and no stored figure."""
    alphabet = snapshot.alphabet
    groups = defaultdict(list)
    for word in _playable(snapshot):
        groups[tuple(alphabet.in_order(word))].append(word)
    sums = {
        key: (sum(map(snapshot.rules.score, words)), len(words), {word[0] for word in words})
        for key, words in groups.items()
    }
    for key, pangrams in groups.items():
        if len(key) < HONEYCOMB_SIZE or alphabet.mask(key) & alphabet.banned_mask(snapshot.allow_s):
            continue
        parts = [part for size in range(1, len(key) + 1) for part in combinations(key, size) if part in sums]
        perfect = sum(len(word) == HONEYCOMB_SIZE for word in pangrams)
        for center in key:
            scores, counts, starts = zip(*(sums[part] for part in parts if center in part), strict=True)
            is_bingo = len(set().union(*starts)) == HONEYCOMB_SIZE
            yield (
                Honeycomb("".join(key), center),
                (sum(scores), sum(counts), len(pangrams), perfect, is_bingo),
            )


def _puzzles(snapshot: Snapshot) -> Iterator[str]:
    words = defaultdict(list)
    for series, date, word in snapshot.rows("SELECT series, date, CAST(word AS TEXT) FROM puzzle_answers"):
        words[series, date].append(word)
    totals, answers = {}, {}
    for series, date, letters, center, rules, alphabet in snapshot.rows(
        "SELECT series, date, letters, center, rules, alphabet FROM puzzles WHERE date = date(date)"
    ):
        if rules not in RULES or not alphabet or not Alphabet(alphabet).holds(letters):
            continue  # and so it is reported as a row that should not be there
        fitting = filter(Honeycomb(letters, center).admits, words[series, date])
        due = [Answer.scored(word, RULES[rules]) for word in fitting if len(word) >= RULES[rules].shortest]
        totals[series, date] = (sum(a.score for a in due), len(due), sum(a.is_pangram for a in due))
        answers.update({(series, date, a.word): (a.score, a.is_pangram) for a in due})
    yield from _table(snapshot, "puzzles", "series, date, score, word_count, pangram_count", 2, totals)
    yield from _table(snapshot, "puzzle_answers", "series, date, word, score, is_pangram", 3, answers)
