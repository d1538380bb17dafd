"""`top`, and the filters that `generate` shares with it."""

from typing import Any

import click

from beedb.api import held_still
from beedb.cli.base import command, database_path, options, show_sql_option
from beedb.cli.output import format_option, show, show_queries, show_rows, tell
from beedb.read.honeycombs import MEASURES, Filters, Totals, best_known_pangram, top_query

COUNT = click.IntRange(min=0)

filter_options = options(
    click.option("--center", metavar="LETTER", help="Only with this center."),
    click.option(
        "--with", "with_letters", metavar="LETTERS", multiple=True, help="Only with all of these letters."
    ),
    click.option(
        "--without", "without_letters", metavar="LETTERS", multiple=True, help="Only with none of these."
    ),
    *(
        click.option(f"--{end}-{measure}", type=int, metavar="N", help=f"At {limit} this many {noun}.")
        for measure, noun in (("words", "words"), ("score", "points"), ("pangrams", "pangrams"))
        for end, limit in (("min", "least"), ("max", "most"))
    ),
    click.option("--bingo", is_flag=True, help="Only where each letter starts an answer."),
    click.option("--perfect", is_flag=True, help="Only with a pangram of just seven letters."),
)


def filters_from(with_letters: tuple[str, ...], without_letters: tuple[str, ...], **others: Any) -> Filters:
    return Filters(with_letters="".join(with_letters), without_letters="".join(without_letters), **others)


@command
@click.argument("count", type=COUNT, default=10, metavar="[N]")
@filter_options
@click.option(
    "--by", type=click.Choice(list(MEASURES)), default="score", show_default=True, help="What to order by."
)
@click.option("--bottom", is_flag=True, help="List the lowest first.")
@format_option
@show_sql_option
def top(count: int, by: str, bottom: bool, output: str, show_sql: bool, **chosen: Any) -> None:
    """List the N best honeycombs, by default ten.

    \b
    Examples:
      beedb top 10
      beedb top 5 --with q --max-words 40 --by pangrams
    """
    filters = filters_from(**chosen)
    with held_still(database_path()) as (database, snapshot):
        if show_sql:
            show_queries(top_query(snapshot.alphabet, count, filters, by, bottom))
            return
        rows = database.top(count, filters, by=by, bottom=bottom)
        pangrams = [best_known_pangram(snapshot, row.letters) for row in rows if output == "table"]
    if output != "table":
        show_rows(output, Totals._fields, rows)
    elif rows:
        from beedb.render.puzzle import totals_table

        show(totals_table(rows, pangrams))
    if count and not rows:
        tell("No honeycomb passes these filters.")
