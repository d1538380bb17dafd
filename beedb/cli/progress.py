"""A progress bar, on a terminal only."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from beedb.progress import Progress, unwatched


@contextmanager
def progress_bar() -> Iterator[Progress]:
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
            bar.update(bar.task_ids[0] if bar.tasks else bar.add_task(stage, total=total), completed=done)

        yield report
