"""What a request for pictures has to settle before any is drawn."""

import datetime
import os

from beedb.api import PathName
from beedb.api.outputs import PICTURE_FORMATS, names_a_folder
from beedb.errors import UsageError
from beedb.game.puzzle import Puzzle
from beedb.phrases import listed
from beedb.read.series import puzzles_between
from beedb.read.snapshot import Snapshot
from beedb.render.picture import LEAST_WIDTH_FOR_ANSWERS
from beedb.terms import arg

_NARROWEST, _WIDEST = 100, 6000  # pixels
_DAY = datetime.timedelta(1)


def check_width(width: int, has_answers: bool) -> None:
    if not _NARROWEST <= width <= _WIDEST:
        raise UsageError(f"{arg('width', width)} is out of range. Give {_NARROWEST} to {_WIDEST} pixels.")
    if has_answers and width < LEAST_WIDTH_FOR_ANSWERS:
        raise UsageError(
            f"Yesterday's answers could not be read at {arg('width', width)}. "
            f"Give {LEAST_WIDTH_FOR_ANSWERS} pixels or more."
        )


def destination(
    out: PathName | None, format: str | None, is_single: bool
) -> tuple[str | None, str | None, str]:
    """The path, the same again if it is a folder, and the format."""
    path = None if out is None else os.fspath(out)
    is_folder = names_a_folder(path)
    suffix = "" if path is None or is_folder else os.path.splitext(path)[1].lower()[1:]
    if format not in (None, *PICTURE_FORMATS):
        raise UsageError(f"'{format}' is not a choice for {arg('format')}. Choose png or svg.")
    if not is_single and (
        not path or os.path.isfile(path) or suffix in (*PICTURE_FORMATS, "jpg", "jpeg", "pdf")
    ):
        raise UsageError(
            f"The pictures of a series fill a folder. Use {arg('out')} to name a folder and not a file, "
            f"or {arg('date')} to get one day in one file."
        )
    if is_folder or not is_single:
        return path, path, format or "png"
    if path is None and format == "png":
        raise UsageError(f"A PNG needs a file. Name one with {arg('out')}.")
    if path is not None and suffix not in ((format,) if format else PICTURE_FORMATS):
        endings = f".{format}, as {arg('format', format)} asks" if format else ".png or .svg"
        raise UsageError(
            f"'{path}' cannot name this picture. Give {arg('out')} a name that ends in {endings}."
        )
    return path, None, suffix or "svg"


def days_before(
    snapshot: Snapshot, series: str | None, puzzles: list[Puzzle]
) -> tuple[dict[datetime.date | None, Puzzle], str | None]:
    """The puzzle of the day before each of these, by the later date, and any warning."""
    dates = [puzzle.date for puzzle in puzzles if puzzle.date]
    if series is None:
        raise UsageError(
            f"{arg('yesterday', True)} needs a stored day. Give a {arg('date')} and a {arg('series')} "
            "in place of the honeycomb."
        )
    stored = puzzles_between(snapshot, series, max(dates[0], datetime.date.min + _DAY) - _DAY, dates[-1])
    found: dict[datetime.date | None, Puzzle] = {
        p.date + _DAY: p for p in stored if p.date and p.date < dates[-1]
    }
    lacking = [str(date) for date in dates if date not in found]
    warning = (
        f"The series has no puzzle on the day before {listed(lacking)}, so there are no answers to show."
    )
    return found, warning if lacking else None
