"""`top`, and the filters that `generate` shares with it."""

import click

import beedb
from beedb.api.top import ORDERS
from beedb.cli.base import bundled, command, database, show_sql_option
from beedb.cli.output import format_option, show, show_rows, show_statements, tell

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
    click.option("--perfect", is_flag=True, help="Only with a pangram of just seven letters."),
)


@command
@click.argument("count", type=COUNT, default=10, metavar="[N]")
@filter_options
@click.option("--by", type=click.Choice(ORDERS), default="score", show_default=True, help="What to order by.")
@click.option("--bottom", is_flag=True, help="List the lowest first.")
@click.option("--best-center", is_flag=True, help="Keep only the best center of each letter set.")
@format_option
@show_sql_option
def top(
    count: int, filters: beedb.Filters, by: str, bottom: bool, best_center: bool, output: str, show_sql: bool
) -> None:
    """List the N best honeycombs, by default ten.

    \b
    Examples:
      beedb top 10
      beedb top 5 --with q --max-words 40 --by pangrams
    """
    db = database()
    if output == "table" and not show_sql:
        from beedb.render.top import profiles_table

        profiles = db.profiles(count, filters, by=by, bottom=bottom, best_center=best_center)
        show(profiles_table(profiles) if profiles else [])
        is_empty = not profiles
    elif show_sql:
        with db.trace() as statements:
            db.top(count, filters, by=by, bottom=bottom, best_center=best_center)
        show_statements(statements)
        return
    else:
        rows = db.top(count, filters, by=by, bottom=bottom, best_center=best_center)
        show_rows(output, beedb.Totals._fields, rows)
        is_empty = not rows
    if count and is_empty:
        tell("No honeycomb passes these filters.")
