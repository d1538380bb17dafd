"""Dated puzzles with their own frozen answers."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

PUZZLE_RANKS = """
CREATE VIEW puzzle_ranks AS
SELECT p.series, p.date, r.rank, r.percent, CAST(r.percent / 100.0 * p.score + 0.5 AS INTEGER) AS score
FROM puzzles AS p, rank_levels AS r
"""


def upgrade() -> None:
    op.create_table(
        "puzzles",
        *(sa.Column(name, sa.Text, nullable=False) for name in ("series", "date", "letters", "center")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("score", "word_count", "pangram_count")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("rules", "alphabet")),
        sa.PrimaryKeyConstraint("series", "date", name="pk_puzzles"),
    )
    op.create_table(
        "puzzle_answers",
        *(sa.Column(name, sa.Text, nullable=False) for name in ("series", "date", "word")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("score", "is_pangram")),
        sa.PrimaryKeyConstraint("series", "date", "word", name="pk_puzzle_answers"),
        sa.ForeignKeyConstraint(
            ["series", "date"], ["puzzles.series", "puzzles.date"], name="fk_puzzle_answers_puzzles"
        ),
    )
    op.create_index("ix_puzzle_answers_word", "puzzle_answers", ["word"])
    op.execute(PUZZLE_RANKS)
