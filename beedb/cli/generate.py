"""`generate`."""

import datetime
from collections.abc import Iterator, Sequence

import click

import beedb
from beedb.cli.base import PATH, a_date, bundled, command, database, series_option
from beedb.cli.build import FileOptions, file_options
from beedb.cli.output import format_option, show, show_records, show_rows, tell
from beedb.cli.top import filter_options, grade_options
from beedb.errors import UsageError
from beedb.game.hints import hints_for
from beedb.game.puzzle import Puzzle
from beedb.generate.schedule import DIFFICULTIES
from beedb.phrases import counted, listed
from beedb.render.puzzle import drawing, puzzle_totals_line
from beedb.render.style import escaped


def _a_cap(value: str) -> tuple[str, float]:
    ending, _, share = value.lstrip("-").partition("=")
    try:
        if ending and 0 <= float(share) <= 1:
            return ending, float(share)
    except ValueError:
        pass
    raise click.BadParameter(f"'{value}' is not an ending and a share from 0 to 1, such as ing=0.3.")


def _wishes(
    filters: beedb.Filters,
    grades: beedb.GradeFilters,
    pangrams: tuple[str, ...],
    caps: tuple[tuple[str, float], ...],
    avoid: tuple[str, ...],
    family: bool,
    difficulty: str | None,
    ramp: bool,
    featuring: str | None,
    file: FileOptions,
) -> beedb.Wishes:
    words = None if featuring is None else beedb.read_words(featuring, beedb.ReadOptions(**file))
    lowest_caps = dict(sorted(caps, key=lambda cap: -cap[1]))
    return beedb.Wishes(filters, grades, pangrams, lowest_caps, avoid, family, difficulty, ramp, words)


_wish_options = bundled(
    "wishes",
    _wishes,
    filter_options,
    grade_options,
    click.option(
        "--pangram", "pangrams", metavar="WORD", multiple=True, help="Build on this word, or these."
    ),
    click.option(
        "--max-ending", "caps", type=_a_cap, multiple=True, metavar="END=SHARE", help="Cap an ending's share."
    ),
    click.option("--avoid", metavar="LETTERS", multiple=True, help="Never all of these letters together."),
    click.option("--family", is_flag=True, help="Only where no offensive or sensitive word can be spelled."),
    click.option(
        "--difficulty", type=click.Choice(DIFFICULTIES), help="That third, by ease, of what passes."
    ),
    click.option("--ramp", is_flag=True, help="Rise from easy on Monday to hard on Sunday."),
    click.option("--featuring", type=PATH, metavar="FILE", help="Have a word of this list in each puzzle."),
    bundled("file", FileOptions, file_options),
)


@command
@_wish_options
@click.option("--seed", metavar="TEXT", help="Make the choice repeatable, on any machine.")
@click.option("--days", type=click.IntRange(min=1), metavar="N", help="Store a calendar of this many days.")
@click.option(
    "--start", type=a_date, metavar="DATE", help="Its first day.  [default: after the last, else today]"
)
@series_option("The series to store the days in, and whose letters not to repeat.", None)
@format_option
def generate(
    wishes: beedb.Wishes,
    seed: str | None,
    days: int | None,
    start: datetime.date | None,
    series: str | None,
    output: str,
) -> None:
    """Pick a good puzzle, or store a calendar of them.

    Unless you set other bounds, a puzzle has 24 to 64 words, 90 to 321 points and 1 to 3
    pangrams, as most published ones do. In a graded file, it also has a pangram that people know.
    Without --days, nothing is written.

    \b
    Examples:
      beedb generate --max-ending ing=0.3
      beedb generate --days 365 --start 2027-01-01 --series site --ramp --avoid er
      beedb generate --days 5 --series class --family --featuring spelling.txt
    """
    if days is None:
        if start:
            raise UsageError("--start is for a calendar. Say how many --days too.")
        db = database()
        puzzles = [db.pick(wishes, seed=seed, series=series)]
        if output == "table":
            show(pick_lines(puzzles[0]))
        else:
            show_rows(output, beedb.Totals._fields, [hints_for(puzzles[0])[: len(beedb.Totals._fields)]])
    elif series is None:
        raise UsageError(
            "A calendar needs a name, to keep it apart from published puzzles. Give --series NAME."
        )
    else:
        db = database(writable=True)
        series = db.series(series).name
        puzzles = db.series(series).generate(days, wishes, start=start, seed=seed)
        tell(
            f"Stored {counted(days, 'day')} in series '{series}', "
            f"from {puzzles[0].date} to {puzzles[-1].date}."
        )
        show_records(output, beedb.Day, (beedb.Day.of(series, puzzle) for puzzle in puzzles))
    show(featured_lines(puzzles, wishes.featuring or ()), err=True)
    if not db.is_graded:
        tell("Tip: after 'beedb grade', every puzzle has a pangram that people know.")


def pick_lines(puzzle: Puzzle) -> Iterator[str]:
    honeycomb = puzzle.honeycomb
    yield from drawing(honeycomb.center, honeycomb.outer, puzzle.alphabet)
    yield from ("", f"{honeycomb}: {puzzle_totals_line(puzzle)}{', bingo' * hints_for(puzzle).is_bingo}")


def featured_lines(puzzles: Sequence[Puzzle], words: Sequence[str]) -> Iterator[str]:
    """Which of the words each puzzle has, and which none has."""
    if not words:
        return
    for puzzle in puzzles:
        yield escaped(
            f"{puzzle.date or puzzle.honeycomb} features {', '.join(w for w in words if w in puzzle)}."
        )
    if left := [word for word in words if not any(word in puzzle for puzzle in puzzles)]:
        yield escaped(f"Not featured here: {listed(left, 20)}.")
