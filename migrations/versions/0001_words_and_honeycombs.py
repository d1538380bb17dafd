"""Words, honeycombs, and the views that join them."""

from string import ascii_lowercase

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# Each condition on `w.mask` implies the other. The first lets SQLite go from a honeycomb to its
# words through the index on mask; the second lets it go from a word to its honeycombs.
SOLUTIONS = """
CREATE VIEW solutions AS
SELECT h.letters, h.center, w.word, w.length, w.score, w.is_pangram
FROM honeycombs AS h
JOIN letter_sets AS s ON s.letters = h.letters
JOIN subsets AS n ON n.center = instr(h.letters, h.center)
JOIN words AS w
  ON w.mask = n.has1 * s.bit1 + n.has2 * s.bit2 + n.has3 * s.bit3 + n.has4 * s.bit4
            + n.has5 * s.bit5 + n.has6 * s.bit6 + n.has7 * s.bit7
 AND w.mask & ~s.mask = 0
"""

HINT_GRID = """
CREATE VIEW hint_grid AS
SELECT letters, center, substr(word, 1, 1) AS first_letter, length, count(*) AS word_count
FROM solutions
GROUP BY letters, center, first_letter, length
"""

HINT_PAIRS = """
CREATE VIEW hint_pairs AS
SELECT letters, center, substr(word, 1, 2) AS prefix, count(*) AS word_count
FROM solutions
GROUP BY letters, center, prefix
"""

# For each place that the center can have among the letters, the 64 subsets that include it.
SUBSETS = """
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 127)
INSERT INTO subsets
SELECT c.n, s.n & 1, s.n >> 1 & 1, s.n >> 2 & 1, s.n >> 3 & 1, s.n >> 4 & 1, s.n >> 5 & 1, s.n >> 6 & 1
FROM numbers AS c, numbers AS s
WHERE c.n <= 7 AND s.n >> (c.n - 1) & 1
ORDER BY c.n, s.n
"""


def integers(*names: str, default: str | None = None) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False, server_default=default) for name in names]


def texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def create(table: str, key: list[str], *columns: sa.schema.SchemaItem) -> None:
    op.create_table(table, *columns, sa.PrimaryKeyConstraint(*key, name=f"pk_{table}"))


def upgrade() -> None:
    create("beedb_info", ["id"], *integers("id"), *texts("rules", "alphabet", "totals"), *integers("allow_s"))
    create("sources", ["id"], *integers("id"), *texts("name", "sha256", "format", "encoding"))
    create("alphabet", ["letter"], *texts("letter"), *integers("bit"))
    create("words", ["word"], *texts("word"), *integers("mask", "length", "score", "is_pangram", default="0"))
    create(
        "honeycombs",
        ["letters", "center"],
        *texts("letters", "center"),
        *integers("score", "word_count", "pangram_count", "perfect_count", "is_bingo"),
    )
    create(
        "letter_sets", ["letters"], *texts("letters"), *integers("mask", *(f"bit{n}" for n in range(1, 8)))
    )
    subset = ["center", *(f"has{n}" for n in range(1, 8))]
    create("subsets", subset, *integers(*subset))
    op.create_index("ix_words_mask", "words", ["mask", "word", "length", "score", "is_pangram"])

    letters = ", ".join(f"('{letter}', {1 << place})" for place, letter in enumerate(ascii_lowercase))
    op.execute(f"INSERT INTO alphabet VALUES {letters}")
    op.execute("INSERT INTO beedb_info VALUES (1, 'nyt', 'en', 'missing', 0)")
    for statement in (SUBSETS, SOLUTIONS, HINT_GRID, HINT_PAIRS):
        op.execute(statement)
    for table in ("words", "honeycombs"):
        for event in ("insert", "update", "delete"):
            op.execute(
                f"CREATE TRIGGER beedb_{table}_{event} AFTER {event.upper()} ON {table} "
                "BEGIN UPDATE beedb_info SET totals = 'stale'; END"
            )
