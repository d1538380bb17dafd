"""A game to play in a browser: one page, or the folder of a daily site."""

import datetime
import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from beedb import api
from beedb.api.arguments import PathName
from beedb.api.files import Published
from beedb.api.folder import leftovers, require_look, require_own_folder, tidy
from beedb.api.outputs import Selection, deliver, deliver_files, refuse_other_formats, select
from beedb.api.theme import Look, styled
from beedb.api.transactions import OpenFile
from beedb.errors import DatabaseError, UsageError
from beedb.game.puzzle import Puzzle, optional_date
from beedb.read.bonus import with_bonus
from beedb.read.definitions import definition_edits, definition_sources, definitions_of
from beedb.read.origins import notices_of
from beedb.read.plan import Plan, plan_of
from beedb.read.series import honeycombs_of, require_series
from beedb.read.snapshot import Snapshot
from beedb.read.words import RARE_BELOW, zipfs_of
from beedb.render.site import OPTIONAL_FILES, Files, single_page, site_files
from beedb.render.site_days import Day, DayWriter
from beedb.terms import arg, call
from beedb.theme import Theme


def site(file: OpenFile, selection: Selection, out: PathName | None, look: Look, force: bool) -> Published:
    if isinstance(selection.honeycomb, list):
        raise UsageError(f"A site cannot be made from a list. Use one puzzle, or a {arg('series')}.")
    if not selection.is_one_puzzle:
        return _daily_site(file, selection, out, look, force)
    refuse_other_formats(out, "the game is an HTML page. Use a name that ends in .html.")
    with file.reading() as snapshot:
        puzzles = select(file, snapshot, selection)
        series = selection.series_in(snapshot)
        theme, own = styled(snapshot, series, look, puzzles)
        (day,), writer = _days(snapshot, puzzles, own)
        page = single_page(day, series, writer, theme, notices_of(snapshot))
    return deliver(file, page, out, force, puzzles)


def _daily_site(
    file: OpenFile, selection: Selection, out: PathName | None, look: Look, force: bool
) -> Published:
    with file.reading() as snapshot:
        series = str(selection.series_in(snapshot))
        plan = plan_of(snapshot, series)
        if selection.last is None and "last" in plan:
            selection = selection._replace(last=plan["last"])
        puzzles = select(file, snapshot, selection)
        folder = os.fspath(out or plan.get("out", ""))
        if folder in ("", "-") or os.path.isfile(folder):
            raise UsageError(
                f"The site of a series is a folder. Use {arg('out')} to name a folder and not a file, "
                f"or {arg('date')} to get one day in one file."
            )
        require_own_folder(folder, series, force=True)
        files = folder_files(snapshot, series, puzzles, *styled(snapshot, series, look, puzzles), folder)
        if force and look == Look():
            require_look(snapshot, series, plan, folder, files)
        warning = running_out(snapshot, series, optional_date(selection.last))
    published = deliver_files(file, files, force, puzzles, folder)
    strays = leftovers(folder, files)
    if not force:  # it may be someone's own file
        strays = [path for path in strays if os.path.basename(path) not in OPTIONAL_FILES]
    tidy(folder, strays)
    _remember(file, series, plan, look, folder)
    file.warn(warning)
    return replace(published, removed=strays)


def _remember(file: OpenFile, series: str, plan: Plan, look: Look, folder: str) -> None:
    """Put a site's look in the plan. A copy in another folder than the plan's is only a trial."""
    is_trial = os.path.realpath(plan.get("out", folder)) != os.path.realpath(folder)
    if is_trial or not file.is_writable or look == Look():
        return
    try:
        if api.plan.changed(plan, look._asdict()) != plan:
            api.scheduling.change_plan(file, series, False, (), look._asdict())
    except (DatabaseError, UsageError) as error:
        file.warn(f"The series could not remember this look, so give it again next time. {error}")


def _days(snapshot: Snapshot, puzzles: list[Puzzle], own: Mapping[str, Any]) -> tuple[list[Day], DayWriter]:
    days = [with_bonus(snapshot, puzzle) for puzzle in puzzles]
    words = {word for puzzle in puzzles for word in puzzle.words}
    bonus = {word for _, some in days for word in some}
    return days, DayWriter(own, definitions_of(snapshot, words | (bonus - _too_rare(snapshot, bonus))))


def _too_rare(snapshot: Snapshot, bonus: set[str]) -> set[str]:
    """The bonus words that hardly anyone will type. Their built-in definitions would swell each day."""
    if definition_sources(snapshot):
        return set()
    rare = {word for word, zipf in zipfs_of(snapshot, bonus).items() if zipf < RARE_BELOW}
    return rare - {edit.word for edit in definition_edits(snapshot)}


def folder_files(
    snapshot: Snapshot, series: str, puzzles: list[Puzzle], theme: Theme, own: Mapping[str, Any], folder: str
) -> Files:
    """The files of a series' site, by their paths."""
    days, writer = _days(snapshot, puzzles, own)
    files = site_files(
        days, series, list(honeycombs_of(snapshot, series)), writer, theme, notices_of(snapshot)
    )
    return {os.path.join(folder, name): content for name, content in files.items()}


def running_out(snapshot: Snapshot, series: str, last: datetime.date | None) -> str | None:
    """A warning, if a site that stops after `last` has nothing for readers today or later."""
    span, today = require_series(snapshot, series), datetime.date.today()
    if span.last < today:
        return (
            f"Series '{series}' ran out after {span.last}, so the site has no puzzle from today on. "
            f"To fill it, run {call('series.publish', series=series)}."
        )
    if last and last < span.first:
        return f"Series '{series}' begins on {span.first}, so there is nothing to publish up to {last}."
    if last and last < today:
        return f"The site stops after {last}, so it has no puzzle from today on. Give a later {arg('last')}."
    return None
