"""The totals that honeycombs have as they are published, which is without some of their answers."""

from collections import defaultdict
from collections.abc import Collection

from beedb.game.puzzle import chance
from beedb.read.snapshot import Snapshot
from beedb.read.top import GRADED_HONEYCOMBS
from beedb.read.words import zipfs_of

_LOST = """
CREATE TEMP TABLE beedb_lost (
  letters TEXT, center TEXT, points, words, pangrams, perfects, found_points, PRIMARY KEY (letters, center)
) WITHOUT ROWID"""

_TOTALS = """(
SELECT letters, center, score - coalesce(points, 0) AS score, word_count - coalesce(words, 0) AS word_count,
  pangram_count - coalesce(pangrams, 0) AS pangram_count,
  perfect_count - coalesce(perfects, 0) AS perfect_count, is_bingo {grades}
FROM {source} LEFT JOIN beedb_lost USING (letters, center))"""
_GRADES = ", coalesce((ease * score - found_points) / (score - points), ease) AS ease, pangram_zipf"


def published_totals(snapshot: Snapshot, withheld: Collection[str]) -> str:
    """SQL for `honeycombs` and any grades, less these answers. `is_bingo` is still that of the word list."""
    holding = defaultdict(set)
    if withheld:
        for letters in snapshot.column("SELECT letters FROM letter_sets"):
            for letter in letters:
                holding[letter].add(letters)
    rules, zipfs = snapshot.rules, zipfs_of(snapshot, withheld)
    lost: dict[tuple[str, str], list[tuple[float, ...]]] = defaultdict(list)
    for word in sorted(withheld):
        score, is_pangram, centers = rules.score(word), rules.is_pangram(word), set(word)
        found = score * chance(zipfs.get(word, 0), len(word))
        is_perfect = is_pangram and len(word) == rules.size
        figures = (score, 1, is_pangram, is_perfect, found)  # summed into the columns of `beedb_lost`
        for letters in set.intersection(*sorted((holding[letter] for letter in centers), key=len)):
            for center in centers:
                lost[letters, center].append(figures)
    snapshot.connection.execute("DROP TABLE IF EXISTS temp.beedb_lost")
    snapshot.connection.execute(_LOST)
    snapshot.connection.executemany(
        "INSERT INTO beedb_lost VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((*key, *map(sum, zip(*lost[key], strict=True))) for key in sorted(lost)),
    )
    if not snapshot.graded_by:
        return _TOTALS.format(grades="", source="honeycombs")
    return _TOTALS.format(grades=_GRADES, source=GRADED_HONEYCOMBS)
