"""`top`, and the filters that `generate` shares with it."""

from collections.abc import Iterator, Sequence
from functools import partial

import click

import beedb
from beedb.api.top import ORDERS
from beedb.cli.base import bundled, command, database, show_sql_option
from beedb.cli.output import format_option, show, show_rows, show_statements, tell
from beedb.errors import DatabaseError
from beedb.render.rows import table_lines
from beedb.render.style import Styled, escaped, gold

COUNT = click.IntRange(min=0)


def _joined(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> str:
    return "".join(values)


filter_options = bundled(
    "filters",
    beedb.Filters,
    click.option("--center", metavar="LETTER", help="Only with this center."),
    click.option(
        "--with",
        "with_letters",
        metavar="LETTERS",
        multiple=True,
        callback=_joined,
        help="Only with all of these letters.",
    ),
    click.option(
        "--without",
        "without_letters",
        metavar="LETTERS",
        multiple=True,
        callback=_joined,
        help="Only with none of these.",
    ),
    *(
        click.option(f"--{end}-{measure}", type=int, metavar="N", help=f"At {limit} this many {noun}.")
        for measure, noun in (("words", "words"), ("score", "points"), ("pangrams", "pangrams"))
        for end, limit in (("min", "least"), ("max", "most"))
    ),
    click.option("--bingo", is_flag=True, help="Only where each letter starts an answer."),
    click.option("--perfect", is_flag=True, help="Only with a pangram that repeats no letter."),
)

grade_options = bundled(
    "grades",
    beedb.GradeFilters,
    click.option("--min-ease", type=float, metavar="0..1", help="At least this easy."),
    click.option("--max-ease", type=float, metavar="0..1", help="At most this easy."),
    click.option(
        "--min-pangram-zipf", type=float, metavar="ZIPF", help="With a pangram at least this common."
    ),
)


@command
@click.argument("count", type=COUNT, default=10, metavar="[N]")
@filter_options
@grade_options
@click.option("--by", type=click.Choice(ORDERS), default="score", show_default=True, help="What to order by.")
@click.option("--bottom", is_flag=True, help="List the lowest first.")
@click.option("--best-center", is_flag=True, help="Keep only the best center of each letter set.")
@click.option("--grades", "with_grades", is_flag=True, help="Add the columns ease and pangram_zipf.")
@format_option
@show_sql_option
def top(
    count: int,
    filters: beedb.Filters,
    grades: beedb.GradeFilters,
    with_grades: bool,
    by: str,
    bottom: bool,
    best_center: bool,
    output: str,
    show_sql: bool,
) -> None:
    """List the N best honeycombs, by default ten.

    \b
    Examples:
      beedb top 10
      beedb top 5 --with q --max-words 40 --by pangrams
    """
    db = database()
    if with_grades and grades.min_ease is None:
        grades = grades._replace(min_ease=0)  # which every honeycomb passes, and no ungraded file
    ask = partial(db.top, count, filters, by=by, bottom=bottom, best_center=best_center, grades=grades)
    if show_sql:
        with db.trace() as statements:
            try:
                ask()
            except DatabaseError:
                if not statements:
                    raise
        show_statements(statements)
        return
    if not (with_grades or output == "table"):
        rows = ask()
        show_rows(output, beedb.Totals._fields, rows)
        is_empty = not rows
    else:
        profiles = db.profiles(*ask.args, **ask.keywords)
        if output == "table":
            show(profiles_table(profiles, with_grades) if profiles else [])
        else:
            columns = (*beedb.Totals._fields, "ease", "pangram_zipf")
            show_rows(output, columns, ((*p.totals, p.ease, p.pangram_zipf) for p in profiles))
        is_empty = not profiles
    if count and is_empty:
        tell("No honeycomb passes these filters.")


_COLUMNS = ("letters", "center", "score", "words", "pangrams", "perfect", "bingo")


def _cells(row: beedb.Totals) -> tuple[object, ...]:
    return Styled(escaped(row.letters).replace(row.center, gold(row.center))), *row[1:6], "yes" * row.is_bingo


def totals_table(rows: Sequence[beedb.Totals]) -> Iterator[str]:
    return table_lines(_COLUMNS, map(_cells, rows))


def profiles_table(profiles: Sequence[beedb.Profile], with_grades: bool) -> Iterator[str]:
    def grades(profile: beedb.Profile) -> tuple[str, ...]:
        return (f"{profile.ease:.2f}", f"{profile.pangram_zipf:.2f}") if with_grades else ()

    columns = (*_COLUMNS, *(("ease", "zipf") if with_grades else ()), "such as")
    return table_lines(columns, ((*_cells(p.totals), *grades(p), p.pangram) for p in profiles))
