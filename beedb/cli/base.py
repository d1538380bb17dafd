"""What all commands share: `--db`, before or after any subcommand, and options that come in sets."""

import datetime
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import click

import beedb
from beedb.api import arguments
from beedb.cli.output import warn
from beedb.errors import UsageError
from beedb.game.puzzle import parse_date

F = TypeVar("F", bound=Callable[..., Any])


def _remember_db(context: click.Context, parameter: click.Parameter, value: str | None) -> None:
    if value == "":
        raise click.BadParameter("the path is empty. Give the name of a file.")
    if value is not None:
        context.meta["beedb.path"] = value


class Command(click.Command):
    """A command that takes `--db`. Its help groups options by `headings`, each with its options' names."""

    def __init__(self, *given: Any, headings: Mapping[str, str] | None = None, **settings: Any) -> None:
        super().__init__(*given, **settings)
        self.headings = headings or {}
        self.params.append(
            click.Option(
                ["--db"],
                type=click.Path(readable=False),
                expose_value=False,
                callback=_remember_db,
                help="The database file.  [default: $BEEDB_DB, or else bee.db]",
            )
        )

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if not self.headings:
            super().format_options(ctx, formatter)
            return
        options = [param for param in self.get_params(ctx) if isinstance(param, click.Option)]
        rows = {}
        for option in options:
            row = option.get_help_record(ctx)
            if row:
                rows[option.opts[0]] = row
        for heading, names in self.headings.items():
            with formatter.section(heading):
                formatter.write_dl([rows.pop(name) for name in names.split()])
        with formatter.section("Other options"):
            formatter.write_dl(list(rows.values()))


class Group(Command, click.Group):
    command_class = Command


command = partial(click.command, cls=Command)


def given_path() -> str | None:
    """The value of `--db`, if it was given."""
    context = click.get_current_context(silent=True)
    if context is None:
        return None
    return context.meta.get("beedb.path")


def database_path() -> str:
    return arguments.database_path(given_path())


def database(
    *, writable: bool = False, create: bool = False, warn: Callable[[str], object] = warn
) -> "beedb.Database":
    """The command's database, which is closed when the command ends."""
    opened = beedb.open(database_path(), writable=writable, create=create, warn=warn)
    return click.get_current_context().with_resource(opened)


def options(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    """Several options as one decorator, in the order given."""

    def apply(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def a_date(value: str | datetime.date) -> datetime.date:
    """A click type for a day, such as 2027-01-31 or today."""
    try:
        return parse_date(value)
    except UsageError as error:
        raise click.BadParameter(str(error)) from None


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """A click type for a number in a range. Click's own `IntRange` speaks in symbols, such as `1<=x<=4`."""

    def convert(value: str) -> int:
        with suppress(ValueError):
            number = int(value)
            if number >= least and (most is None or number <= most):
                return number
        allowed = f"of {least} or more"
        if most is not None:
            allowed = f"from {least} to {most:,}"
        raise click.BadParameter(f"'{value}' is not allowed. Use a whole number {allowed}.")

    return convert


def series_option(
    text: str = "The series. You can leave this out if the database has only one.", default: str | None = None
) -> Callable[[F], F]:
    return click.option("--series", metavar="NAME", default=default, show_default=True, help=text)


PATH = click.Path(readable=False, allow_dash=True)  # for completion; the readers explain their own errors

date_range = options(
    click.option(
        "--from",
        "first",
        type=a_date,
        metavar="DATE",
        help="Start at this day, written as 2027-01-31 or today.",
    ),
    click.option("--to", "last", type=a_date, metavar="DATE", help="Stop after this day."),
)
dry_run_option = click.option("--dry-run", is_flag=True, help="Show what would happen, and change nothing.")


def keep_sensitive_option(default: str = "") -> Callable[[F], F]:
    """The option --keep-sensitive. With a `default`, it can be turned off too."""
    text = "Keep sensitive words as answers, and not as bonus words."
    if not default:
        return click.option("--keep-sensitive", is_flag=True, help=text)
    return click.option(
        "--keep-sensitive/--no-keep-sensitive", default=None, help=f"{text}  [default: {default}]"
    )


show_sql_option = click.option("--show-sql", is_flag=True, help="Print the SQL query in place of its result.")
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The file's text encoding, such as latin-1, if it is not UTF-8."
)
