"""`generate`."""

import datetime

import click

import beedb
from beedb.cli.base import a_date, command, database, series_option
from beedb.cli.output import format_option, show, show_records, show_rows, tell
from beedb.cli.top import filter_options
from beedb.errors import UsageError
from beedb.game.hints import hints_for
from beedb.phrases import counted
from beedb.render.generate import pick_lines


def _a_cap(value: str) -> tuple[str, float]:
    ending, _, share = value.lstrip("-").partition("=")
    try:
        if ending and 0 <= float(share) <= 1:
            return ending, float(share)
    except ValueError:
        pass
    raise click.BadParameter(f"'{value}' is not an ending and a share from 0 to 1, such as ing=0.3.")


@command
@filter_options
@click.option("--pangram", metavar="WORD", help="Build on this word.")
@click.option(
    "--max-ending", "caps", type=_a_cap, multiple=True, metavar="END=SHARE", help="Cap an ending's share."
)
@click.option("--seed", metavar="TEXT", help="Make the choice repeatable, on any machine.")
@click.option("--days", type=click.IntRange(min=1), metavar="N", help="Store a calendar of this many days.")
@click.option(
    "--start", type=a_date, metavar="DATE", help="Its first day.  [default: after the last, else today]"
)
@series_option("The series to store the days in, and whose letters not to repeat.", None)
@format_option
def generate(
    filters: beedb.Filters,
    pangram: str | None,
    caps: tuple[tuple[str, float], ...],
    seed: str | None,
    days: int | None,
    start: datetime.date | None,
    series: str | None,
    output: str,
) -> None:
    """Pick a good puzzle, or store a calendar of them.

    Unless you set other bounds, a puzzle has 24 to 64 words, 90 to 321 points and 1 to 3
    pangrams, as most published ones do. Without --days, nothing is written.

    \b
    Examples:
      beedb generate --max-ending ing=0.3
      beedb generate --days 365 --start 2027-01-01 --series site
    """
    # Of two caps on one ending, the lower holds.
    wishes = beedb.Wishes(filters, pangram, dict(sorted(caps, key=lambda cap: -cap[1])))
    if days is None:
        if start:
            raise UsageError("--start is for a calendar. Say how many --days too.")
        picked = database().pick(wishes, seed=seed, series=series)
        if output == "table":
            show(pick_lines(picked))
        else:
            show_rows(output, beedb.Totals._fields, [hints_for(picked)[: len(beedb.Totals._fields)]])
        return
    if series is None:
        raise UsageError(
            "A calendar needs a name, to keep it apart from published puzzles. Give --series NAME."
        )
    puzzles = database(writable=True).series(series).generate(days, wishes, start=start, seed=seed)
    tell(f"Stored {counted(days, 'day')} in series '{series}', from {puzzles[0].date} to {puzzles[-1].date}.")
    show_records(output, beedb.Day, (beedb.Day.of(series, puzzle) for puzzle in puzzles))
