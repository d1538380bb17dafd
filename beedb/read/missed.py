"""The words that the player has missed, and how far they have got with learning each."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from beedb.game.alphabet import shown
from beedb.read.definitions import definition_texts
from beedb.read.history import COUNTS, IS_OPEN, today
from beedb.read.snapshot import Snapshot
from beedb.read.spellings import spellings_of

# The days for which a word rests: after it is missed in a drill, and after each day on which it is found.
# One more such day, and it is learned.
RESTS = (1, 4, 14)

# A word's last miss may be in a drill, or in an earlier day that was played late. But only games that are
# not drills put it on the list, and count as its misses.
_PROGRESS = f"""
WITH open AS (SELECT id FROM games WHERE {IS_OPEN}),
  misses AS (
    SELECT word, count(*) AS missed, max(date) AS last_missed FROM beedb_words_left
    WHERE game_id NOT IN (SELECT id FROM games WHERE {IS_OPEN} OR NOT {COUNTS})
    GROUP BY word),
  later AS (
    SELECT word, max(played_on) AS slipped
    FROM games CROSS JOIN beedb_words_left ON game_id = id
    WHERE (is_drill OR played_on != games.date) AND id NOT IN open
    GROUP BY word),
  slips AS (
    SELECT word, missed, last_missed, max(last_missed, coalesce(slipped, '')) AS slipped
    FROM misses LEFT JOIN later USING (word))
SELECT word, missed, last_missed, slipped,
  missed + (
    SELECT count(*) FROM found_words
    WHERE word = s.word AND score > 0 AND game_id NOT IN (SELECT id FROM games WHERE NOT {COUNTS})),
  (SELECT count(DISTINCT played_on) FROM found_words
   WHERE word = s.word AND score > 0 AND played_on >= slipped
     AND (played_on > slipped OR game_id > (
       SELECT coalesce(max(id), 0) FROM beedb_words_left JOIN games ON id = game_id
       WHERE word = s.word AND games.played_on = slipped AND id NOT IN open)))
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
    spelled: str  # as it is really written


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
    sql = "SELECT word, max(played_on) FROM found_words WHERE score > 0 GROUP BY word"
    last_found = dict(snapshot.rows(sql))
    sql = """
        SELECT word, max(played_on) FROM games CROSS JOIN beedb_words_left ON game_id = id
        WHERE is_drill GROUP BY word"""
    last_drilled, due = dict(snapshot.rows(sql)), []
    for row in to_learn:
        is_fresh = not row.days_found and last_drilled.get(row.word) != row.slipped
        rested_since = str(datetime.date.today() - datetime.timedelta(RESTS[row.days_found]))
        if is_fresh or max(row.slipped, last_found.get(row.word, "")) <= rested_since:
            due.append(row.word)
    return due


def missed_words(snapshot: Snapshot, series: str | None, limit: int | None) -> list[MissedWord]:
    rows = sorted(progress(snapshot, series), key=Progress.place)[:limit]
    defined = definition_texts(snapshot, [row.word for row in rows])
    guessed = set(snapshot.column(_GUESSED, series=series, today=today()))
    spellings = spellings_of(snapshot, (row.word for row in rows))
    return [
        MissedWord(word, missed, seen, last, defined.get(word), word not in guessed, shown(word, spellings))
        for word, missed, last, _, seen, _ in rows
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
