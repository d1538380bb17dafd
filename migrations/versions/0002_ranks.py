"""The ranks, and the score that each takes in every honeycomb."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

LEVELS = """
INSERT INTO rank_levels (rank, percent) VALUES
  ('Beginner', 0), ('Good Start', 2), ('Moving Up', 5), ('Good', 8), ('Solid', 15),
  ('Nice', 25), ('Great', 40), ('Amazing', 50), ('Genius', 70), ('Queen Bee', 100)
"""

# The order of the floating-point operations is the published game's, and matters.
RANKS = """
CREATE VIEW ranks AS
SELECT h.letters, h.center, r.rank, r.percent, CAST(r.percent / 100.0 * h.score + 0.5 AS INTEGER) AS score
FROM honeycombs AS h, rank_levels AS r
"""


def upgrade() -> None:
    op.create_table(
        "rank_levels",
        sa.Column("percent", sa.Integer),
        sa.Column("rank", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("percent", name="pk_rank_levels"),
    )
    op.execute(LEVELS)
    op.execute(RANKS)
