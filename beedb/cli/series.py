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
from beedb.cli.output import format_option, show, show_records, tell
from beedb.cli.plan import plan, tell_plan_changes
from beedb.cli.review import approve, review, words
from beedb.cli.selection import Date, replace_option
from beedb.cli.summaries import featured_lines, span_line
from beedb.errors import BeedbError
from beedb.game.puzzle import DEFAULT_SERIES
from beedb.phrases import counted, listed
from beedb.render.style import escaped
from beedb.terms import call

_force_option = click.option("--force", is_flag=True, help="Allow a change to today or an earlier day.")


@click.group(cls=Group)
def archive() -> None:
    """Work with stored puzzles: yours, or published ones.

    A series is a set of puzzles under one name, with one for each date. A stored puzzle keeps its
    answers, even if the word list changes later.

    \b
    Example:
      beedb archive import puzzles.jsonl
    """


for _command in (approve, compare, learn, plan, review, words):
    archive.add_command(_command)


@archive.command("import")
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
@series_option("The name of the series.", DEFAULT_SERIES)
@replace_option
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
@series_option("Only this series.")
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
    show((span_line(name, span, found.gaps[name]) for name, span in found.spans.items()), err=True)
    if not found.spans:
        tell(f"There are no puzzles yet. {how_to_add_puzzles()}")


@archive.command("set")
@click.argument("date", type=a_date)
@click.argument("letters", nargs=-1, required=True, metavar="HONEYCOMB")
@series_option()
@click.option("--replace", is_flag=True, help="Overwrite the day's puzzle.")
@click.option(
    "--force",
    is_flag=True,
    help="Allow letters that the series has used already, or whose pangrams are all barred.",
)
@keep_sensitive_option("as for the day that it replaces, or as in the plan")
def set_by_hand(date: datetime.date, letters: tuple[str, ...], series: str | None, **chosen: Any) -> None:
    """Give a day the honeycomb of your choice.

    \b
    Example:
      beedb archive set 2027-02-14 l aeintv --series site --replace
    """
    days = database(writable=True).series(series)
    _tell_days(days, [days.set(date, " ".join(letters), **chosen)])


@archive.command()
@click.argument("dates", nargs=-1, required=True, type=a_date, metavar="DATE...")
@series_option()
@click.option(
    "--featuring",
    type=PATH,
    metavar="FILE",
    help="A file of words, such as that week's spellings, to fit in.",
)
@click.option(
    "--pangram", "pangrams", metavar="WORD", multiple=True, help="Make a day from the letters of this word."
)
@_force_option
def reroll(
    dates: tuple[datetime.date, ...], series: str | None, featuring: str | None, **chosen: Any
) -> None:
    """Give days other puzzles, under the series' plan.

    The letters that they had are never chosen for the series again.

    \b
    Example:
      beedb archive reroll 2027-01-05 2027-01-09
    """
    days = database(writable=True).series(series)
    wanted = None if featuring is None else beedb.read_words(featuring)
    puzzles = days.reroll(dates, featuring=wanted, **chosen)
    _tell_days(days, puzzles)
    show(featured_lines(puzzles, wanted or ()), err=True)


@archive.command()
@click.argument("dates", nargs=2, type=a_date, metavar="DATE DATE")
@series_option()
@_force_option
def swap(dates: tuple[datetime.date, datetime.date], series: str | None, force: bool) -> None:
    """Exchange the puzzles of two days.

    \b
    Example:
      beedb archive swap 2027-01-05 2027-01-09
    """
    days = database(writable=True).series(series)
    _tell_days(days, days.swap(*dates, force=force))


def _tell_days(days: beedb.Series, puzzles: Sequence[beedb.Puzzle]) -> None:
    name = days.name
    for puzzle in puzzles:
        tell(f"Series '{name}' has '{puzzle.honeycomb}' on {puzzle.date}: {puzzle.summary}.")


@archive.command()
@click.argument("dates", nargs=-1, type=a_date, metavar="[DATE]...")
@series_option()
@date_range
def remove(dates: tuple[datetime.date, ...], series: str | None, first: Date, last: Date) -> None:
    """Remove days from a series.

    Give their dates, or a range. Their letters are never chosen for the series again.

    \b
    Examples:
      beedb archive remove 2027-12-25
      beedb archive remove --from 2027-07-20 --to 2027-08-31 --series class
    """
    days = database(writable=True).series(series)
    name = days.name  # its last day may be about to go
    for puzzle in days.remove(dates or None, first=first, last=last):
        tell(f"Removed '{puzzle.honeycomb}' of {puzzle.date} from series '{name}'.")


@archive.command()
@click.argument("dates", nargs=-1, type=a_date, metavar="[DATE]...")
@series_option()
@keep_sensitive_option("as each day has it")
@dry_run_option
def refresh(
    dates: tuple[datetime.date, ...], series: str | None, keep_sensitive: bool | None, dry_run: bool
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
    before = days.plan
    done = days.refresh(dates, keep_sensitive=keep_sensitive, dry_run=dry_run)
    tell_plan_changes(days.name, before, days.plan)
    show(refreshed_lines(done.changed), err=True)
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
        again = call("series.reroll", "DATE", series=days.name)
        raise BeedbError(f"{' '.join(left)} Run {again} to give one a new puzzle.")


def refreshed_lines(changed: Sequence[tuple[beedb.Puzzle, beedb.Puzzle]]) -> Iterator[str]:
    for old, new in changed:
        gained = set(new.words) - set(old.words)
        lost = set(old.words) - set(new.words)
        moves = [f"+{word}" for word in sorted(gained)] + [f"-{word}" for word in sorted(lost)]
        yield escaped(
            f"{old.date}  {old.honeycomb}  {old.score} to {new.score} points  {listed(moves)}".rstrip()
        )
