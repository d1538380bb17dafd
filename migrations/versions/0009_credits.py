"""Whose data the file holds, so that the credit goes wherever the file does."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "credits",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("credit", sa.Text, nullable=False),
        sa.Column("notice", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_credits"),
    )
