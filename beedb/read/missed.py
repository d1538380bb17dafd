"""The words that the player has missed, and how far they have got with learning each."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from beedb.read.definitions import definition_texts
from beedb.read.history import COUNTS, IS_OPEN, today
from beedb.read.snapshot import Snapshot

# The days for which a word rests: after it is missed in a drill, and after each day on which it is found.
# One more such day, and it is learned.
RESTS = (1, 4, 14)

# A word's last miss may be in a drill, but only other games put it on the list, and count as its misses.
# The plus sign makes SQLite start from the few drills, and not from every word.
_PROGRESS = f"""
WITH open AS (SELECT id FROM games WHERE {IS_OPEN}),
  misses AS (
    SELECT word, count(*) AS missed, max(date) AS last_missed FROM beedb_words_left
    WHERE game_id NOT IN (SELECT id FROM games WHERE {IS_OPEN} OR NOT {COUNTS})
    GROUP BY word),
  drilled AS (
    SELECT word, max(date) AS last_drilled FROM beedb_words_left
    WHERE game_id IN (SELECT id FROM games WHERE is_drill AND NOT {IS_OPEN})
    GROUP BY +word),
  slips AS (
    SELECT word, missed, last_missed, max(last_missed, coalesce(last_drilled, '')) AS slipped
    FROM misses LEFT JOIN drilled USING (word))
SELECT word, missed, last_missed, slipped,
  missed + (
    SELECT count(*) FROM found_words
    WHERE word = s.word AND score > 0 AND game_id NOT IN (SELECT id FROM games WHERE NOT {COUNTS})),
  (SELECT count(DISTINCT date) FROM found_words
   WHERE word = s.word AND score > 0 AND date >= slipped
     AND (date > slipped OR game_id > (
       SELECT max(game_id) FROM beedb_words_left
       WHERE word = s.word AND date = slipped AND game_id NOT IN open)))
FROM slips AS s"""

_GUESSED = f"""
SELECT word FROM beedb_words_left
WHERE game_id IN (SELECT id FROM games WHERE NOT is_certain AND {COUNTS} AND NOT {IS_OPEN})"""


@dataclass(frozen=True)
class MissedWord:
    """A word that the player has missed. It is not certain if it was only a likely answer of some page."""

    word: str
    missed: int
    seen: int
    last_missed: str
    definition: str | None
    is_certain: bool


class Progress(NamedTuple):
    word: str
    missed: int
    last_missed: str
    slipped: str  # the date of its last miss, even in a drill
    seen: int
    days_found: int  # since then

    @property
    def is_learned(self) -> bool:
        return self.days_found >= len(RESTS)

    def place(self) -> tuple[object, ...]:
        """What sorts the words most worth learning first. One with fewer letters fits more honeycombs."""
        word, missed, _, _, seen, days_found = self
        return -missed / 3**days_found, days_found, -seen, len(set(word)), word


def progress(snapshot: Snapshot, series: str | None = None) -> list[Progress]:
    return list(map(Progress._make, snapshot.rows(_PROGRESS, series=series, today=today())))


def due_words(snapshot: Snapshot, to_learn: Iterable[Progress]) -> list[str]:
    """Those that have had their rest. A word that was last met as a miss in a real game needs none."""
    sql = "SELECT word, max(date) FROM found_words WHERE score > 0 GROUP BY word"
    last_found, due = dict(snapshot.rows(sql)), []
    for row in to_learn:
        is_fresh = not row.days_found and row.slipped == row.last_missed
        rested_since = str(datetime.date.today() - datetime.timedelta(RESTS[row.days_found]))
        if is_fresh or max(row.slipped, last_found.get(row.word, "")) <= rested_since:
            due.append(row.word)
    return due


def missed_words(snapshot: Snapshot, series: str | None, limit: int | None) -> list[MissedWord]:
    rows = sorted(progress(snapshot, series), key=Progress.place)[:limit]
    defined = definition_texts(snapshot, [row.word for row in rows])
    guessed = set(snapshot.column(_GUESSED, series=series, today=today()))
    return [
        MissedWord(word, missed, seen, last_missed, defined.get(word), word not in guessed)
        for word, missed, last_missed, _, seen, _ in rows
    ]


def times_met(snapshot: Snapshot, word: str) -> tuple[int, int]:
    """In how many games the player has found a word, and in how many they have missed it."""
    sql = f"""
        SELECT (SELECT count(*) FROM found_words
                WHERE word = :word AND score > 0 AND game_id IN (SELECT id FROM games WHERE NOT is_drill)),
               (SELECT count(*) FROM beedb_words_left
                WHERE word = :word
                  AND game_id IN (SELECT id FROM games WHERE NOT is_drill AND NOT {IS_OPEN}))"""
    ((found, missed),) = snapshot.rows(sql, word=word, today=today())
    return found, missed
