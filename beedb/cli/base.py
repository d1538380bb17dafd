"""What all commands share: `--db`, before or after any subcommand, and options that come in sets."""

import datetime
from collections.abc import Callable
from typing import Any, TypeVar

import click

from beedb.errors import UsageError
from beedb.puzzle import DEFAULT_SERIES, parse_date
from beedb.read.connection import default_path

F = TypeVar("F", bound=Callable[..., Any])


def _remember_db(context: click.Context, parameter: click.Parameter, value: str | None) -> None:
    if value == "":
        raise click.BadParameter("the path is empty.")
    if value is not None:
        context.meta["beedb.path"] = value


class Command(click.Command):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.params.append(
            click.Option(
                ["--db"],
                type=click.Path(readable=False),
                expose_value=False,
                callback=_remember_db,
                help="The database.  [default: $BEEDB_DB, else bee.db]",
            )
        )


class Group(Command, click.Group):
    command_class = Command


def command(function: Callable[..., None]) -> Command:
    return click.command(cls=Command)(function)


def database_path() -> str:
    return click.get_current_context().meta.get("beedb.path") or default_path()


def options(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    """Several options as one decorator, in the order given."""

    def apply(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def a_date(value: str | datetime.date) -> datetime.date:
    """A click type."""
    try:
        return parse_date(str(value))
    except UsageError as error:
        raise click.BadParameter(str(error)) from None


def series_option(text: str, default: str | None = DEFAULT_SERIES) -> Callable[[F], F]:
    return click.option("--series", metavar="NAME", default=default, show_default=True, help=text)


PATH = click.Path(readable=False, allow_dash=True)  # for completion; the readers explain their own errors

date_range = options(
    click.option("--from", "first", type=a_date, metavar="DATE", help="The first day."),
    click.option("--to", "last", type=a_date, metavar="DATE", help="The last day."),
)
dry_run_option = click.option("--dry-run", is_flag=True, help="Report what would happen, and write nothing.")
show_sql_option = click.option(
    "--show-sql", is_flag=True, help="Print the SQL, for sqlite3, in place of the result."
)
