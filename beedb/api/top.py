"""Ranking honeycombs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from beedb.api.connection import Connection

if TYPE_CHECKING:
    from beedb.read.profiles import Profile
    from beedb.read.snapshot import Snapshot
    from beedb.read.top import Filters, Totals

ORDERS = ("score", "words", "pangrams")


class Ranking(Connection):
    def top(
        self,
        count: int | None = 10,
        filters: Filters | None = None,
        *,
        by: str = "score",
        bottom: bool = False,
        best_center: bool = False,
    ) -> list[Totals]:
        """The best honeycombs by `score`, `words` or `pangrams`, or with `bottom` the worst.

        A `count` of None gives all. `best_center` keeps the best that passes of each letter set.
        """
        with self._reading() as snapshot:
            return self._top(snapshot, count, filters, by, bottom, best_center)

    def profiles(
        self,
        count: int | None = 10,
        filters: Filters | None = None,
        *,
        by: str = "score",
        bottom: bool = False,
        best_center: bool = False,
    ) -> list[Profile]:
        """As `top`, with a pangram for each honeycomb."""
        from beedb.read.profiles import profile

        with self._reading() as snapshot:
            rows = self._top(snapshot, count, filters, by, bottom, best_center)
            return [profile(snapshot, row) for row in rows]

    def _top(
        self,
        snapshot: Snapshot,
        count: int | None,
        filters: Filters | None,
        by: str,
        bottom: bool,
        best_center: bool,
    ) -> list[Totals]:
        from beedb.read.top import Filters, banned_wish, top

        filters = filters or Filters()
        rows = top(snapshot, count, filters, by, bottom, best_center)
        self._warn_of(banned_wish(snapshot, filters))
        return rows
