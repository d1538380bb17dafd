"""What an editor looks at: the days of a series, the centers of some letters, and honeycombs to choose."""

from __future__ import annotations

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from beedb.api.arguments import Date
from beedb.api.plan import wishes_of
from beedb.api.solve import honeycomb_text
from beedb.api.transactions import OpenFile
from beedb.game.alphabet import shown
from beedb.game.honeycomb import parse_honeycomb
from beedb.game.puzzle import Puzzle, parse_date
from beedb.generate.choice import search_to_publish
from beedb.generate.wishes import usual_bounds, why_no_answer, with_usual_bounds
from beedb.phrases import as_list
from beedb.read import proofs as read
from beedb.read.behind import can_refresh
from beedb.read.fit import withheld
from beedb.read.plan import plan_of
from beedb.read.profiles import Profile, profile
from beedb.read.proofs import Proof, Slot
from beedb.read.series import honeycombs_of, series_named
from beedb.read.spellings import spellings_of
from beedb.read.top import Filters, banned_letter_warning, top, with_keywords

if TYPE_CHECKING:
    from beedb.api.arguments import Letters


@dataclass(frozen=True)
class Match:
    """A honeycomb that a search found."""

    profile: Profile
    face: str  # its letters in capitals, with the center first
    words: list[str]  # those that were looked for, and are among its answers
    used_on: list[datetime.date]  # the days on which the series has its letters


def slots(file: OpenFile, series: str | None, first: Date, last: Date) -> list[Slot]:
    with file.reading() as snapshot:
        return read.slots(snapshot, series_named(snapshot, series), parse_date(first), parse_date(last))


def centers(file: OpenFile, series: str | None, given: Letters) -> list[Proof]:
    with file.reading() as snapshot:
        if isinstance(given, Puzzle) and not can_refresh(snapshot, given):
            return []
        series = series_named(snapshot, series)
        honeycomb = parse_honeycomb(honeycomb_text(given), snapshot.alphabet, snapshot.rules.size)
        keep = getattr(given, "keeps_sensitive", plan_of(snapshot, series).get("keep_sensitive"))
        return read.centers(snapshot, series, honeycomb.letters, bool(keep))


def limits(file: OpenFile, series: str | None) -> Filters:
    with file.reading() as snapshot:
        wishes = wishes_of(plan_of(snapshot, series_named(snapshot, series)))
        return with_usual_bounds(wishes.filters, usual_bounds(snapshot))


def unmet(file: OpenFile, series: str | None, given: Letters) -> dict[str, object]:
    with file.reading() as snapshot:
        search = search_to_publish(snapshot, wishes_of(plan_of(snapshot, series_named(snapshot, series))))
        honeycomb = parse_honeycomb(honeycomb_text(given), snapshot.alphabet, snapshot.rules.size)
        return {wish.name: wish.value for wish in search.failed_by(honeycomb)}


def find(
    file: OpenFile,
    series: str | None,
    count: int,
    skip: int,
    words: Iterable[str],
    order: tuple[str, bool, bool],
    keywords: Mapping[str, Any],
) -> list[Match]:
    filters, grades = with_keywords(None, None, keywords)
    with file.reading() as snapshot:
        series = series_named(snapshot, series)
        asked = list(dict.fromkeys(snapshot.alphabet.normalise(word.strip()) for word in as_list(words)))
        unfit = withheld(snapshot, asked, bool(plan_of(snapshot, series).get("keep_sensitive")))
        reasons = {word: why_no_answer(snapshot, word, unfit) for word in asked}
        wanted = [word for word in asked if not reasons[word]]
        file.warn(*(f"No puzzle has '{word}': {reason}." for word, reason in reasons.items() if reason))
        if asked and not wanted:
            return []
        rows = top(snapshot, count, filters, grades, *order, holding=wanted, skip=skip)
        file.warn(banned_letter_warning(snapshot, filters))
        used = defaultdict(list)
        for date, honeycomb in honeycombs_of(snapshot, series).items():
            used[honeycomb.letters].append(date)
        spellings = spellings_of(snapshot, wanted)
        return [
            Match(
                profile(snapshot, row),
                row.honeycomb.face(snapshot.alphabet),
                [shown(word, spellings) for word in wanted if row.honeycomb.admits(word)],
                used[row.letters],
            )
            for row in rows
        ]
