"""Edits to the word list, kept apart from it."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "word_edits",
        sa.Column("word", sa.Text),
        sa.Column("action", sa.Text),
        sa.Column("origin", sa.Text),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("in_list", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("word", "action", "origin", name="pk_word_edits"),
        sa.CheckConstraint("action IN ('add', 'remove', 'bar')", name="ck_word_edits_action"),
        sa.CheckConstraint("origin IN ('user', 'archive')", name="ck_word_edits_origin"),
    )
