"""Ranking honeycombs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from beedb.api.connection import Connection

if TYPE_CHECKING:
    from beedb.read.profiles import Profile
    from beedb.read.snapshot import Snapshot
    from beedb.read.top import Filters, GradeFilters, Search, Totals

ORDERS = ("score", "words", "pangrams", "ease")


class Ranking(Connection):
    def top(
        self,
        count: int | None = 10,
        filters: Filters | None = None,
        *,
        by: str = "score",
        bottom: bool = False,
        best_center: bool = False,
        grades: GradeFilters | None = None,
    ) -> list[Totals]:
        """The best honeycombs by `score`, `words`, `pangrams` or `ease`, or with `bottom` the worst.

        A `count` of None gives all. `best_center` keeps the best that passes of each letter set.
        """
        from beedb.read.top import Filters, GradeFilters, Search

        with self._reading() as snapshot:
            return self._top(
                snapshot,
                Search(count, filters or Filters(), grades or GradeFilters(), by, bottom, best_center),
            )

    def profiles(
        self,
        count: int | None = 10,
        filters: Filters | None = None,
        *,
        by: str = "score",
        bottom: bool = False,
        best_center: bool = False,
        grades: GradeFilters | None = None,
    ) -> list[Profile]:
        """As `top`, with a pangram and any grades for each honeycomb."""
        from beedb.read.profiles import profile
        from beedb.read.top import Filters, GradeFilters, Search

        with self._reading() as snapshot:
            rows = self._top(
                snapshot,
                Search(count, filters or Filters(), grades or GradeFilters(), by, bottom, best_center),
            )
            return [profile(snapshot, row) for row in rows]

    def _top(self, snapshot: Snapshot, search: Search) -> list[Totals]:
        from beedb.read.top import banned_wish, top

        rows = top(snapshot, search)
        self._warn_of(banned_wish(snapshot, search.filters))
        return rows
