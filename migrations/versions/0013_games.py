"""A player's games, with the words that they found and missed."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

# SQLite and DuckDB have no way in common to ask for the local date, so a game has its day's end in UTC.
MISSED_WORDS = """
CREATE VIEW missed_words AS
SELECT w.game_id, g.series, g.date, w.word, w.score, w.is_pangram, g.is_certain
FROM beedb_words_left AS w
JOIN games AS g ON g.id = w.game_id
WHERE g.is_drill = 0 AND (g.gave_up = 1 OR g.day_ends <= CAST(CURRENT_TIMESTAMP AS TEXT))
"""


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("series", sa.Text),
        sa.Column("date", sa.Text, nullable=False),
        sa.Column("letters", sa.Text),
        sa.Column("center", sa.Text),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("word_count", sa.Integer, nullable=False),
        sa.Column("pangram_count", sa.Integer, nullable=False),
        sa.Column("max_score", sa.Integer),
        sa.Column("max_word_count", sa.Integer),
        sa.Column("max_pangram_count", sa.Integer),
        sa.Column("rank", sa.Text),
        sa.Column("is_drill", sa.Integer, nullable=False),
        sa.Column("is_certain", sa.Integer, nullable=False),
        sa.Column("gave_up", sa.Integer, nullable=False),
        sa.Column("played_on", sa.Text, nullable=False),
        sa.Column("day_ends", sa.Text),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("alphabet", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
    )
    op.create_index("ix_games_day", "games", ["series", "date"], unique=True)
    for name, day in (("found_words", "played_on"), ("beedb_words_left", "date")):
        op.create_table(
            name,
            sa.Column("game_id", sa.Integer, nullable=False),
            sa.Column(day, sa.Text, nullable=False),
            sa.Column("word", sa.Text, nullable=False),
            sa.Column("score", sa.Integer, nullable=False),
            sa.Column("is_pangram", sa.Integer, nullable=False),
            sa.PrimaryKeyConstraint("game_id", "word", name=f"pk_{name}"),
            sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=f"fk_{name}_games"),
        )
        op.create_index(f"ix_{name}_word", name, ["word", day, "game_id", "score"])
    op.create_table(
        "beedb_pages",
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("counts", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("game_id", name="pk_beedb_pages"),
    )
    op.execute(MISSED_WORDS)
