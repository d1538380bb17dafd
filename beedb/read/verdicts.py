"""Turning the verdicts of published puzzles into edits."""

from collections import defaultdict
from collections.abc import Sequence

from beedb.edits import ADD, ARCHIVE, REMOVE, Edit
from beedb.honeycomb import submasks
from beedb.puzzle import Puzzle
from beedb.read.edits import ingested_list
from beedb.read.snapshot import Snapshot


def learned_edits(snapshot: Snapshot, series: str, puzzles: Sequence[Puzzle]) -> list[Edit]:
    """The latest verdict on every word that fitted one of these puzzles, which are in date order.

    An answer that the list has already gets an edit too, so that it holds under any later list.
    """
    alphabet, rules = snapshot.alphabet, snapshot.rules
    listed = ingested_list(snapshot, snapshot.column("SELECT word FROM words WHERE typeof(word) = 'text'"))
    by_mask = defaultdict(list)
    for word in listed.union(*(puzzle.words for puzzle in puzzles)):
        if not rules.fault(word, alphabet):
            by_mask[alphabet.mask(word)].append(word)

    verdicts = {}
    for puzzle in puzzles:
        accepted = set(puzzle.words)
        center = alphabet.bits[puzzle.honeycomb.center]
        for others in submasks(alphabet.mask(puzzle.honeycomb.outer)):
            for word in by_mask.get(others | center, ()):
                if word in accepted:
                    verdicts[word] = Edit(word, ADD, ARCHIVE, f"accepted by {series} on {puzzle.date}")
                elif len(word) >= puzzle.rules.shortest:
                    verdicts[word] = Edit(word, REMOVE, ARCHIVE, f"not accepted by {series} on {puzzle.date}")
    return list(verdicts.values())
