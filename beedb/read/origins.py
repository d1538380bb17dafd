"""What follows from the lists that a file was built from."""

from beedb.lexicon import credits
from beedb.lexicon.credits import Credit
from beedb.lexicon.frequencies import WORDFREQ
from beedb.lexicon.named import BONUS_MARK, FOR_CHILDREN, FROM_SCOWL, FROM_SIMPLEMMA
from beedb.read.snapshot import Snapshot


def credits_of(snapshot: Snapshot) -> list[Credit]:
    """The credits that the file owes. They are worked out, since a file of an early format stores none."""
    names = {name.removesuffix(BONUS_MARK) for name in snapshot.column("SELECT name FROM sources")}
    languages = [code for label, code in FROM_SIMPLEMMA.items() if label in names]
    owed = []
    if names & FROM_SCOWL:
        owed.append(credits.SCOWL)
    if languages:  # a file has just one
        owed.append(credits.simplemma(languages[0]))
    if languages or snapshot.graded_by == WORDFREQ:
        owed.append(credits.WORDFREQ)
    return owed


def credit_rows(snapshot: Snapshot) -> list[tuple[str, str, str]]:
    """What `credits` should hold. An outdated notice is replaced, and one that was only added to stays."""
    stored = dict(snapshot.rows("SELECT name, CAST(notice AS TEXT) FROM credits"))
    rows = []
    for credit in credits_of(snapshot):
        notice = credit.notice
        if notice in stored.get(credit.name, ""):
            notice = stored[credit.name]
        rows.append((credit.name, credit.credit, notice))
    return rows


def notices_of(snapshot: Snapshot) -> dict[str, str]:
    """Each credit, and its terms in full."""
    return {credit: notice for _, credit, notice in credit_rows(snapshot)}


def scores_dictionary_forms(snapshot: Snapshot) -> bool:
    return not FROM_SIMPLEMMA.keys().isdisjoint(snapshot.column("SELECT name FROM sources"))


def is_for_children(snapshot: Snapshot) -> bool:
    return not FOR_CHILDREN.isdisjoint(snapshot.column("SELECT name FROM sources"))
