"""Questions about one word. It may be given as any result that has a `word`."""

from beedb.api.transactions import OpenFile
from beedb.errors import UsageError
from beedb.read.definitions import definition_texts
from beedb.read.word import WordFacts, word_facts
from beedb.terms import arg


def word(file: OpenFile, given: str, limit: int) -> WordFacts:
    if limit < 0:
        raise UsageError(f"{arg('limit', limit)} is not a number of honeycombs. Give 0 or more.")
    with file.reading() as snapshot:
        facts = word_facts(snapshot, getattr(given, "word", given), limit)
    file.warn(snapshot.totals_problem)
    return facts


def define(file: OpenFile, given: str) -> str | None:
    with file.reading() as snapshot:
        played = snapshot.alphabet.normalise(getattr(given, "word", given).strip())
        return definition_texts(snapshot, [played]).get(played)
