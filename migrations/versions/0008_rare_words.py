"""The words that `--min-zipf` set aside, so that `--append` can judge them again."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "beedb_rare_words",
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("in_bonus_list", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("word", name="pk_beedb_rare_words"),
    )
