"""`generate`."""

import datetime
import secrets
from typing import Any

import click

from beedb.cli.base import a_date, command, database_path, series_option
from beedb.cli.output import format_option, show, show_rows, tell
from beedb.cli.top import filter_options, filters_from
from beedb.errors import UsageError
from beedb.phrases import counted
from beedb.read.candidates import Wishes, qualifying
from beedb.read.connection import reading
from beedb.read.honeycombs import Totals
from beedb.read.puzzles import Day, calendar_of
from beedb.render.puzzle import drawing, totals_line
from beedb.schedule import shuffled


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
    pangram: str | None,
    caps: tuple[tuple[str, float], ...],
    seed: str | None,
    days: int | None,
    start: datetime.date | None,
    series: str | None,
    output: str,
    **chosen: Any,
) -> None:
    """Pick a good puzzle, or store a calendar of them.

    Unless you set other bounds, a puzzle has 24 to 64 words, 90 to 321 points and 1 to 3
    pangrams, as most published ones do. Without --days, nothing is written.

    \b
    Examples:
      beedb generate --max-ending ing=0.3
      beedb generate --days 365 --start 2027-01-01 --series site
    """
    wishes = Wishes(filters_from(**chosen), pangram, caps)
    seed = secrets.token_hex() if seed is None else seed
    if days is None:
        if start:
            raise UsageError("--start is for a calendar. Say how many --days too.")
        _one(wishes, seed, series, output)
        return
    if series is None:
        raise UsageError(
            "A calendar needs a name, to keep it apart from published puzzles. Give --series NAME."
        )

    from beedb.write.calendar import generate_days
    from beedb.write.transaction import writing

    with writing(database_path()) as transaction:
        puzzles = generate_days(transaction, series, start, days, wishes, seed)
    tell(f"Stored {counted(days, 'day')} in series '{series}', from {puzzles[0].date} to {puzzles[-1].date}.")
    show_rows(output, Day._fields, (Day.of(series, puzzle) for puzzle in puzzles))


def _one(wishes: Wishes, seed: str, series: str | None, output: str) -> None:
    with reading(database_path()) as snapshot:
        used = calendar_of(snapshot, series).values() if series else ()
        rows = {row.honeycomb: row for row in qualifying(snapshot, wishes, 1, used)}
    row = rows[shuffled(rows, seed)[0][0]]
    if output != "table":
        show_rows(output, Totals._fields, [row])
        return
    show(drawing(row.center, row.honeycomb.outer, snapshot.alphabet))
    show(
        [
            "",
            f"{row.honeycomb}: "
            f"{totals_line(row.word_count, row.score, row.pangram_count)}{', bingo' * row.is_bingo}",
        ]
    )
