"""Ranks that are right in DuckDB too, and an index for `top`."""

from alembic import op

revision = "0005"
down_revision = "0004"

# DuckDB's CAST rounds where SQLite's truncates. `round` is the same in both.
RANKS = """
CREATE VIEW ranks AS
SELECT h.letters, h.center, r.rank, r.percent, CAST(round(r.percent / 100.0 * h.score) AS INTEGER) AS score
FROM honeycombs AS h, rank_levels AS r
"""

PUZZLE_RANKS = """
CREATE VIEW puzzle_ranks AS
SELECT p.series, p.date, r.rank, r.percent, CAST(round(r.percent / 100.0 * p.score) AS INTEGER) AS score
FROM puzzles AS p, rank_levels AS r
"""


def upgrade() -> None:
    for name, statement in (("ranks", RANKS), ("puzzle_ranks", PUZZLE_RANKS)):
        op.execute(f"DROP VIEW IF EXISTS {name}")
        op.execute(statement)
    op.create_index("ix_honeycombs_score", "honeycombs", ["score"], if_not_exists=True)
