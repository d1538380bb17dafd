"""What else there is to say of a honeycomb, beside its stored totals."""

from dataclasses import dataclass

from beedb.read.snapshot import Snapshot
from beedb.read.top import Totals


@dataclass(frozen=True)
class Profile:
    totals: Totals
    pangram: str  # one to recognise the letters by


def profile(snapshot: Snapshot, totals: Totals) -> Profile:
    """The shortest pangram tends to be the commonest."""
    sql = "SELECT word FROM words WHERE mask = :mask ORDER BY length, word LIMIT 1"
    return Profile(totals, str(snapshot.value(sql, mask=snapshot.alphabet.mask(totals.letters))))
