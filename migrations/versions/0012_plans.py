"""What a series remembers: its plan, the letters that it dropped, and its featured and approved words."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "beedb_plans",
        sa.Column("series", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("start", sa.Text),
        sa.PrimaryKeyConstraint("series", name="pk_beedb_plans"),
    )
    op.create_table(
        "beedb_dropped_letters",
        sa.Column("series", sa.Text, nullable=False),
        sa.Column("letters", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("series", "letters", name="pk_beedb_dropped_letters"),
    )
    op.create_table(
        "beedb_featured_words",
        sa.Column("series", sa.Text, nullable=False),
        sa.Column("date", sa.Text, nullable=False),
        sa.Column("word", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("series", "date", "word", name="pk_beedb_featured_words"),
    )
    op.create_table(
        "beedb_approved_words",
        sa.Column("series", sa.Text, nullable=False),
        sa.Column("word", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("series", "word", name="pk_beedb_approved_words"),
    )
