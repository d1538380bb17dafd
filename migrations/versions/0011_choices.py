"""What a later command must not forget: own lists, how a word was edited, and how a day was made."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for table, key, texts, integers in (
        ("beedb_own_lists", "place", "kind name content", "place"),
        ("beedb_filed_words", "word", "word", ""),
        ("beedb_fitted_days", "series date", "series date", "keeps_sensitive"),
    ):
        op.create_table(
            table,
            *(sa.Column(name, sa.Text, nullable=False) for name in texts.split()),
            *(sa.Column(name, sa.Integer, nullable=False) for name in integers.split()),
            sa.PrimaryKeyConstraint(*key.split(), name=f"pk_{table}"),
        )
