"""`archive`: published puzzles, and the days of a calendar."""

import datetime
from collections.abc import Iterator, Sequence
from typing import Any

import click

import beedb
from beedb.api.series import DATE_ORDERS, how_to_add_puzzles
from beedb.cli.base import (
    PATH,
    Group,
    a_date,
    database,
    date_range,
    dry_run_option,
    encoding_option,
    keep_sensitive_option,
    series_option,
)
from beedb.cli.learn import compare, learn
from beedb.cli.output import format_option, screen_size, show, show_records, show_rows, span_line, tell, warn
from beedb.cli.selection import Date, define_option
from beedb.errors import BeedbError
from beedb.game.honeycomb import Honeycomb
from beedb.game.puzzle import DEFAULT_SERIES, none_defined
from beedb.phrases import counted, listed
from beedb.render.puzzle import defined_lines
from beedb.render.rows import table_lines
from beedb.render.style import escaped, gold
from beedb.terms import call

_series = series_option("The name of the series.")


@click.group(cls=Group)
def archive() -> None:
    """Work with stored puzzles: yours, or published ones.

    A series is a set of puzzles under one name, with one for each date. A stored puzzle keeps its
    answers, even if the word list changes later.

    \b
    Example:
      beedb archive import puzzles.jsonl
    """


archive.add_command(compare)
archive.add_command(learn)


@archive.command("import")
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
@_series
@click.option("--replace", is_flag=True, help="Overwrite a stored day that has a different puzzle.")
@click.option(
    "--rules",
    default="nyt",
    metavar="NAME|FILE",
    help="The rules to score the puzzles by, if the file does not say.  [default: nyt]",
)
@encoding_option
@click.option(
    "--date-order",
    type=click.Choice(list(DATE_ORDERS)),
    help="Whether a date such as 01/02/2027 has its day first (dmy) or its month (mdy).",
)
def import_files(paths: tuple[str, ...], series: str, **chosen: Any) -> None:
    """Store puzzles from the published game's JSON, or from CSV.

    PATH is a file or a folder of them. Each puzzle has printDate, centerLetter, outerLetters and
    answers, as the game serves them or as 'beedb export' writes them.

    \b
    Example:
      beedb archive import days/ --series nyt
    """
    done = database(writable=True, create=True).series(series).import_(paths, **chosen)
    new = counted(done.new, "new puzzle")
    tell(f"Series '{series}': {new}, {done.replaced:,} replaced, {done.unchanged:,} unchanged.")


@archive.command("list")
@series_option("Only this series.", None)
@date_range
@format_option
def list_days(series: str | None, first: Date, last: Date, output: str) -> None:
    """List the days, and say when each series runs out.

    \b
    Example:
      beedb archive list --series site --from today
    """
    found = database().calendar(series, first, last)
    show_records(output, beedb.Day, found.days)
    show((span_line(*item) for item in found.spans.items()), err=True)
    if not found.spans:
        tell(f"There are no puzzles yet. {how_to_add_puzzles()}")


@archive.command()
@_series
@date_range
@define_option("Say what the rarest answers mean.")
@format_option
def review(series: str, first: Date, last: Date, define: bool, output: str) -> None:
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


@archive.command("set")
@click.argument("date", type=a_date)
@click.argument("letters", nargs=-1, required=True, metavar="HONEYCOMB")
@series_option(f"The name of the series.  [default: {DEFAULT_SERIES}, if the database has it]", None)
@click.option("--replace", is_flag=True, help="Overwrite the day's puzzle.")
@click.option(
    "--force",
    is_flag=True,
    help="Allow letters that the series has used already, or whose pangrams are all barred.",
)
@keep_sensitive_option("as for the day that it replaces")
def set_by_hand(date: datetime.date, letters: tuple[str, ...], series: str | None, **chosen: Any) -> None:
    """Give a day the honeycomb of your choice.

    \b
    Example:
      beedb archive set 2027-02-14 l aeintv --series site --replace
    """
    days = database(writable=True).series(series)
    puzzle = days.set(date, " ".join(letters), **chosen)
    tell(f"Series '{days}' has '{puzzle.honeycomb}' on {date}: {puzzle.summary}.")


@archive.command()
@click.argument("dates", nargs=-1, required=True, type=a_date, metavar="DATE...")
@_series
def remove(dates: tuple[datetime.date, ...], series: str) -> None:
    """Remove days from a series.

    \b
    Example:
      beedb archive remove 2027-12-25 --series site
    """
    for puzzle in database(writable=True).series(series).remove(dates):
        tell(f"Removed '{puzzle.honeycomb}' of {puzzle.date} from series '{series}'.")


@archive.command()
@click.argument("dates", nargs=-1, type=a_date, metavar="[DATE]...")
@_series
@keep_sensitive_option("as each day has it")
@dry_run_option
def refresh(
    dates: tuple[datetime.date, ...], series: str, keep_sensitive: bool | None, dry_run: bool
) -> None:
    """Update the answers of future days from the word list.

    Today and past days change only if you give their dates. A day keeps its old answers if it
    would lose its last pangram, or if it has another language or other rules than the word list.
    It is reported, and the exit status is 1.

    \b
    Example:
      beedb archive refresh --series site
    """
    days = database(writable=True).series(series)
    done = days.refresh(dates, keep_sensitive=keep_sensitive, dry_run=dry_run)
    show(_refreshed_lines(done), err=True)
    verb = "Would change" if dry_run else "Changed"
    noun = "day" if dates else "future day"
    tell(f"{verb} {len(done.changed):,} of {counted(done.checked, noun)}.")
    left = []
    for reason, puzzles in (
        ("they have another language or other rules than the word list", done.unlike),
        ("they would have no pangram, or only barred ones", done.broken),
    ):
        if puzzles:
            kept = listed([str(puzzle.date) for puzzle in puzzles], 50)
            left.append(f"These days keep their old answers, because {reason}: {kept}.")
    if left:
        again = call("series.set", "DATE", "HONEYCOMB", series=series, replace=True)
        raise BeedbError(f"{' '.join(left)} Run {again} to give one a new puzzle.")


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


def _refreshed_lines(refreshed: beedb.Refreshed) -> Iterator[str]:
    for old, new in refreshed.changed:
        gained = set(new.words) - set(old.words)
        lost = set(old.words) - set(new.words)
        moves = [f"+{word}" for word in sorted(gained)] + [f"-{word}" for word in sorted(lost)]
        yield escaped(
            f"{old.date}  {old.honeycomb}  {old.score} to {new.score} points  {listed(moves)}".rstrip()
        )
