"""Choosing a drill: the honeycomb that has the most of the words that the player has yet to learn."""

import datetime
from collections.abc import Sequence

import numpy as np

from beedb import kernel
from beedb.errors import BeedbError
from beedb.game.history import Drill
from beedb.game.honeycomb import Honeycomb
from beedb.generate.wishes import usual_bounds
from beedb.read.games import open_drill, puzzle_of
from beedb.read.history import IS_OPEN, today
from beedb.read.missed import RESTS, due_words, progress
from beedb.read.snapshot import Snapshot
from beedb.read.solve import solve
from beedb.read.words import stored_among
from beedb.terms import call

DAYS_BETWEEN_REPEATS = 7  # of a drill's letters

# The letters of an open game are out too, since the end of a drill shows words.
_CANDIDATES = f"""
SELECT letters, center, word_count FROM honeycombs
WHERE word_count BETWEEN :least AND :most
  AND letters NOT IN (
    SELECT letters FROM games WHERE letters NOT NULL AND ({IS_OPEN} OR (is_drill AND date > :since)))
  AND (letters, center) NOT IN (SELECT letters, center FROM games WHERE is_drill ORDER BY id DESC LIMIT 1)"""


def drill(snapshot: Snapshot) -> Drill:
    """The drill that is under way, or else the next."""
    words = progress(snapshot)
    if begun := open_drill(snapshot):
        # A word that this very drill has taught is still one of its words.
        taught = [row.word for row in words if row.word in begun.found and row.days_found == len(RESTS)]
        return Drill(puzzle_of(snapshot, begun), taught + [row.word for row in words if not row.is_learned])
    if not words:
        raise BeedbError(
            "A drill is made of words that you have missed, and there are none yet. A game counts once its "
            f"day is over, or you give up. Run {call('play')}, or {call('history.import_', 'FILE')}."
        )
    to_learn = [row for row in words if not row.is_learned]
    if not to_learn:
        raise BeedbError("You have learned every word that you missed, so there is nothing to drill.")
    unlearned = [row.word for row in to_learn]
    if not stored_among(snapshot, unlearned):
        raise BeedbError(
            "The word list has none of the words that you need to learn, so no puzzle of it has them. "
            f"If they are of its language, add them with {call('series.learn')}."
        )
    honeycomb = _best(snapshot, due_words(snapshot, to_learn), unlearned)
    return Drill(solve(snapshot, honeycomb), unlearned)


def _best(snapshot: Snapshot, due: Sequence[str], unlearned: Sequence[str]) -> Honeycomb:
    """The honeycomb with the most words that are due, then the most to learn, and then the fewest others."""
    snapshot.require_totals()
    least, most = usual_bounds(snapshot)["words"]
    since = datetime.date.today() - datetime.timedelta(DAYS_BETWEEN_REPEATS)
    candidates = snapshot.rows(_CANDIDATES, least=least, most=most, today=today(), since=str(since))
    masks = dict(snapshot.rows("SELECT letters, mask FROM letter_sets"))
    first, second = _counts(snapshot, masks, due), _counts(snapshot, masks, unlearned)
    ranked = []
    for letters, center, word_count in candidates:
        place = letters.index(center)
        if second[letters][place]:
            ranked.append((-first[letters][place], -second[letters][place], word_count, letters, center))
    if not ranked:
        raise BeedbError(
            f"No honeycomb of {least} to {most} words has a word that you need to learn, apart from those of "
            "your open games and this week's drills. Try again in a few days."
        )
    return Honeycomb(*min(ranked)[3:])


def _counts(snapshot: Snapshot, masks: dict[str, int], words: Sequence[str]) -> dict[str, list[int]]:
    """Each letter set, with how many of these words are answers for each of its centers."""
    measures = kernel.measure(list(stored_among(snapshot, words)), snapshot.alphabet)
    chunks = kernel.totals(np.array(list(masks.values()), np.int64), measures, snapshot.rules)
    return dict(zip(masks, (row for chunk in chunks for row in chunk.word_count.tolist()), strict=True))
