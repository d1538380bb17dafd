"""The best and the worst honeycombs."""

from typing import Any

from beedb.api.transactions import OpenFile
from beedb.read import top as read
from beedb.read.top import Filters, GradeFilters, Totals


def top(
    file: OpenFile,
    count: int | None,
    filters: Filters | None,
    by: str,
    bottom: bool,
    best_center: bool,
    grades: GradeFilters | None,
    keywords: dict[str, Any],
) -> list[Totals]:
    filters, grades = read.with_keywords(filters, grades, keywords)
    with file.reading() as snapshot:
        rows = read.top(snapshot, count, filters, grades, by, bottom, best_center)
        file.warn(read.banned_letter_warning(snapshot, filters))
    return rows
