"""Storing a rule set, and fitting the `solutions` view to its size."""

import json

from sqlalchemy import delete, insert

from beedb.game.rules import SIZE_NAMES, Rules
from beedb.write import bulk, schema
from beedb.write.transaction import Transaction, keeping_attachments

# For seven letters, this is the text of the first migration, which explains it.
_SOLUTIONS = """
CREATE VIEW solutions AS
SELECT h.letters, h.center, w.word, w.length, w.score, w.is_pangram
FROM honeycombs AS h
JOIN letter_sets AS s ON s.letters = h.letters
JOIN subsets AS n ON n.center = instr(h.letters, h.center)
JOIN words AS w
  ON w.mask = {}
            + {}
 AND w.mask & ~s.mask = 0
"""


def store_rules(transaction: Transaction, rules: Rules) -> None:
    if not transaction.value("SELECT 1 FROM beedb_rules WHERE name = :name", name=rules.name):
        transaction.core.execute(
            insert(schema.rules).values(name=rules.name, definition=json.dumps(rules.definition))
        )
        transaction.for_each(
            insert(schema.ranks), ({"rules": rules.name, "rank": r, "percent": n} for r, n in rules.ranks)
        )


def fit_solutions(transaction: Transaction, size: int) -> None:
    """Remake the `solutions` view for this size. One for all sizes would spend time on absent letters."""
    terms = [f"n.has{place} * s.bit{place}" for place in range(1, size + 1)]
    with keeping_attachments(transaction.core):
        transaction.core.exec_driver_sql("DROP VIEW IF EXISTS solutions")
        transaction.core.exec_driver_sql(_SOLUTIONS.format(" + ".join(terms[:4]), " + ".join(terms[4:])))
    pairs = [
        (center, subset) for center in range(size) for subset in range(1 << size) if subset >> center & 1
    ]
    has = {
        f"has{place + 1}": [subset >> place & 1 for _, subset in pairs] for place in range(max(SIZE_NAMES))
    }
    transaction.core.execute(delete(schema.subsets))
    bulk.insert_columns(transaction, schema.subsets, center=[center + 1 for center, _ in pairs], **has)
