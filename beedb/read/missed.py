"""The words that the player has missed, and how far they have got with learning each."""

import datetime
from dataclasses import dataclass
from typing import NamedTuple

from beedb.read.definitions import definition_texts
from beedb.read.history import COUNTS, IS_OPEN, today
from beedb.read.snapshot import Snapshot

# The days for which a word rests: after it is missed in a drill, and after each day on which it is found.
# One more such day, and it is learned.
RESTS = (1, 4, 14)

# A word's last miss may be in a drill, but only other games put it on the list, and count as its misses.
_PROGRESS = f"""
WITH open AS (SELECT id FROM games WHERE {IS_OPEN}),
  uncounted AS (SELECT id FROM games WHERE NOT {COUNTS}),
  uncertain AS (SELECT id FROM games WHERE NOT is_certain AND {COUNTS}),
  misses AS (
    SELECT word, max(date) AS slipped,
      count(*) FILTER (WHERE game_id NOT IN uncounted) AS missed,
      max(date) FILTER (WHERE game_id NOT IN uncounted) AS last_missed,
      count(*) FILTER (WHERE game_id IN uncertain) AS guessed
    FROM beedb_words_left WHERE game_id NOT IN open
    GROUP BY word HAVING missed)
SELECT word, missed, last_missed, guessed, slipped,
  (SELECT count(*) FROM found_words WHERE word = m.word AND score > 0 AND game_id NOT IN uncounted),
  (SELECT group_concat(date) FROM found_words AS f
   WHERE word = m.word AND score > 0 AND date >= slipped
     AND (date > slipped OR game_id > (
       SELECT max(game_id) FROM beedb_words_left
       WHERE word = m.word AND date = slipped AND game_id NOT IN open)))
FROM misses AS m"""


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
    guessed: int  # how many of its misses are not certain
    slipped: str  # the date of its last miss, even in a drill
    found: int
    dates_found: str | None  # since then, with commas between

    @property
    def days_found(self) -> set[str]:
        if not self.dates_found:
            return set()
        return set(self.dates_found.split(","))

    @property
    def is_learned(self) -> bool:
        return len(self.days_found) >= len(RESTS)

    @property
    def is_due(self) -> bool:
        """Whether it is time to meet a word that is not learned yet."""
        days = self.days_found
        if not days and self.slipped == self.last_missed:
            return True
        rested_since = datetime.date.today() - datetime.timedelta(RESTS[len(days)])
        return max(days, default=self.slipped) <= str(rested_since)

    def place(self) -> tuple[object, ...]:
        """What sorts the words most worth learning first. One with fewer letters fits more honeycombs."""
        days = len(self.days_found)
        return -self.missed * (1 / 3) ** days, days, -self.missed - self.found, len(set(self.word)), self.word


def progress(snapshot: Snapshot, series: str | None = None) -> list[Progress]:
    return list(map(Progress._make, snapshot.rows(_PROGRESS, series=series, today=today())))


def missed_words(snapshot: Snapshot, series: str | None, limit: int | None) -> list[MissedWord]:
    rows = sorted(progress(snapshot, series), key=Progress.place)[:limit]
    defined = definition_texts(snapshot, [row.word for row in rows])
    return [
        MissedWord(
            row.word,
            row.missed,
            row.missed + row.found,
            row.last_missed,
            defined.get(row.word),
            not row.guessed,
        )
        for row in rows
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
