"""How a command is told which puzzle: a honeycomb, or a date in a series."""

import datetime
import sys
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

import click

from beedb.cli.base import PATH, F, a_date, bundled, options, series_option
from beedb.cli.output import show
from beedb.errors import UsageError
from beedb.game.puzzle import DEFAULT_SERIES
from beedb.render.style import dim


class Selection(NamedTuple):
    honeycomb: str | None
    date: datetime.date | None
    series: str
    words: list[str]  # that follow the honeycomb


def _selection(
    letters: Sequence[str], date: datetime.date | None, series: str | None, words: Sequence[str] = ()
) -> Selection:
    if series is not None and date is None:
        raise UsageError("--series needs a --date, such as --date today.")
    guesses = " ".join(words).replace(",", " ").split()
    return Selection(" ".join(letters) if letters else None, date, series or DEFAULT_SERIES, guesses)


def _selection_and_words(
    arguments: Sequence[str], date: datetime.date | None, series: str | None
) -> Selection:
    """Part the honeycomb from the words after it. A lone first letter is a center, and the rest follow."""
    taken = 0 if date or not arguments else 2 if len(unicodedata.normalize("NFC", arguments[0])) == 1 else 1
    return _selection(arguments[:taken], date, series, arguments[taken:])


honeycomb_argument = click.argument("letters", nargs=-1, metavar="[HONEYCOMB]")
date_options = options(
    click.option("--date", type=a_date, metavar="DATE", help="The stored puzzle of this day, or of 'today'."),
    series_option(f"The series that the date is in.  [default: {DEFAULT_SERIES}]", None),
)
puzzle_options = bundled("chosen", _selection, honeycomb_argument, date_options)
puzzle_and_words = bundled(
    "chosen",
    _selection_and_words,
    click.argument("arguments", nargs=-1, metavar="[HONEYCOMB] [WORD]..."),
    date_options,
)


def guesses_option(text: str) -> Callable[[F], F]:
    return click.option("--guesses", type=PATH, metavar="FILE", help=text)


def refuse_with_sql(**given: object) -> None:
    for name in (name for name, value in given.items() if value):
        raise UsageError(f"--{name} is not done in SQL, so --show-sql cannot show it. Leave one of them out.")


def _nudging(nudge: bool, number: int | None, step: int | None) -> tuple[int, int] | None:
    return (number or 1, step or 1) if nudge or number or step else None


nudge_options = bundled(
    "nudging",
    _nudging,
    click.option("--nudge", is_flag=True, help="Give just one hint: the start and length of a word."),
    click.option(
        "--word", "number", type=click.IntRange(min=1), metavar="N", help="Nudge towards the Nth word left."
    ),
    click.option(
        "--step",
        type=click.IntRange(1, 4),
        metavar="1..4",
        help="2: a third letter; 3: the letters jumbled; 4: the word.",
    ),
)


def point_to_assist(chosen: Selection, output: str) -> None:
    """Someone at a terminal may take these figures for the published game's."""
    if output == "table" and chosen.date is None and sys.stdout.isatty():
        show(
            [dim("By this file's word list. For the published game's figures, see 'beedb assist'.")], err=True
        )
