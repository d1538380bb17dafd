"""Questions about the stored totals and grades."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from beedb.errors import UsageError
from beedb.game.alphabet import Alphabet
from beedb.game.honeycomb import Honeycomb, how_to_lift_ban, with_article
from beedb.read.snapshot import Query, Snapshot, bindable, joined, native
from beedb.terms import Argument, arg

GRADED_HONEYCOMBS = "honeycombs JOIN honeycomb_grades USING (letters, center)"


class GradeFilters(NamedTuple):
    """The grades that a honeycomb must have. A `min_` or `max_` value itself passes."""

    min_ease: float | None = None
    max_ease: float | None = None
    min_pangram_zipf: float | None = None


def grade_conditions(grades: GradeFilters) -> dict[Argument, Query]:
    """A condition on `honeycomb_grades` for each filter in use, keyed by the argument that asks for it."""
    tests = {
        "min_ease": ("ease >=", 1),
        "max_ease": ("ease <=", 1),
        "min_pangram_zipf": ("pangram_zipf >=", 9),
    }
    found = {}
    for name, (test, most) in tests.items():
        bound = getattr(grades, name)
        if bound is not None:
            if not 0 <= bound <= most:
                raise UsageError(f"{arg(name, bound)} is out of range. Give a number from 0 to {most}.")
            found[arg(name, bound)] = Query(f"{test} :{name}", {name: native(bound)})
    _require_in_order("ease", grades.min_ease, grades.max_ease)
    return found


def _require_in_order(measure: str, least: float | None, most: float | None) -> None:
    if least is not None and most is not None and least > most:
        low, high = arg(f"min_{measure}", least), arg(f"max_{measure}", most)
        raise UsageError(f"{low} is above {high}. Change one of them.")


MEASURES = {"score": "score", "words": "word_count", "pangrams": "pangram_count"}
ORDER_COLUMNS = {**MEASURES, "ease": "ease"}


class Totals(NamedTuple):
    """A honeycomb and its totals: a row of the table `honeycombs`."""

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
    """The letters and totals that a honeycomb must have. A `min_` or `max_` value itself passes."""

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


def with_keywords(
    filters: Filters | None,
    grades: GradeFilters | None,
    keywords: Mapping[str, Any],
    others: Iterable[str] = (),
) -> tuple[Filters, GradeFilters]:
    """The filters, with each keyword in place of the field of its name. `others` are not for them."""
    known = (*Filters._fields, *GradeFilters._fields, *others)
    if unknown := [name for name in keywords if name not in known]:
        raise UsageError(f"There is no filter called {arg(unknown[0])}. Use {', '.join(known)}.")

    def among(fields: Iterable[str]) -> dict[str, Any]:
        return {name: keywords[name] for name in fields if name in keywords}

    return (
        (filters or Filters())._replace(**among(Filters._fields)),
        (grades or GradeFilters())._replace(**among(GradeFilters._fields)),
    )


def letters_in(text: str, alphabet: Alphabet) -> str:
    """The letters of a filter, which may have commas or spaces between them."""
    return alphabet.parse_letters("".join(text.replace(",", " ").split()))


def conditions(filters: Filters, alphabet: Alphabet) -> dict[Argument, Query]:
    """A condition on `honeycombs` for each filter in use, keyed by the argument that asks for it."""
    found = {}
    if filters.center is not None:
        center = alphabet.parse_letters(filters.center)
        if len(center) != 1:
            raise UsageError(f"{arg('center')} is '{filters.center}', which is not one letter. Give one.")
        found[arg("center", center)] = Query("center = :center", {"center": center})
    for option, text, test in (
        ("with", filters.with_letters, ">"),
        ("without", filters.without_letters, "="),
    ):
        if letters := letters_in(text or "", alphabet):
            each = {f"{option}{n}": c for n, c in enumerate(alphabet.in_order(letters))}
            sql = " AND ".join(f"instr(letters, :{name}) {test} 0" for name in each)
            found[arg(f"{option}_letters", letters)] = Query(sql, each)
    for measure, column in MEASURES.items():
        least, most = getattr(filters, f"min_{measure}"), getattr(filters, f"max_{measure}")
        _require_in_order(measure, least, most)
        for end, bound, test in (("min", least, ">="), ("max", most, "<=")):
            if bound is not None:
                name = f"{end}_{measure}"
                found[arg(name, bound)] = Query(f"{column} {test} :{name}", {name: bindable(bound)})
    if filters.bingo:
        found[arg("bingo", True)] = Query("is_bingo", {})
    if filters.perfect:
        found[arg("perfect", True)] = Query("perfect_count > 0", {})
    return found


_HOLDING = """ JOIN (
  SELECT letters, center, count(*) AS held
  FROM words AS w CROSS JOIN letter_sets AS s CROSS JOIN honeycombs USING (letters)
  WHERE word IN (:{words}) AND s.mask & w.mask = w.mask AND instr(word, center)
  GROUP BY letters, center
) USING (letters, center)"""


def top(
    snapshot: Snapshot,
    count: int | None,
    filters: Filters,
    grades: GradeFilters,
    by: str,
    bottom: bool,
    best_center: bool,
    holding: Sequence[str] = (),
    skip: int = 0,
) -> list[Totals]:
    """With `holding`, only the honeycombs that have some of those answers, and those with most first."""
    if by not in ORDER_COLUMNS:
        raise UsageError(f"Honeycombs cannot be ordered by '{by}'. Choose from {', '.join(ORDER_COLUMNS)}.")
    if count is not None and count < 0:
        raise UsageError(f"{count} is not a number of honeycombs. Give 0 or more.")
    graded = grade_conditions(grades)
    where = joined((conditions(filters, snapshot.alphabet) | graded).values(), "\n  AND ")
    measures = dict.fromkeys((ORDER_COLUMNS[by], "score"))
    source = "honeycombs"
    if graded or by == "ease":
        snapshot.require_grades()
        source = GRADED_HONEYCOMBS
    words = {f"word{n}": word for n, word in enumerate(holding)}
    first = ""
    if words:
        source += _HOLDING.format(words=", :".join(words))
        first = "held DESC, "
    if where.sql:
        source += f"\nWHERE {where.sql}"
    if best_center:
        best = first + ", ".join(f"{measure} DESC" for measure in measures)
        place = f"row_number() OVER (PARTITION BY letters ORDER BY {best}, center) AS place"
        source = f"(\nSELECT *, {place}\nFROM {source}\n)\nWHERE place = 1"
    direction = "ASC" if bottom else "DESC"
    order = first + ", ".join(f"{measure} {direction}" for measure in measures)
    sql = f"SELECT {COLUMNS}\nFROM {source}\nORDER BY {order}, letters, center\nLIMIT :count"
    if skip:
        sql += " OFFSET :skip"
    limit = -1 if count is None else bindable(count)
    rows = Query(sql, {**where.parameters, **words, "count": limit, "skip": bindable(skip)}).rows(snapshot)
    snapshot.require_totals()  # only now, as the statement is worth showing even while its table is not ready
    return as_totals(rows)


def banned_letter_warning(snapshot: Snapshot, filters: Filters) -> str | None:
    """The reason that no honeycomb can pass, if the filters ask for a banned letter."""
    wanted = snapshot.alphabet.normalise((filters.center or "") + (filters.with_letters or ""))
    if banned := [letter for letter in wanted if letter in snapshot.banned]:
        return f"No honeycomb has {with_article(banned[0])}, because the rules ban it. {how_to_lift_ban()}."
    return None


def honeycomb_count(snapshot: Snapshot) -> int:
    return int(snapshot.value("SELECT count(*) FROM honeycombs"))


def position(snapshot: Snapshot, honeycomb: Honeycomb) -> int | None:
    """The honeycomb's place in `top`, or None if it is not a valid one."""
    sql = """
        SELECT (SELECT count(*) FROM honeycombs
                WHERE score >= h.score AND (score > h.score OR (letters, center) <= (h.letters, h.center)))
        FROM honeycombs AS h
        WHERE letters = :letters AND center = :center"""
    place: int | None = snapshot.value(sql, **honeycomb._asdict())
    return place
