"""What words mean: from the built-in lists, from glossaries, and from the user's edits."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for table, columns in (
        ("definitions", ("word", "headword", "definition")),
        ("beedb_spare_definitions", ("word", "headword", "definition")),
        ("beedb_definition_edits", ("word", "definition", "reason")),
    ):
        op.create_table(
            table,
            *(sa.Column(name, sa.Text, nullable=False) for name in columns),
            sa.PrimaryKeyConstraint("word", name=f"pk_{table}"),
        )
