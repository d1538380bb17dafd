"""`publish`."""

import os
from collections.abc import Iterator
from typing import Any

import beedb
from beedb.cli.base import command, database, dry_run_option, series_option
from beedb.cli.output import show, tell
from beedb.cli.outputs import removed_days
from beedb.cli.plan import fresh_option, publishing_options, tell_plan_changes
from beedb.cli.series import refreshed_lines
from beedb.errors import BeedbError
from beedb.phrases import counted, listed
from beedb.render.style import escaped
from beedb.terms import call


@command()
@series_option("The series.  [default: the one that has been published, or the only one]")
@publishing_options
@fresh_option
@dry_run_option
def publish(series: str | None, dry_run: bool, **chosen: Any) -> None:
    """Keep a series filled, and its site up to date.

    This fills the coming days under the series' plan, brings your edits to the days after today,
    and writes the files of the site that have changed. The series remembers the options, so after
    the first time, 'beedb publish' alone is enough. It is safe to run every night.

    If some days cannot be filled, it publishes what there is, and the exit status is 1.

    \b
    Examples:
      beedb publish --series daily --theme theme.toml --out public
      beedb publish
    """
    done = database(writable=True).series(series).publish(dry_run=dry_run, **chosen)
    tell_plan_changes(done.series, done.earlier_plan, done.plan, dry_run)
    show(_day_lines(done, dry_run), err=True)
    show(map(escaped, _site_lines(done, dry_run)), err=True)
    if dry_run:
        tell("Dry run: nothing was written.")
    if done.problem:
        raise BeedbError(
            f"Series '{done.series}' needs your attention. The last warning above says what to do."
        )


def _day_lines(done: beedb.Publication, dry_run: bool) -> Iterator[str]:
    if done.added:
        verb = "Would add" if dry_run else "Added"
        yield f"{verb} {_days(done.added)}."
    if done.refreshed:
        verb = "Would change" if dry_run else "Changed"
        yield f"{verb} the answers of {counted(len(done.refreshed), 'day')}:"
        yield from ("  " + line for line in refreshed_lines(done.refreshed))
    for old, new in done.replaced:
        fate = "It would get another puzzle" if dry_run else f"It now has '{new.honeycomb}'"
        yield escaped(f"{old.date} had '{old.honeycomb}', which has no pangram left to use. {fate}.")


def _site_lines(done: beedb.Publication, dry_run: bool) -> Iterator[str]:
    if done.paths:
        verb = "Would write" if dry_run else "Wrote"
        yield f"{verb} {counted(len(done.paths), 'file')} to {done.folder}."
    if done.removed:
        verb = "Would remove" if dry_run else "Removed"
        others = [os.path.basename(path) for path in done.removed if not removed_days([path])]
        if dates := removed_days(done.removed):
            others.insert(0, f"{counted(len(dates), 'day')} ({listed(dates, 3)})")
        yield f"{verb} from the site: {', '.join(others)}."
    if done.puzzles and (done.paths or done.removed):
        yield f"The site {'would have' if dry_run else 'has'} {_days(done.puzzles)}."
    elif done.puzzles:
        yield f"The site in {done.folder} is up to date, with {_days(done.puzzles)}."
    if done.unapproved:
        words = counted(done.unapproved, "word awaits", "words await")
        yield f"{words} approval. To see which, run {call('series.words', series=done.series)}."
    else:
        yield "No words await approval."


def _days(puzzles: list[beedb.Puzzle]) -> str:
    if len(puzzles) == 1:
        return f"1 day, {puzzles[0].date}"
    return f"{len(puzzles):,} days, from {puzzles[0].date} to {puzzles[-1].date}"
