"""Turning the verdicts of published puzzles into edits."""

from collections import defaultdict
from collections.abc import Sequence

from beedb.edits import ADD, ARCHIVE, REMOVE, Edit
from beedb.honeycomb import submasks
from beedb.puzzle import Puzzle
from beedb.read.edits import ingested_list
from beedb.read.snapshot import Snapshot
from beedb.totals import spell


def learned_edits(snapshot: Snapshot, series: str, puzzles: Sequence[Puzzle]) -> list[Edit]:
    """The latest verdict on every word that fitted one of these puzzles, which are in date order.

    An answer that the list has already gets an edit too, so that it holds under any later list.
    """
    alphabet, rules = snapshot.alphabet, snapshot.rules
    known = ingested_list(snapshot, snapshot.column("SELECT word FROM words WHERE typeof(word) = 'text'"))
    known.update(word for puzzle in puzzles for word in puzzle.words)
    words = [word for word in known if not rules.fault(word, alphabet)]
    by_mask = defaultdict(list)
    for word, mask in zip(words, spell(words, alphabet).mask.tolist(), strict=True):
        by_mask[mask].append(word)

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
