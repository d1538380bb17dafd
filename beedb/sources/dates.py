"""Dates as archives and spreadsheets write them."""

import datetime
import re
from collections.abc import Mapping
from contextlib import suppress

from beedb.errors import SourceError
from beedb.phrases import shortened
from beedb.terms import arg

DATE_ORDERS = {"dmy": ("%d %m %Y", "%d %m %y"), "mdy": ("%m %d %Y", "%m %d %y")}
_PLAIN = ("%Y %m %d", "%B %d %Y", "%b %d %Y", "%d %B %Y", "%d %b %Y", "%d %b %y", "%Y %b %d")
_DAY_ZERO = datetime.date(1899, 12, 30)  # of a spreadsheet's serial numbers


def _date(text: str, order: str) -> datetime.date | None:
    bare = re.sub(r"(?i)^[a-z]+day\W+|[ T]\d\d?:\d\d.*|(?<=\d)(st|nd|rd|th)", "", text.strip())
    if re.fullmatch(r"[3-9]\d{4}", bare):
        return _DAY_ZERO + datetime.timedelta(int(bare))
    with suppress(ValueError):
        return datetime.date.fromisoformat(bare)
    for pattern in (*_PLAIN, *DATE_ORDERS[order]):
        with suppress(ValueError):
            return datetime.datetime.strptime(" ".join(re.findall(r"\w+", bare)), pattern).date()
    return None


def read_dates(places: Mapping[str, str], order: str | None) -> dict[str, datetime.date]:
    """The dates of one file, each given with its place. Any of them may settle day against month for all."""
    readings = [{text: _date(text, way) for text in places} for way in ([order] if order else DATE_ORDERS)]
    best = max(readings, key=lambda dates: sum(map(bool, dates.values())))
    for text, place in places.items():
        if best[text] is None:
            raise SourceError(f"{place}: {shortened(repr(text))} is not a date. Write it as 2023-01-31.")
    for text, place in places.items():
        if len({dates[text] for dates in readings if all(dates.values())}) > 1:
            raise SourceError(
                f"{place}: {text} may have its day or its month first. "
                f"Say {arg('date_order', 'dmy')} or {arg('date_order', 'mdy')}."
            )
    return {text: date for text, date in best.items() if date}
