"""The `ranks` view, for a honeycomb that need not be valid."""

from beedb.game.ranks import Rank
from beedb.read.snapshot import RULES_FROM, Query, Snapshot
from beedb.read.solve import Asked

_RANKS = """
SELECT rank, CAST(round(percent / 100.0 * maximum) AS INTEGER) AS score
FROM {levels}, (SELECT total(score) AS maximum FROM ({answers}
))
ORDER BY percent"""


def ranks(snapshot: Snapshot, asked: Asked) -> list[Rank]:
    levels = (
        "(SELECT * FROM beedb_ranks WHERE rules = :rules)"
        if snapshot.revision >= RULES_FROM
        else "rank_levels"
    )
    sql, parameters = asked.around(_RANKS.replace("{levels}", levels))
    return [Rank(*row) for row in Query(sql, {**parameters, "rules": asked.blank.rules.name}).rows(snapshot)]
