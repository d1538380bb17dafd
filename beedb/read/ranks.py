"""The `ranks` view, for a honeycomb that need not be valid."""

from beedb.game.ranks import Rank
from beedb.read.snapshot import Snapshot
from beedb.read.solve import Asked

_RANKS = """
SELECT rank, CAST(round(percent / 100.0 * maximum) AS INTEGER) AS score
FROM rank_levels, (SELECT total(score) AS maximum FROM ({answers}
))
ORDER BY percent"""


def ranks(snapshot: Snapshot, asked: Asked) -> list[Rank]:
    return [Rank(*row) for row in asked.around(_RANKS).rows(snapshot)]
