"""Reading what was typed or uploaded. An error names the field."""

import datetime
import os
import re
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from flask import request

import beedb
from beedb.game.guesses import split_guesses
from beedb.phrases import shortened
from beedb.terms import arg

WEEKDAYS = {"mon": "Mon", "tue": "Tue", "wed": "Wed", "thu": "Thu", "fri": "Fri", "sat": "Sat", "sun": "Sun"}
SIZES = ("min_words", "max_words", "min_score", "max_score", "min_pangrams", "max_pangrams")
MOST_LOGO_MB, MOST_LIST_MB = 20, 1
MOST_WORDS = 500  # they travel in the page's address
_MOST_YEARS = 10


def text(name: str) -> str:
    return request.values.get(name, "").strip()


def is_ticked(name: str) -> bool:
    return name in request.values


def refusal(name: str, problem: str) -> beedb.UsageError:
    return beedb.UsageError(f"{arg(name)} {problem}")


def choice(name: str, choices: Collection[str]) -> str:
    if text(name) not in choices:
        raise refusal(name, "needs one of its choices.")
    return text(name)


def number(name: str, most: int = 1_000_000) -> int | None:
    if not text(name):
        return None
    if not (re.fullmatch(r"[0-9]{1,9}", text(name)) and int(text(name)) <= most):
        raise refusal(name, f"needs a whole number from 0 to {most:,}, and not '{shortened(text(name))}'.")
    return int(text(name))


def sizes() -> dict[str, Any]:
    return {name: number(name) for name in SIZES}


def is_near(day: datetime.date) -> bool:
    return abs(day.year - datetime.date.today().year) <= _MOST_YEARS


def date(name: str) -> datetime.date:
    if not text(name):
        raise refusal(name, "needs a date.")
    with suppress(ValueError):
        day = datetime.date.fromisoformat(text(name))
        if is_near(day):
            return day
    raise refusal(name, f"needs a date within {_MOST_YEARS} years of today.")


def month(name: str) -> datetime.date | None:
    """The first day of a month that an address names."""
    if re.fullmatch(r"(19|2[0-9])[0-9]{2}-(0[1-9]|1[0-2])", text(name)):
        return datetime.date.fromisoformat(text(name) + "-01")
    return None


def monday_of(day: datetime.date) -> datetime.date:
    return day - datetime.timedelta(day.weekday())


def skipped() -> int:
    """How many rows the earlier pages of a list have."""
    return max(0, request.args.get("after", 0, int))


def date_range(first: str, last: str) -> tuple[datetime.date, datetime.date]:
    if date(last) < date(first):
        raise refusal(last, f"is before {arg(first)}. Change one of them.")
    return date(first), date(last)


def weekdays() -> str:
    ticked = [day for day in WEEKDAYS if day in request.values.getlist("weekdays")]
    if not ticked:
        raise refusal("weekdays", "has no day ticked. Tick at least one.")
    return ",".join(ticked)


@contextmanager
def upload(name: str, most_mb: int) -> Iterator[str | None]:
    """The path of an uploaded file while the block lasts, or None if there is none."""
    file = request.files.get(name)
    if not (file and file.filename):
        yield None
        return
    with tempfile.TemporaryDirectory() as folder:
        # The browser's name for it is no path to trust, but its ending says how to read it.
        path = os.path.join(folder, "upload" + "".join(re.findall(r"\.[A-Za-z]{1,5}$", file.filename)))
        file.save(path)
        if os.path.getsize(path) > most_mb * 10**6:
            raise refusal(name, f"takes a file of up to {most_mb} MB. Choose a smaller one.")
        try:
            yield path
        except beedb.BeedbError as error:
            raise beedb.UsageError(error.message.replace(path, f"{arg(name)}, {file.filename}")) from error


def words() -> list[str]:
    """The words in the box, and those of any list that came with them."""
    found = split_guesses(text("words"))
    try:
        with upload("list", MOST_LIST_MB) as path:
            if path:
                found += beedb.read_words(path)
    except beedb.BeedbError as error:
        cause = error.message.partition(". ")[0].rstrip(".")  # its remedy would be an option
        raise beedb.UsageError(
            f"{cause}. Copy the words and paste them in the box, or save them as .xlsx or as CSV UTF-8."
        ) from error
    found = list(dict.fromkeys(shortened(word, 60) for word in found))
    if len(found) > MOST_WORDS:
        raise refusal("words", f"takes up to {MOST_WORDS} at a time, and this is {len(found):,}.")
    return found
