"""`archive review`, `archive words` and `archive approve`: what an editor reads before it goes out."""

import datetime
from collections.abc import Iterator, Sequence

import click

import beedb
from beedb.cli.base import a_date, command, database, date_range, series_option
from beedb.cli.output import format_option, screen_size, show, show_rows, tell, warn
from beedb.cli.selection import Date, define_option
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import none_defined
from beedb.phrases import counted
from beedb.render.puzzle import defined_lines
from beedb.render.rows import table_lines
from beedb.render.style import escaped, gold
from beedb.terms import call

_COLUMNS = ("word", "first_date", "days", "zipf", "definition", "action")
_from_today = click.option(
    "--from", "first", type=a_date, metavar="DATE", help="Start at this day.  [default: today]"
)


@command()
@series_option()
@date_range
@define_option("Say what the rarest answers mean.")
@format_option
def review(series: str | None, first: Date, last: Date, define: bool, output: str) -> None:
    """Show what to check before each day is published.

    This lists each day's pangrams, how easy it is (from 0 to 1), and its rarest answers. The
    column 'flagged' has any answers that are offensive or sensitive.

    \b
    Example:
      beedb archive review --series site --from today --define
    """
    db = database()
    days = db.series(series).review(first, last)
    if output == "table":
        show(_review_table(days, define))
    else:
        columns = [name for name in beedb.Review.__dataclass_fields__ if define or name != "definitions"]
        show_rows(output, columns, ([getattr(day, name) for name in columns] for day in days))
    if define and db.is_graded and not any(day.definitions for day in days):
        warn(none_defined("the rarest answers"))
    if not db.is_graded:
        remedy = "grade" if db.has_words else "build"
        tell(f"Tip: run {call(remedy)}, and this will show each day's ease and rarest answers.")


def _review_table(days: Sequence[beedb.Review], define: bool) -> Iterator[str]:
    def cells(day: beedb.Review) -> tuple[object, ...]:
        ease = "" if day.ease is None else f"{day.ease:.2f}"
        marked = ""
        if day.flagged:
            marked = gold(escaped(" ".join(day.flagged)))
        letters = str(Honeycomb(day.letters, day.center))
        return day.date, letters, day.word_count, ease, day.pangrams, day.rarest, marked

    columns = ("date", "letters", "words", "ease", "pangrams", "rarest", "flagged")
    header, *lines = table_lines(columns, map(cells, days))
    yield header
    for day, line in zip(days, lines, strict=True):
        yield line
        if define and day.definitions:
            entries = [(escaped(word), text) for word, text in day.definitions.items()]
            yield from (*defined_lines(entries, screen_size().columns, indent="  "), "")


@command()
@series_option()
@_from_today
@click.option("--to", "last", type=a_date, metavar="DATE", help="Stop after this day.")
@format_option
def words(series: str | None, first: Date, last: Date, output: str) -> None:
    """List the coming answers that you have not approved.

    The rarest come first. Each has the first day that it is on, how many days it is on, and how
    common it is, as a zipf: 2 is 'hurtled', and 3.7 is 'dolphin'.

    To work in a spreadsheet, save the list as CSV. Write remove, bonus, bar or define in the column
    'action' of the words to change, and give the file to 'beedb words apply'. Then run
    'beedb archive approve'.

    \b
    Examples:
      beedb archive words --to 2027-01-31
      beedb archive words --to 2027-01-31 --format csv > january.csv
    """
    found = database().series(series).words(first, last)
    if output != "table":
        rows = ((new.word, new.first_date, new.days, new.zipf, new.definition, "") for new in found)
        show_rows(output, _COLUMNS, rows)
    elif found:
        shown = ((new.spelled, new.first_date, new.days, _zipf(new), new.definition) for new in found)
        show(table_lines(_COLUMNS[:-1], shown))
    tell(f"{counted(len(found), 'word awaits', 'words await')} approval.")


def _zipf(new: beedb.NewWord) -> str:
    return "" if new.zipf is None else f"{new.zipf:.2f}"


@command()
@series_option()
@_from_today
@click.option(
    "--to", "last", type=a_date, metavar="DATE", required=True, help="The last day whose words you have read."
)
def approve(series: str | None, first: Date, last: datetime.date) -> None:
    """Mark the answers of the coming days as read.

    'beedb archive words' then leaves them out, on any day that they come again.

    \b
    Example:
      beedb archive approve --to 2027-01-31
    """
    days = database(writable=True).series(series)
    approved = days.approve(first=first, last=last)
    tell(f"Approved {counted(len(approved), 'word')} of series '{days}', up to {last}.")
