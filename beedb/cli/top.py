"""`top`, and the filters that `generate` shares with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import click

import beedb
from beedb.api.database import ORDERS
from beedb.cli.base import command, database, options, show_sql_option, whole_number
from beedb.cli.output import format_option, show, show_rows, show_statements, tell
from beedb.errors import DatabaseError
from beedb.render.rows import table_lines
from beedb.render.style import Styled, escaped, gold

_COLUMNS = ("letters", "center", "score", "words", "pangrams", "perfect", "bingo")


def _joined(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> str:
    return "".join(values)


def _letters_option(name: str, text: str) -> Any:
    return click.option(
        f"--{name}", f"{name}_letters", metavar="LETTERS", multiple=True, callback=_joined, help=text
    )


filter_options = options(
    click.option("--center", metavar="LETTER", help="Only with this center letter."),
    _letters_option("with", "Only with all of these letters."),
    _letters_option("without", "Only with none of these letters."),
    *(
        click.option(f"--{end}-{measure}", type=int, metavar="N", help=f"At {limit} this many {noun}.")
        for measure, noun in (("words", "words"), ("score", "points"), ("pangrams", "pangrams"))
        for end, limit in (("min", "least"), ("max", "most"))
    ),
    click.option("--bingo", is_flag=True, help="Only where each letter starts an answer."),
    click.option("--perfect", is_flag=True, help="Only with a pangram that repeats no letter."),
    click.option(
        "--min-ease",
        type=float,
        metavar="0..1",
        help="At least this easy. Ease is the share of the points that a keen player finds, such as 0.75.",
    ),
    click.option("--max-ease", type=float, metavar="0..1", help="At most this easy."),
    click.option(
        "--min-pangram-zipf",
        type=float,
        metavar="ZIPF",
        help="Only with a pangram that is at least this common: 2 is 'hurtled', and 3.7 is 'dolphin'.",
    ),
)
LETTER_FILTERS = "--center --with --without --bingo --perfect"
SIZE_FILTERS = "--min-words --max-words --min-score --max-score --min-pangrams --max-pangrams"
GRADE_FILTERS = "--min-ease --max-ease --min-pangram-zipf"


@command(
    headings={
        "What to list": "--by --bottom --best-center --grades",
        "Filter by letters": LETTER_FILTERS,
        "Filter by size": SIZE_FILTERS,
        "Filter by difficulty, with the built-in list or after 'beedb grade'": GRADE_FILTERS,
    }
)
@click.argument("count", type=whole_number(0), default=10, metavar="[N]")
@filter_options
@click.option("--by", type=click.Choice(ORDERS), default="score", show_default=True, help="What to order by.")
@click.option("--bottom", is_flag=True, help="List the lowest first.")
@click.option("--best-center", is_flag=True, help="List each set of letters once, with its best center.")
@click.option(
    "--grades", "with_grades", is_flag=True, help="Also show how easy each is, and how common its pangram."
)
@format_option
@show_sql_option
def top(count: int, with_grades: bool, output: str, show_sql: bool, **search: Any) -> None:
    """List the N highest-scoring honeycombs, by default ten.

    \b
    Examples:
      beedb top 10
      beedb top 5 --with q --max-words 40 --by pangrams
    """
    db = database()
    if with_grades and search["min_ease"] is None:
        search["min_ease"] = 0  # every honeycomb passes this, and a file with no grades is refused
    if show_sql:
        with db.trace() as statements:
            try:
                db.top(count, **search)
            except DatabaseError:
                if not statements:
                    raise
        show_statements(statements)
        return
    if output == "table":
        found: Sequence[Any] = db.profiles(count, **search)
        if found:
            show(_profiles_table(found, with_grades))
    elif with_grades:
        found = [(*p.totals, p.ease, p.pangram_zipf) for p in db.profiles(count, **search)]
        show_rows(output, (*beedb.Totals._fields, "ease", "pangram_zipf"), found)
    else:
        found = db.top(count, **search)
        show_rows(output, beedb.Totals._fields, found)
    if count and not found:
        tell("No honeycomb passes these filters.")


def _cells(row: beedb.Totals) -> tuple[object, ...]:
    letters = Styled(escaped(row.letters).replace(row.center, gold(row.center)))
    bingo = "yes" if row.is_bingo else ""
    return letters, row.center, row.score, row.word_count, row.pangram_count, row.perfect_count, bingo


def totals_table(rows: Sequence[beedb.Totals]) -> Iterator[str]:
    return table_lines(_COLUMNS, map(_cells, rows))


def _profiles_table(profiles: Sequence[beedb.Profile], with_grades: bool) -> Iterator[str]:
    if not with_grades:
        return table_lines((*_COLUMNS, "such as"), ((*_cells(p.totals), p.pangram) for p in profiles))
    rows = ((*_cells(p.totals), f"{p.ease:.2f}", f"{p.pangram_zipf:.2f}", p.pangram) for p in profiles)
    return table_lines((*_COLUMNS, "ease", "zipf", "such as"), rows)
