"""The words that an editor has still to read: new answers, and suggestions."""

import datetime
from collections.abc import Iterable

from beedb.api.arguments import Date
from beedb.api.transactions import OpenFile
from beedb.errors import UsageError
from beedb.game.puzzle import optional_date, parse_date
from beedb.phrases import as_list
from beedb.read.review import NewWord, Suggestion, new_words, suggestions
from beedb.read.series import existing_series
from beedb.read.snapshot import Snapshot
from beedb.terms import arg


def words(file: OpenFile, series: str | None, first: Date | None, last: Date | None) -> list[NewWord]:
    with file.reading() as snapshot:
        return _waiting(snapshot, existing_series(snapshot, series), first, last)


def approve(file: OpenFile, series: str | None, first: Date | None, last: Date) -> list[str]:
    from beedb.write.plan import store_approved  # with SQLAlchemy

    with file.writing() as transaction:
        series = existing_series(transaction, series)
        approved = [new.word for new in _waiting(transaction, series, first, parse_date(last))]
        store_approved(transaction, series, approved)
    return approved


def check(file: OpenFile, words: Iterable[str]) -> list[Suggestion]:
    with file.reading() as snapshot:
        return suggestions(snapshot, as_list(words))


def _waiting(snapshot: Snapshot, series: str, first: Date | None, last: Date | None) -> list[NewWord]:
    start = optional_date(first) or datetime.date.today()
    end = optional_date(last) or datetime.date.max
    if end < start:
        raise UsageError(
            f"There are no days from {start} to {end}. "
            f"Give a later {arg('last')}, or an earlier {arg('first')}."
        )
    return new_words(snapshot, series, start, end)
