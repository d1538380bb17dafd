"""How a command is told which puzzle: a honeycomb, or a date in a series."""

import datetime
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

import click

from beedb.cli.base import PATH, F, a_date, bundled, options, series_option
from beedb.errors import UsageError
from beedb.game.puzzle import DEFAULT_SERIES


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
