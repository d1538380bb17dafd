"""What follows from the lists that a file was built from."""

from beedb.lexicon import credits
from beedb.lexicon.credits import Credit
from beedb.lexicon.frequencies import WORDFREQ
from beedb.lexicon.named import BONUS_MARK, FOR_CHILDREN, FROM_SCOWL, FROM_SIMPLEMMA
from beedb.read.snapshot import Snapshot


def credits_of(snapshot: Snapshot) -> list[Credit]:
    """The credits that the file owes. They are worked out, since a file of an early format stores none."""
    names = {name.removesuffix(BONUS_MARK) for name in snapshot.column("SELECT name FROM sources")}
    is_owed = {
        credits.SCOWL: names & FROM_SCOWL,
        credits.SIMPLEMMA: names & FROM_SIMPLEMMA,
        credits.WORDFREQ: names & FROM_SIMPLEMMA or snapshot.graded_by == WORDFREQ,
    }
    return [credit for credit in is_owed if is_owed[credit]]


def notices_of(snapshot: Snapshot) -> dict[str, str]:
    """Each credit, and its terms in full. A file of an early format has none stored."""
    stored = dict(snapshot.rows("SELECT credit, notice FROM credits ORDER BY name"))
    return stored or {credit.credit: credit.notice for credit in credits_of(snapshot)}


def scores_dictionary_forms(snapshot: Snapshot) -> bool:
    return not FROM_SIMPLEMMA.isdisjoint(snapshot.column("SELECT name FROM sources"))


def is_for_children(snapshot: Snapshot) -> bool:
    return not FOR_CHILDREN.isdisjoint(snapshot.column("SELECT name FROM sources"))
