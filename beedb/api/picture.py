"""Pictures of puzzles, as PNG or SVG."""

import datetime
import os
from dataclasses import replace
from itertools import pairwise

from beedb.api.arguments import PathName, optional_path
from beedb.api.files import Published
from beedb.api.outputs import PICTURE_FORMATS, Selection, check_days, deliver_files, names_a_folder, select
from beedb.api.theme import Look, styled
from beedb.api.transactions import OpenFile
from beedb.errors import UsageError
from beedb.game.puzzle import Puzzle
from beedb.phrases import listed
from beedb.progress import Progress
from beedb.read.series import puzzle_before
from beedb.read.snapshot import Snapshot
from beedb.render.canvas import rasterised
from beedb.render.picture import LEAST_WIDTH_FOR_ANSWERS, Painter
from beedb.render.text import Text
from beedb.terms import arg

_NARROWEST, _WIDEST = 100, 6000  # pixels

Earlier = dict[datetime.date | None, Puzzle]  # a date, to the puzzle before it


def picture(
    file: OpenFile,
    selection: Selection,
    out: PathName | None,
    look: Look,
    width: int,
    format: str | None,
    yesterday: bool,
    force: bool,
    progress: Progress,
) -> Published:
    if isinstance(selection.honeycomb, list):
        raise UsageError(f"Pictures cannot be made from a list. Use one puzzle, or a {arg('series')}.")
    _check_width(width, yesterday)
    with file.reading() as snapshot:
        puzzles = select(file, snapshot, selection)
        series = selection.series_in(snapshot)
        theme, own = styled(snapshot, series, look, puzzles)
        earlier: Earlier = {}
        if yesterday:
            earlier = _days_before(file, snapshot, series, puzzles)
    path = optional_path(out)
    folder, format = _destination(path, format, selection.is_one_puzzle)
    lacking = [str(puzzle.date) for puzzle in puzzles if puzzle.date not in earlier]
    if yesterday and lacking:
        file.warn(f"The series has no puzzle before {listed(lacking)}, so there are no answers to show.")

    painter = Painter(theme, width, format == "png")
    drawn = [painter.picture(each, earlier.get(each.date), Text(each.alphabet, own)) for each in puzzles]
    alt_texts = [each.alt_text for each in drawn]
    if path is None and format == "png":
        return Published(puzzles, [], alt_texts=alt_texts, png=rasterised(drawn[0].svg))
    if path is None:
        return Published(puzzles, [], drawn[0].svg, alt_texts=alt_texts)

    paths = [path]
    if folder:
        paths = [os.path.join(folder, f"{puzzle.date or 'picture'}.{format}") for puzzle in puzzles]
    contents: dict[str, str | bytes] = {}
    for name, each in zip(paths, drawn, strict=True):
        progress("Drawing", len(contents), len(paths))
        contents[name] = rasterised(each.svg) if format == "png" else each.svg
    return replace(deliver_files(file, contents, force, puzzles, folder), alt_texts=alt_texts)


def _check_width(width: int, has_answers: bool) -> None:
    if not _NARROWEST <= width <= _WIDEST:
        raise UsageError(f"{arg('width', width)} is out of range. Give {_NARROWEST} to {_WIDEST} pixels.")
    if has_answers and width < LEAST_WIDTH_FOR_ANSWERS:
        raise UsageError(
            f"Yesterday's answers could not be read at {arg('width', width)}. "
            f"Give {LEAST_WIDTH_FOR_ANSWERS} pixels or more."
        )


def _destination(path: str | None, format: str | None, is_single: bool) -> tuple[str | None, str]:
    """The folder that the pictures go in, if the path is one, and their format."""
    if format not in (None, *PICTURE_FORMATS):
        raise UsageError(f"'{format}' is not a choice for {arg('format')}. Choose png or svg.")
    if path and names_a_folder(path):
        return path, format or "png"
    suffix = os.path.splitext(path or "")[1].lower().removeprefix(".")
    if not is_single:
        if not path or os.path.isfile(path) or suffix in (*PICTURE_FORMATS, "jpg", "jpeg", "pdf"):
            raise UsageError(
                f"The pictures of a series fill a folder. Use {arg('out')} to name a folder and not a file, "
                f"or {arg('date')} to get one day in one file."
            )
        return path, format or "png"
    if path is None:
        return None, format or "svg"

    misnamed = f"'{path}' cannot name this picture. Give {arg('out')} a name that ends in"
    if format and suffix != format:
        raise UsageError(f"{misnamed} .{format}, as {arg('format', format)} asks.")
    if suffix not in PICTURE_FORMATS:
        raise UsageError(f"{misnamed} .png or .svg.")
    return None, suffix


def _days_before(file: OpenFile, snapshot: Snapshot, series: str | None, puzzles: list[Puzzle]) -> Earlier:
    """The stored puzzle before each of these. Its answers are shown, so it is checked too."""
    if series is None:
        raise UsageError(
            f"{arg('yesterday', True)} needs a stored day. Give a {arg('date')} and a {arg('series')} "
            "in place of the honeycomb."
        )
    earlier: Earlier = {puzzle.date: before for before, puzzle in pairwise(puzzles)}
    first = puzzles[0].date
    if first and (before := puzzle_before(snapshot, series, first)):
        check_days(file, snapshot, [before], series)
        earlier[first] = before
    return earlier
