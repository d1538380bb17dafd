"""`generate`."""

from collections.abc import Iterator
from typing import Any

import click

import beedb
from beedb.cli.base import PATH, a_date, command, database, series_option, whole_number
from beedb.cli.build import FILE_OPTIONS, file_options, take_file_options
from beedb.cli.output import format_option, show, show_records, show_rows, tell
from beedb.cli.plan import fresh_option, generating_options, only_given, tell_plan_changes
from beedb.cli.summaries import featured_lines
from beedb.cli.top import GRADE_FILTERS, LETTER_FILTERS, SIZE_FILTERS
from beedb.errors import UsageError
from beedb.game.hints import hints_for
from beedb.game.puzzle import Puzzle
from beedb.phrases import counted
from beedb.render.puzzle import drawing
from beedb.terms import call


@command(
    headings={
        "Days to store": "--series --days --to --start --weekdays --skip --fresh",
        "Everyday options": "--difficulty --ramp --family --seed",
        "Words to use": "--pangram --featuring --max-ending --keep-sensitive",
        "Letters": f"--avoid --repeat-after {LETTER_FILTERS}",
        "Size": SIZE_FILTERS,
        "Finer control of difficulty": GRADE_FILTERS,
        "How to read the file of --featuring": FILE_OPTIONS,
    }
)
@click.option("--days", type=whole_number(1), metavar="N", help="Store a puzzle for each of N days.")
@click.option(
    "--to", "last", type=a_date, metavar="DATE", help="Store a puzzle for each empty day, up to this one."
)
@series_option("The name to store the days under. You can leave this out if the database has one series.")
@click.option(
    "--start",
    type=a_date,
    metavar="DATE",
    help="The first of the days.  [default: today, but --days goes on from the end of the series]",
)
@fresh_option
@click.option(
    "--pangram",
    "pangrams",
    metavar="WORD",
    multiple=True,
    help="Make the puzzle from the letters of this word. With --days, repeat it for other days.",
)
@click.option(
    "--featuring",
    type=PATH,
    metavar="FILE",
    help="A file of words, such as this week's spellings. Each puzzle has as many as can be fitted.",
)
@generating_options
@file_options
@format_option
def generate(series: str | None, featuring: str | None, output: str, **values: Any) -> None:
    """Pick a good puzzle, or store one for each of many days.

    Unless you set other limits, a puzzle has 24 to 64 words, 90 to 321 points and 1 to 3
    pangrams, as most published ones do. Under the junior rules it has 10 to 35 words. A pangram is
    a word that uses all the letters. With a built-in list, or after 'beedb grade', each puzzle has
    one that people know.

    No answer is offensive, and sensitive words are bonus words, which score nothing.

    Nothing is stored unless you use --days or --to. The series then remembers the options as its
    plan, so you need not give them again. The start, the center, pangrams and featured words are
    for one run. A series uses no letters twice, unless you allow it.

    \b
    Examples:
      beedb generate --family --difficulty easy
      beedb generate --days 365 --start 2027-01-01 --series site --ramp --avoid er
      beedb generate --to 2027-03-26 --series class --weekdays mon-fri --skip 2027-02-15
      beedb generate --days 3 --series class --featuring spelling.txt
    """
    how_to_read = take_file_options(values)
    wishes = only_given(values)
    if featuring is not None:
        wishes["featuring"] = beedb.read_words(featuring, beedb.ReadOptions(**how_to_read))
    is_storing = "days" in wishes or "last" in wishes
    db = database(writable=is_storing)
    if is_storing:
        puzzles = _store(db.series(series), wishes, output)
    else:
        puzzles = [_pick(db, series, wishes, output)]
    show(featured_lines(puzzles, wishes.get("featuring", ())), err=True)
    if not db.is_graded:
        tell(f"Tip: run {call('grade')}, and every new puzzle will have a pangram that people know.")


def _store(series: beedb.Series, wishes: dict[str, Any], output: str) -> list[Puzzle]:
    before = series.plan
    puzzles = series.generate(**wishes)
    name = series.name
    tell_plan_changes(name, before, series.plan)
    if puzzles:
        days = counted(len(puzzles), "day")
        tell(f"Stored {days} in series '{name}', from {puzzles[0].date} to {puzzles[-1].date}.")
    else:
        tell(f"Series '{name}' has no empty day to fill up to {wishes['last']}.")
    if puzzles or output != "table":
        show_records(output, beedb.Day, (beedb.Day.of(name, puzzle) for puzzle in puzzles))
    return puzzles


def _pick(db: beedb.Database, series: str | None, wishes: dict[str, Any], output: str) -> Puzzle:
    for name in ("start", "weekdays", "skip", "fresh"):
        if name in wishes:
            remedy = "Use --days or --to as well."
            if name != "start":
                remedy += f" To change only the plan, use {call('series.change_plan')}."
            raise UsageError(f"--{name} is for storing days. {remedy}")
    puzzle = db.pick(series=series, **wishes)
    if series is not None:
        tell("Nothing is stored without --days. Use --days 1 to store a puzzle in the series.")
    if output == "table":
        show(_pick_lines(puzzle))
        letters, keep = str(puzzle.honeycomb).split(), puzzle.keeps_sensitive or None
        tell(f"To print it, run {call('sheet', *letters, keep_sensitive=keep)}.")
    else:
        hints = hints_for(puzzle)
        show_rows(output, beedb.Totals._fields, [[getattr(hints, name) for name in beedb.Totals._fields]])
    return puzzle


def _pick_lines(puzzle: Puzzle) -> Iterator[str]:
    honeycomb = puzzle.honeycomb
    yield from drawing(honeycomb.center, honeycomb.outer, puzzle.alphabet)
    bingo = ", bingo" if hints_for(puzzle).is_bingo else ""
    yield from ("", f"{honeycomb}: {puzzle.summary}{bingo}")
