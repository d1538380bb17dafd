"""Bonus words, word frequencies, and the grades of honeycombs."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def create(
    table: str, key: list[str], **columns: type[sa.Text | sa.Integer] | type[sa.Double[float]]
) -> None:
    op.create_table(
        table,
        *(sa.Column(name, sa.Text, nullable=False) for name in key),
        *(sa.Column(name, kind, nullable=False) for name, kind in columns.items()),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{table}"),
    )


def allow_bonus_edits() -> None:
    """Remake `word_edits` from its own text, so that people's columns, indexes and triggers all stay.

    Alembic's batch mode renames the table, which fails if anyone has a view on it.
    """
    run = op.get_bind().exec_driver_sql
    table, *others = run(
        "SELECT sql FROM sqlite_master WHERE tbl_name = 'word_edits' AND sql NOT NULL ORDER BY type "
        "!= 'table'"
    ).scalars()
    columns = ", ".join(run("""SELECT printf('"%w"', name) FROM pragma_table_info('word_edits')""").scalars())
    run(f"CREATE TEMP TABLE beedb_edits AS SELECT {columns} FROM word_edits")
    run("DROP TABLE word_edits")
    run(table.replace("'remove', 'bar')", "'remove', 'bar', 'bonus')"))
    run(f"INSERT INTO word_edits ({columns}) SELECT * FROM temp.beedb_edits")
    run("DROP TABLE temp.beedb_edits")
    for statement in others:
        run(statement)


def upgrade() -> None:
    allow_bonus_edits()
    create("beedb_settings", ["name"], value=sa.Text)
    create("bonus_words", ["word"], mask=sa.Integer)
    op.create_index("ix_bonus_words_mask", "bonus_words", ["mask"])
    create("beedb_bonus_list", ["word"])
    create("word_frequencies", ["word"], zipf=sa.Double)
    create("beedb_frequency_list", ["word"], zipf=sa.Double)
    create("honeycomb_grades", ["letters", "center"], ease=sa.Double, pangram_zipf=sa.Double)
    for table in ("word_frequencies", "honeycomb_grades"):
        for event in ("insert", "update", "delete"):
            op.execute(
                f"CREATE TRIGGER beedb_{table}_{event} AFTER {event.upper()} ON {table} "
                "BEGIN UPDATE beedb_info SET totals = 'stale'; END"
            )
