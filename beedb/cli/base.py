"""What all commands share: `--db`, before or after any subcommand, and options that come in sets."""

import datetime
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

import click

import beedb
from beedb.api import connection
from beedb.cli.output import warn
from beedb.errors import UsageError
from beedb.game.puzzle import DEFAULT_SERIES, parse_date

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
    return connection.database_path(click.get_current_context().meta.get("beedb.path"))


def database(*, writable: bool = False, create: bool = False) -> "beedb.Database":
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


def bundled(
    name: str, make: Callable[..., object], *decorators: Callable[[Any], Any]
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Several options that reach the command as one value, which `make` makes of them."""

    def apply(function: Callable[..., None]) -> Callable[..., None]:
        @wraps(function)
        def gather(**values: object) -> None:
            parts = {key: values.pop(key) for key in keys if key in values}
            function(**values, **{name: make(**parts)})

        earlier = len(getattr(function, "__click_params__", ()))
        vars(gather)["bundles"] = []
        decorated = options(*decorators)(gather)
        # A bundle within this one has put its own value in the place of its options.
        keys = [parameter.name for parameter in vars(decorated)["__click_params__"][earlier:]]
        keys += vars(decorated)["bundles"]
        vars(decorated)["bundles"] = [*getattr(function, "bundles", ()), name]
        return decorated

    return apply


def a_date(value: str | datetime.date) -> datetime.date:
    """A click type."""
    try:
        return parse_date(value)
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
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The encoding, if not UTF-8 or marked, such as latin-1."
)
