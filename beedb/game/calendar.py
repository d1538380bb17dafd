"""The days on which a series has a puzzle: some days of the week, but for those that it skips."""

import datetime
import re
from collections.abc import Container, Iterable, Iterator

from beedb.errors import UsageError
from beedb.game.puzzle import parse_date
from beedb.phrases import shortened
from beedb.terms import arg

_WEEK = "monday tuesday wednesday thursday friday saturday sunday".split()
Date = datetime.date


class PlayedDays:
    """The dates that a plan leaves in. `weekdays` is such as `mon-fri`, and a skip is a date or a range."""

    def __init__(self, weekdays: str | None = None, skip: Iterable[str] = ()) -> None:
        self.weekdays = _weekdays("mon-sun" if weekdays is None else weekdays)
        self._skipped = [_span(text) for text in skip]

    def __contains__(self, date: Date) -> bool:
        if date.weekday() not in self.weekdays:
            return False
        return not any(first <= date <= last for first, last in self._skipped)

    def between(self, first: Date, last: Date = Date.max) -> Iterator[Date]:
        dates = map(Date.fromordinal, range(first.toordinal(), last.toordinal() + 1))
        return (date for date in dates if date in self)

    def beside(self, date: Date, step: int, stored: Container[Date]) -> Date | None:
        """The nearest date before (-1) or after (1) this one that is played, or has a puzzle even so."""
        end = Date.max if step > 0 else Date.min
        dates = map(Date.fromordinal, range(date.toordinal() + step, end.toordinal() + step, step))
        return next((other for other in dates if other in stored or other in self), None)

    def place_in_week(self, date: Date) -> int:
        """0 for the week's first played day, and so on. Any other day counts as the played one before it."""
        days_in = [(weekday - self.weekdays[0]) % 7 for weekday in self.weekdays]
        own = (date.weekday() - self.weekdays[0]) % 7
        return len([other for other in days_in if other <= own]) - 1


def _weekdays(text: str) -> list[int]:
    """The days, with Monday as 0. A week starts on Monday, unless it is one range such as `sun-thu`."""
    parts = re.sub(r"\s*[-–]\s*", "-", text.lower()).replace(",", " ").split()
    found = []
    for part in parts or [""]:
        names = part.split("-", 1)
        first, last = _weekday(names[0], text), _weekday(names[-1], text)
        found += [(first + step) % 7 for step in range((last - first) % 7 + 1)]
    if len(parts) == 1:
        return found
    return sorted(set(found))


def _weekday(name: str, whole: str) -> int:
    for number, day in enumerate(_WEEK):
        if len(name) >= 2 and day.startswith(name):
            return number
    raise UsageError(
        f"'{shortened(whole)}' does not name days of the week. "
        f"Write {arg('weekdays')} as mon-fri, or as mon,wed,fri."
    )


def _span(text: str) -> tuple[Date, Date]:
    ends = [parse_date(end.strip()) for end in text.split("..", 1)]
    if ends[0] > ends[-1]:
        raise UsageError(f"{arg('skip', text)} ends before it starts. Put the earlier date first.")
    return ends[0], ends[-1]


def skip_text(given: Date | str) -> str:
    """A date or a range as a plan keeps it, so that `tomorrow` means the same day for ever."""
    if not isinstance(given, str):
        return str(parse_date(given))
    first, last = _span(given)
    if first == last:
        return str(first)
    return f"{first}..{last}"
