"""Questions about frequencies and grades."""

from collections.abc import Iterable
from typing import NamedTuple

from beedb.errors import UsageError
from beedb.read.query import Query
from beedb.read.snapshot import Snapshot
from beedb.terms import arg

GRADED_HONEYCOMBS = "honeycombs JOIN honeycomb_grades USING (letters, center)"


class GradeFilters(NamedTuple):
    """What a honeycomb's grades must be like. Bounds are inclusive."""

    min_ease: float | None = None
    max_ease: float | None = None
    min_pangram_zipf: float | None = None


def grade_conditions(grades: GradeFilters) -> dict[str, Query]:
    """A condition on `honeycomb_grades` for each filter in use, keyed by the argument that asks for it."""
    tests = {
        "min_ease": ("ease >=", 1),
        "max_ease": ("ease <=", 1),
        "min_pangram_zipf": ("pangram_zipf >=", 9),
    }
    found = {}
    for name, (test, most) in tests.items():
        if (bound := getattr(grades, name)) is not None:
            if not 0 <= bound <= most:
                raise UsageError(f"{arg(name, bound)} is out of range. Give a number from 0 to {most}.")
            found[arg(name, bound)] = Query(f"{test} :{name}", {name: bound})
    if (grades.min_ease or 0) > (1 if grades.max_ease is None else grades.max_ease):
        low, high = arg("min_ease", grades.min_ease), arg("max_ease", grades.max_ease)
        raise UsageError(f"{low} is above {high}. Change one of them.")
    return found


def zipfs_of(snapshot: Snapshot, words: Iterable[str]) -> dict[str, float]:
    """Of those words that have one. In a file that is not graded, none has."""
    sql = "SELECT word, zipf FROM word_frequencies WHERE word IN (...)"
    return dict(snapshot.rows_among(sql, words)) if snapshot.graded_by else {}


def knows_a_frequency(snapshot: Snapshot) -> bool:
    return bool(snapshot.value("SELECT max(zipf) FROM word_frequencies"))
