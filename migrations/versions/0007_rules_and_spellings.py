"""Rules as data, honeycombs of up to nine letters, and how words are really written."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

PERCENTS = {
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": 70,
    "Queen Bee": 100,
}
# The two rule sets that a file could have until now.
RULES = {
    "nyt": (4, {"4": 1, "other": "length"}, {"adds": 7}),
    "magazine": (5, {"other": 1}, {"worth": 3}),
}

RANKS = """
CREATE VIEW ranks AS
SELECT h.letters, h.center, r.rank, r.percent, CAST(round(r.percent / 100.0 * h.score) AS INTEGER) AS score
FROM honeycombs AS h
JOIN beedb_ranks AS r ON r.rules = (SELECT rules FROM beedb_info)
"""

PUZZLE_RANKS = """
CREATE VIEW puzzle_ranks AS
SELECT p.series, p.date, r.rank, r.percent, CAST(round(r.percent / 100.0 * p.score) AS INTEGER) AS score
FROM puzzles AS p
JOIN beedb_ranks AS r ON r.rules = p.rules
"""


def create(table: str, key: list[str], texts: str, integers: str = "") -> sa.Table:
    return op.create_table(
        table,
        *(sa.Column(name, sa.Text, nullable=False) for name in texts.split()),
        *(sa.Column(name, sa.Integer, nullable=False) for name in integers.split()),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{table}"),
    )


def store_rules() -> None:
    rules = create("beedb_rules", ["name"], "name definition")
    ranks = create("beedb_ranks", ["rules", "percent"], "rules rank", "percent")
    for name, (shortest, points, pangram) in RULES.items():
        definition = {
            "size": 7,
            "shortest": shortest,
            "banned": {"en": "s"},
            "points": points,
            "pangram": pangram,
        }
        op.bulk_insert(rules, [{"name": name, "definition": json.dumps(definition | {"ranks": PERCENTS})}])
        op.bulk_insert(ranks, [{"rules": name, "rank": rank, "percent": n} for rank, n in PERCENTS.items()])
    for name, statement in (("ranks", RANKS), ("puzzle_ranks", PUZZLE_RANKS)):
        op.execute(f"DROP VIEW IF EXISTS {name}")
        op.execute(statement)
    op.drop_table("rank_levels")


def allow_nine_letters() -> None:
    for name in ("bit8", "bit9"):
        op.add_column("letter_sets", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    rows = op.get_bind().exec_driver_sql("SELECT *, 0, 0 FROM subsets ORDER BY rowid").all()
    op.drop_table("subsets")
    columns = ["center", *(f"has{n}" for n in range(1, 10))]
    subsets = create("subsets", columns, "", " ".join(columns))
    op.bulk_insert(subsets, [dict(zip(columns, row, strict=True)) for row in rows])


def upgrade() -> None:
    store_rules()
    allow_nine_letters()
    for table, columns in (
        ("spellings", "word spelling"),
        ("beedb_spelling_list", "word origin spelling"),
        ("beedb_puzzle_spellings", "series date word spelling"),
    ):
        create(table, columns.split(), columns)
