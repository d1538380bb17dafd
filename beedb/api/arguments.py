"""The kinds of argument that many calls take."""

import datetime
import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

PathName = str | os.PathLike[str]
Files = PathName | Iterable[PathName]
Date = datetime.date | str
Warn = Callable[[str], object]

if TYPE_CHECKING:
    from beedb.game.hints import Hints
    from beedb.game.honeycomb import Honeycomb
    from beedb.game.puzzle import Puzzle
    from beedb.read.profiles import Profile
    from beedb.read.review import Review
    from beedb.read.series import Day
    from beedb.read.top import Totals

    Letters = str | Honeycomb | Puzzle | Totals | Profile | Hints | Day | Review
    Dated = Date | Puzzle | Day | Review
    Dates = Dated | Iterable[Dated]

PICTURE_WIDTH = 1200


def database_path(path: PathName | None) -> str:
    if path is None:
        return os.environ.get("BEEDB_DB") or "bee.db"
    return os.fspath(path)


def optional_path(path: PathName | None) -> str | None:
    return None if path is None else os.fspath(path)


def path_list(paths: Files) -> list[str]:
    if isinstance(paths, str | os.PathLike):
        return [os.fspath(paths)]
    return [os.fspath(path) for path in paths]
