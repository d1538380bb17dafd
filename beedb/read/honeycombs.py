"""Questions about the stored totals."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from beedb.alphabet import Alphabet
from beedb.errors import UsageError
from beedb.honeycomb import Honeycomb
from beedb.read.query import Query
from beedb.read.snapshot import Snapshot

MEASURES = {"score": "score", "words": "word_count", "pangrams": "pangram_count"}
_LARGEST = (1 << 63) - 1  # SQLite binds no larger integer


class Totals(NamedTuple):
    """A row of `honeycombs`."""

    letters: str
    center: str
    score: int
    word_count: int
    pangram_count: int
    perfect_count: int
    is_bingo: bool

    @property
    def honeycomb(self) -> Honeycomb:
        return Honeycomb(self.letters, self.center)


COLUMNS = ", ".join(Totals._fields)


def as_totals(rows: Iterable[Any]) -> list[Totals]:
    return [Totals._make((*row[:-1], bool(row[-1]))) for row in rows]


class Filters(NamedTuple):
    """What a honeycomb must be like. Bounds are inclusive."""

    center: str | None = None
    with_letters: str | None = None
    without_letters: str | None = None
    min_words: int | None = None
    max_words: int | None = None
    min_score: int | None = None
    max_score: int | None = None
    min_pangrams: int | None = None
    max_pangrams: int | None = None
    bingo: bool = False
    perfect: bool = False


def conditions(filters: Filters, alphabet: Alphabet) -> dict[str, Query]:
    """A condition on `honeycombs` for each filter in use, keyed by the option that asks for it."""
    found = {}
    if filters.center is not None:
        center = alphabet.parse_letters(filters.center)
        if len(center) != 1:
            raise UsageError(f"--center takes one letter, not '{filters.center}'.")
        found[f"--center {center}"] = Query("center = :center", {"center": center})
    for option, text, test in (
        ("with", filters.with_letters, ">"),
        ("without", filters.without_letters, "="),
    ):
        if letters := alphabet.parse_letters("".join((text or "").replace(",", " ").split())):
            each: dict[str, int | str] = {f"{option}{n}": c for n, c in enumerate(alphabet.in_order(letters))}
            sql = " AND ".join(f"instr(letters, :{name}) {test} 0" for name in each)
            found[f"--{option} {letters}"] = Query(sql, each)
    for measure, column in MEASURES.items():
        least, most = getattr(filters, f"min_{measure}"), getattr(filters, f"max_{measure}")
        if least is not None and most is not None and least > most:
            raise UsageError(f"--min-{measure} {least} is above --max-{measure} {most}. Change one of them.")
        for end, bound, test in (("min", least, ">="), ("max", most, "<=")):
            if bound is not None:
                name = f"{end}_{measure}"
                found[f"--{end}-{measure} {bound}"] = Query(
                    f"{column} {test} :{name}", {name: min(bound, _LARGEST)}
                )
    if filters.bingo:
        found["--bingo"] = Query("is_bingo", {})
    if filters.perfect:
        found["--perfect"] = Query("perfect_count > 0", {})
    return found


def joined(parts: Iterable[Query], separator: str) -> Query:
    parts = list(parts)
    parameters = {name: value for part in parts for name, value in part.parameters.items()}
    return Query(separator.join(part.sql for part in parts), parameters)


def top_query(alphabet: Alphabet, count: int, filters: Filters, by: str, bottom: bool) -> Query:
    if by not in MEASURES:
        raise UsageError(f"Honeycombs cannot be ordered by '{by}'. Choose from {', '.join(MEASURES)}.")
    if count < 0:
        raise UsageError(f"{count} is not a number of honeycombs. Give 0 or more.")
    where = joined(conditions(filters, alphabet).values(), "\n  AND ")
    order = ", ".join(
        f"{column} {'ASC' if bottom else 'DESC'}" for column in dict.fromkeys((MEASURES[by], "score"))
    )
    lines = [
        f"SELECT {COLUMNS}",
        "FROM honeycombs",
        where.sql and f"WHERE {where.sql}",
        f"ORDER BY {order}, letters, center",
        "LIMIT :count",
    ]
    return Query("\n".join(filter(None, lines)), {**where.parameters, "count": min(count, _LARGEST)})


def top(snapshot: Snapshot, count: int, filters: Filters, by: str, bottom: bool) -> list[Totals]:
    query = top_query(snapshot.alphabet, count, filters, by, bottom)
    snapshot.require_totals()
    return as_totals(query.rows(snapshot))


def honeycomb_count(snapshot: Snapshot) -> int:
    return int(snapshot.value("SELECT count(*) FROM honeycombs"))


def position(snapshot: Snapshot, honeycomb: Honeycomb) -> int | None:
    """The honeycomb's place in `top`, or None if it is not a valid one."""
    sql = """
        SELECT (SELECT count(*) FROM honeycombs
                WHERE score > h.score OR score = h.score AND (letters, center) <= (h.letters, h.center))
        FROM honeycombs AS h
        WHERE letters = :letters AND center = :center"""
    place: int | None = snapshot.value(sql, **honeycomb._asdict())
    return place


def best_known_pangram(snapshot: Snapshot, letters: str) -> str:
    """A pangram to recognise the letters by: the shortest, which tends to be the commonest."""
    sql = "SELECT word FROM words WHERE mask = :mask ORDER BY length, word LIMIT 1"
    return str(snapshot.value(sql, mask=snapshot.alphabet.mask(letters)))


def holding_query(alphabet: Alphabet, word: str, count: int) -> Query:
    """The best honeycombs that a playable word fits."""
    sql = f"""
SELECT {COLUMNS}
FROM honeycombs
WHERE letters IN (SELECT letters FROM letter_sets WHERE mask & :mask = :mask)
  AND instr(:word, center) > 0
ORDER BY score DESC, letters, center
LIMIT :count"""
    return Query(sql, {"mask": alphabet.mask(word), "word": word, "count": min(count, _LARGEST)})


def holding_count(snapshot: Snapshot, word: str) -> int:
    """In each letter set that it fits, any of a word's letters can be the center."""
    sql = "SELECT count(*) FROM letter_sets WHERE mask & :mask = :mask"
    return int(snapshot.value(sql, mask=snapshot.alphabet.mask(word))) * len(set(word))
