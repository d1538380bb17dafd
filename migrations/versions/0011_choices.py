"""What a later command must not forget: own lists, how a word was edited, and how a day was made."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "beedb_own_lists",
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("kind", "name", name="pk_beedb_own_lists"),
    )
    op.create_table(
        "beedb_filed_words",
        sa.Column("word", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("word", name="pk_beedb_filed_words"),
    )
    op.create_table(
        "beedb_fitted_days",
        sa.Column("series", sa.Text, nullable=False),
        sa.Column("date", sa.Text, nullable=False),
        sa.Column("keeps_sensitive", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("series", "date", name="pk_beedb_fitted_days"),
    )
