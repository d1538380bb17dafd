"""Finding a series and its stored days."""

from contextlib import suppress

from beedb.api.arguments import Date
from beedb.api.transactions import OpenFile
from beedb.errors import NoDatabase
from beedb.game.puzzle import DEFAULT_SERIES, optional_date, parse_date
from beedb.read import series as read
from beedb.read.series import stored_day as stored_day
from beedb.read.snapshot import Snapshot
from beedb.read.solve import PuzzleQuery


def series_name(file: OpenFile, given: str) -> str:
    """The name without spaces around it, unless the file has a series with just those spaces."""
    name = str(given)  # it may be a `Series`
    if name != name.strip():
        with suppress(NoDatabase), file.reading() as snapshot:
            return read.series_named(snapshot, name)
    return name.strip()


def calendar(file: OpenFile, series: str | None, first: Date | None, last: Date | None) -> read.Calendar:
    if series:
        series = series_name(file, series)
    with file.reading() as snapshot:
        return read.calendar(snapshot, series, optional_date(first), optional_date(last))


def day_on(snapshot: Snapshot, date: Date, series: str | None) -> PuzzleQuery:
    day = parse_date(date)
    return read.require_days(snapshot, read.series_named(snapshot, series), day, day)[0]


def own_series(file: OpenFile) -> list[str]:
    with file.reading() as snapshot:
        return read.own_series(snapshot)


def usual_series(file: OpenFile) -> str:
    """The file's only series, or else the default."""
    with suppress(NoDatabase), file.reading(any_format=True) as snapshot:
        return read.series_named(snapshot, None)
    return DEFAULT_SERIES
