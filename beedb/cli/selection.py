"""How a command is told which puzzle: a honeycomb, or a date in a series."""

import datetime
import sys
from collections.abc import Callable, Sequence
from typing import TypedDict

import click

import beedb
from beedb.cli.base import PATH, F, a_date, options, series_option, whole_number
from beedb.cli.output import show
from beedb.errors import UsageError
from beedb.game.puzzle import DEFAULT_SERIES
from beedb.render.style import dim

Date = datetime.date | None


class Selection(TypedDict):
    honeycomb: str | None
    date: Date
    series: str | None


def selection(letters: Sequence[str], date: Date, series: str | None) -> Selection:
    if series is not None and date is None:
        raise UsageError("--series only says where to look for a date. Add a --date, such as --date today.")
    honeycomb = " ".join(letters) if letters else None
    return Selection(honeycomb=honeycomb, date=date, series=series or None)


honeycomb_argument = click.argument("letters", nargs=-1, metavar="[HONEYCOMB]")
date_options = options(
    click.option(
        "--date", type=a_date, metavar="DATE", help="Use the stored puzzle of this day: 2027-01-31, or today."
    ),
    series_option(f"The series to find that day in.  [default: the only one, or else {DEFAULT_SERIES}]"),
)
puzzle_options = options(honeycomb_argument, date_options)
replace_option = click.option(
    "--replace", is_flag=True, help="Overwrite a stored day that has a different puzzle."
)
nudge_options = options(
    click.option("--nudge", is_flag=True, help="Give just one hint: how a word starts, and its length."),
    click.option(
        "--clue", is_flag=True, help="Give just one clue: what a word means, its length and first letter."
    ),
    click.option(
        "--word",
        "number",
        type=whole_number(1),
        metavar="N",
        help="Which word to give the hint for: 1 is the shortest that you have not found, "
        "2 the next, and so on.",
    ),
    click.option(
        "--step",
        type=whole_number(1, 4),
        metavar="N",
        help="Give more of that word: 2 adds its third letter, 3 its letters jumbled, and 4 the word.",
    ),
)


def guesses_option(text: str) -> Callable[[F], F]:
    return click.option("--guesses", type=PATH, metavar="FILE", help=text)


def define_option(text: str) -> Callable[[F], F]:
    return click.option("--define", is_flag=True, help=text)


def hint_option(nudge: bool, clue: bool, number: int | None, step: int | None) -> str | None:
    """The option of the single hint that is asked for, if one is."""
    if clue and nudge:
        raise UsageError("--clue and --nudge are different hints. Give one of them.")
    if clue and step:
        raise UsageError("--clue and --step are different hints. Give one of them.")
    if clue:
        return "--clue"
    if nudge or number or step:
        return "--nudge"
    return None


def read_guesses(path: str | None) -> list[str]:
    """The words in the file of --guesses, if one was given."""
    if not path:
        return []
    return beedb.read_guesses(path)


def not_in_sql(option: str) -> UsageError:
    return UsageError(f"{option} is not done in SQL, so --show-sql cannot show it. Leave one of them out.")


def point_to_assist(date: Date, output: str) -> None:
    """Say on a terminal that the figures are not the published game's, as a player may think."""
    if output == "table" and date is None and sys.stdout.isatty():
        note = "These figures are for your word list. For those of the published game, use 'beedb assist'."
        show([dim(note)], err=True)
