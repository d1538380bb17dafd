"""What every call that publishes does: choose the puzzles, and deliver the files."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from beedb.api.arguments import Date, PathName
from beedb.api.files import Published, write_files
from beedb.api.solve import find, require_answers
from beedb.api.transactions import OpenFile
from beedb.errors import BeedbError, UsageError
from beedb.game.edits import how_to_refresh
from beedb.game.puzzle import Puzzle, optional_date
from beedb.read.behind import unfit_answers, unrefreshed_warning
from beedb.read.fit import fitted, lost_pangrams
from beedb.read.series import require_puzzles, series_named, series_names
from beedb.read.snapshot import Snapshot
from beedb.terms import arg

if TYPE_CHECKING:
    from beedb.api.arguments import Letters

PICTURE_FORMATS = ("png", "svg")
_NEVER_WRITTEN = """.pdf .eps .png .jpg .jpeg .gif .webp .svg .bmp .tif .tiff .heic .avif
    .doc .docx .odt .rtf .pages .ppt .pptx .odp .xls .xlsx .ods .numbers""".split()


class Selection(NamedTuple):
    """The arguments that say which puzzles to publish."""

    honeycomb: Letters | list[Letters] | None
    date: Date | None
    series: str | None
    first: Date | None
    last: Date | None
    keep_sensitive: bool

    @property
    def has_honeycomb(self) -> bool:
        if isinstance(self.honeycomb, str):
            return self.honeycomb != ""
        return self.honeycomb is not None

    @property
    def is_one_puzzle(self) -> bool:
        if self.has_honeycomb:
            return not isinstance(self.honeycomb, list)
        return self.date is not None

    def series_in(self, snapshot: Snapshot) -> str | None:
        """The name of the series that the puzzles come from, or None if a honeycomb was given."""
        if self.has_honeycomb:
            return None
        return series_named(snapshot, self.series or None)


def select(
    file: OpenFile, snapshot: Snapshot, selection: Selection, for_readers: bool = True
) -> list[Puzzle]:
    """The puzzles to publish: stored days as they are, and other puzzles made fit to print."""
    day, first, last = map(optional_date, (selection.date, selection.first, selection.last))
    if (day or selection.has_honeycomb) and (first or last):
        raise UsageError(
            f"{arg('first')} and {arg('last')} choose days of a series. "
            f"Leave out the honeycomb and {arg('date')}."
        )
    series = selection.series_in(snapshot)
    if series is None:
        puzzles = _given_puzzles(file, snapshot, selection, for_readers)
        if day:
            return [puzzle.on(day) for puzzle in puzzles]
        return puzzles

    if not (day or selection.series or first or last or len(series_names(snapshot)) == 1):
        raise UsageError(f"Give a honeycomb, such as 'c ahiort', a {arg('date')}, or a {arg('series')}.")
    puzzles = require_puzzles(snapshot, series, day or first, day or last)
    without = [str(puzzle.date) for puzzle in puzzles if puzzle.keeps_sensitive is False]
    if selection.keep_sensitive and without:
        raise UsageError(
            f"{arg('keep_sensitive', True)} is for a honeycomb, since a stored day goes out as it is. "
            f"Leave it out, or first run {how_to_refresh(series, without, keep_sensitive=True)}."
        )
    check_days(file, snapshot, puzzles, series, for_readers)
    return puzzles


def _given_puzzles(
    file: OpenFile, snapshot: Snapshot, selection: Selection, for_readers: bool
) -> list[Puzzle]:
    if selection.series:
        raise UsageError(f"Give a honeycomb or a {arg('series')}, but not both.")
    given = selection.honeycomb
    honeycombs = given if isinstance(given, list) else [given]
    if not honeycombs:
        raise UsageError("The list of puzzles is empty. Give at least one.")
    puzzles = []
    stored: dict[str | None, list[Puzzle]] = {}
    for honeycomb in honeycombs:
        found = find(file, snapshot, honeycomb, None, None)
        puzzle = found.puzzle()
        if puzzle.date:
            stored.setdefault(found.series, []).append(puzzle)
        else:
            exact = puzzle
            puzzle = fitted(snapshot, exact, selection.keep_sensitive or bool(exact.keeps_sensitive))
            file.warn(lost_pangrams(exact, puzzle))
        puzzles.append(require_answers(puzzle))
    for series, days in stored.items():
        check_days(file, snapshot, days, series, for_readers)
    return puzzles


def check_days(
    file: OpenFile, snapshot: Snapshot, days: list[Puzzle], series: str | None, for_readers: bool = True
) -> None:
    """Refuse to give readers a day with an unfit answer. An export only warns, since it is also a backup."""
    problem = unfit_answers(snapshot, days, series)
    if problem and for_readers:
        raise BeedbError(problem)
    file.warn(problem)
    if series:
        file.warn(unrefreshed_warning(snapshot, days, series))


def deliver(file: OpenFile, text: str, out: PathName | None, force: bool, puzzles: list[Puzzle]) -> Published:
    """Write the text to `out`, or return it if there is none."""
    if out is None:
        return Published(puzzles, [], text)
    return deliver_files(file, {os.fspath(out): text}, force, puzzles)


def deliver_files(
    file: OpenFile,
    contents: Mapping[str, str | bytes],
    force: bool,
    puzzles: list[Puzzle],
    folder: str | None = None,
) -> Published:
    write_files(contents, force, file.path, folder)
    return Published(puzzles, list(contents), folder=folder)


def names_a_folder(path: str) -> bool:
    return os.path.isdir(path) or path.endswith(("/", os.sep))


def refuse_other_formats(out: PathName | None, reason: str) -> None:
    if out is None:
        return
    suffix = os.path.splitext(out)[1].lower()
    if suffix in _NEVER_WRITTEN:
        raise UsageError(f"{arg('out')} cannot be a {suffix} file, because {reason}")
