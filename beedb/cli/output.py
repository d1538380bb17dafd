"""Printing: results to standard output, and all else to standard error."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from beedb.progress import Progress, unwatched
from beedb.render.rows import FORMATS, Row
from beedb.render.style import escaped, gold

if TYPE_CHECKING:
    from _typeshed import DataclassInstance


def _default_format(context: click.Context, parameter: click.Parameter, value: str | None) -> str:
    if value:
        return value
    return "table" if sys.stdout.isatty() else "plain"


def rows_format_option(*more: str) -> Callable[[Any], Any]:
    return click.option(
        "--format",
        "output",
        type=click.Choice([*FORMATS, *more]),
        callback=_default_format,
        help="How to print the rows.  [default: table on a terminal, plain in a pipe]",
    )


format_option = rows_format_option()
# For a result that is a report, and not rows.
report_format_option = click.option(
    "--format",
    "output",
    type=click.Choice(["table", "plain", "json"]),
    callback=_default_format,
    help="Print the report in colour (table), without colour (plain), or as JSON.  "
    "[default: table on a terminal, plain in a pipe]",
)


def prepare_streams() -> None:
    """Make files and pipes take UTF-8 in any locale. A terminal that lacks a letter gets its escape."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def is_fancy(err: bool = False) -> bool:
    """Whether the stream is a terminal that may be given colours and cursor movements."""
    stream = sys.stderr if err else sys.stdout
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def screen_size() -> os.terminal_size:
    import shutil  # it loads the compression modules, and a query in a pipe has no need of it

    return shutil.get_terminal_size()


def show(lines: Iterable[str], *, err: bool = False, colour: bool = True) -> None:
    """Print lines in batches that start small, so that a slow query shows its first rows at once."""
    rest = iter(lines)
    size = 1
    while batch := list(islice(rest, size)):
        click.echo("\n".join(batch), err=err, color=colour and is_fancy(err))
        size = min(size * 2, 512)


def show_rows(output: str, columns: Sequence[str], rows: Iterable[Row]) -> None:
    show(FORMATS[output](columns, rows))


def show_records(output: str, kind: "type[DataclassInstance]", records: Iterable[object]) -> None:
    """Print dataclasses as rows, with a column for each field."""
    show_rows(output, list(kind.__dataclass_fields__), (tuple(vars(record).values()) for record in records))


def show_statements(statements: Iterable[str]) -> None:
    show(["\n\n".join(statements)])


def tell(message: str) -> None:
    show([escaped(message)], err=True)


def warn(*messages: str) -> None:
    show((f"{gold('Warning:')} {escaped(message)}" for message in messages), err=True)


def width_of(output: str) -> int:
    """The width to wrap a report at. Only a table is fitted to the screen."""
    if output == "table":
        return screen_size().columns
    return 1000


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A function that shows progress as a bar on a terminal, and shows nothing elsewhere."""
    if not sys.stderr.isatty():
        yield unwatched
        return

    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(complete_style="yellow", pulse_style="yellow"),
        progress.TaskProgressColumn(),
    )
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:

        def report(stage: str, done: int, total: int | None) -> None:
            # A task cannot lose its total, so each stage gets a new one.
            for task in bar.tasks:
                if (task.description, task.total) != (stage, total):
                    bar.remove_task(task.id)
            if not bar.tasks:
                bar.add_task(stage, total=total)
            bar.update(bar.task_ids[0], completed=done)

        yield report
