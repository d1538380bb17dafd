"""`generate`."""

import datetime
from collections.abc import Iterator, Sequence
from typing import Any

import click

import beedb
from beedb.cli.base import PATH, a_date, command, database, keep_sensitive_option, series_option, whole_number
from beedb.cli.build import FILE_OPTIONS, file_options, take_file_options
from beedb.cli.output import format_option, show, show_records, show_rows, tell
from beedb.cli.top import GRADE_FILTERS, LETTER_FILTERS, SIZE_FILTERS, filter_options
from beedb.errors import UsageError
from beedb.game.hints import hints_for
from beedb.game.puzzle import Puzzle
from beedb.generate.schedule import DIFFICULTIES
from beedb.phrases import counted, listed
from beedb.render.puzzle import drawing
from beedb.render.style import escaped
from beedb.terms import call


def _a_cap(value: str) -> tuple[str, float]:
    ending, _, share = value.lstrip("-").partition("=")
    try:
        if ending and 0 <= float(share) <= 1:
            return ending, float(share)
    except ValueError:
        pass
    raise click.BadParameter(f"'{value}' is not an ending and a share from 0 to 1. Write it as ing=0.3.")


@command(
    headings={
        "Everyday options": "--days --series --start --difficulty --ramp --family --seed",
        "Words to use": "--pangram --featuring --max-ending --keep-sensitive",
        "Letters": f"--avoid --repeat-after {LETTER_FILTERS}",
        "Size": SIZE_FILTERS,
        "Finer control of difficulty": GRADE_FILTERS,
        "How to read the file of --featuring": FILE_OPTIONS,
    }
)
@click.option("--days", type=whole_number(1), metavar="N", help="Store a puzzle for each of N days.")
@series_option(
    "The name to store the days under. A series uses no letters twice, but see --repeat-after.",
    None,
)
@click.option(
    "--start",
    type=a_date,
    metavar="DATE",
    help="The first of the days.  [default: the day after the series ends, or today for a new series]",
)
@click.option(
    "--difficulty",
    type=click.Choice(DIFFICULTIES),
    help="Choose among the easiest, middle or hardest third of the puzzles.",
)
@click.option("--ramp", is_flag=True, help="Make each week rise from easy on Monday to hard on Sunday.")
@click.option(
    "--family",
    is_flag=True,
    help="Choose only puzzles whose letters can make no offensive or sensitive word. "
    "The children's list does not need this.",
)
@click.option("--seed", metavar="TEXT", help="Any text. The same seed and database give the same puzzles.")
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
@click.option(
    "--max-ending",
    "caps",
    type=_a_cap,
    multiple=True,
    metavar="END=SHARE",
    help="Limit the answers with one ending. With ing=0.3, at most 30% of them end in -ing.",
)
@keep_sensitive_option()
@click.option(
    "--avoid",
    metavar="LETTERS",
    multiple=True,
    help="Never use all of these letters together. With er, no puzzle has both E and R.",
)
@click.option(
    "--repeat-after",
    type=whole_number(1),
    metavar="DAYS",
    help="Once the unused letter sets run out, let one return after this many days, with another center "
    "if it has one.",
)
@filter_options
@file_options
@format_option
def generate(
    days: int | None,
    series: str | None,
    start: datetime.date | None,
    featuring: str | None,
    caps: tuple[tuple[str, float], ...],
    output: str,
    **wishes: Any,
) -> None:
    """Pick a good puzzle, or store one for each of many days.

    Unless you set other limits, a puzzle has 24 to 64 words, 90 to 321 points and 1 to 3
    pangrams, as most published ones do. Under the junior rules it has 10 to 35 words. A pangram is
    a word that uses all the letters. With a built-in list, or after 'beedb grade', each puzzle has
    one that people know.

    No answer is offensive, and sensitive words are bonus words, which score nothing.

    Nothing is stored unless you use --days.

    \b
    Examples:
      beedb generate --family --difficulty easy
      beedb generate --days 365 --start 2027-01-01 --series site --ramp --avoid er
      beedb generate --days 3650 --series site --family --repeat-after 730
      beedb generate --days 3 --series class --featuring spelling.txt
    """
    how_to_read = take_file_options(wishes)
    if featuring is not None:
        wishes["featuring"] = beedb.read_words(featuring, beedb.ReadOptions(**how_to_read))
    # The lowest share of an ending comes last, and wins.
    wishes["max_endings"] = dict(sorted(caps, key=lambda cap: -cap[1]))
    if days is None:
        if start:
            raise UsageError("--start needs a number of days. Use --days too.")
        db = database()
        puzzles = [db.pick(series=series, **wishes)]
        if series is not None:
            tell("Nothing is stored without --days. Use --days 1 to store a puzzle in the series.")
        if output == "table":
            show(_pick_lines(puzzles[0]))
            letters, keep = str(puzzles[0].honeycomb).split(), wishes["keep_sensitive"] or None
            tell(f"To print it, run {call('sheet', *letters, keep_sensitive=keep)}.")
        else:
            hints = hints_for(puzzles[0])
            show_rows(output, beedb.Totals._fields, [[getattr(hints, name) for name in beedb.Totals._fields]])
    elif series is None:
        raise UsageError(
            "The days need a name to be stored under. Use --series NAME, such as --series daily."
        )
    else:
        db = database(writable=True)
        series = db.series(series).name
        puzzles = db.series(series).generate(days, start=start, **wishes)
        tell(
            f"Stored {counted(days, 'day')} in series '{series}', "
            f"from {puzzles[0].date} to {puzzles[-1].date}."
        )
        show_records(output, beedb.Day, (beedb.Day.of(series, puzzle) for puzzle in puzzles))
    show(_featured_lines(puzzles, wishes.get("featuring", ())), err=True)
    if not db.is_graded:
        tell(f"Tip: run {call('grade')}, and every new puzzle will have a pangram that people know.")


def _pick_lines(puzzle: Puzzle) -> Iterator[str]:
    honeycomb = puzzle.honeycomb
    yield from drawing(honeycomb.center, honeycomb.outer, puzzle.alphabet)
    bingo = ", bingo" if hints_for(puzzle).is_bingo else ""
    yield from ("", f"{honeycomb}: {puzzle.summary}{bingo}")


def _featured_lines(puzzles: Sequence[Puzzle], words: Sequence[str]) -> Iterator[str]:
    """Which of the words each puzzle has, and which none has."""
    if not words:
        return
    for puzzle in puzzles:
        yield escaped(
            f"{puzzle.date or puzzle.honeycomb} features {', '.join(w for w in words if w in puzzle)}."
        )
    if left := [word for word in words if not any(word in puzzle for puzzle in puzzles)]:
        yield escaped(f"Not featured here: {listed(left, 20)}.")
