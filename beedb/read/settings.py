"""The options that a file was built with, besides its rules and alphabet."""

import json

from beedb.read.snapshot import Snapshot
from beedb.sources.options import BONUS_MARK, FrequencyReport


def min_zipf_of(snapshot: Snapshot) -> float | None:
    stored = snapshot.setting("min_zipf")
    return None if stored is None else float(stored)


def had_a_min_zipf(snapshot: Snapshot) -> bool:
    """Whether there are bonus words from no list and no unknown answers, with no record of why."""
    sql = """
        SELECT EXISTS (SELECT 1 FROM beedb_bonus_list) AND NOT EXISTS (SELECT 1 FROM beedb_rare_words)
          AND (SELECT min(zipf) FROM word_frequencies JOIN words USING (word)
               WHERE word NOT IN (SELECT word FROM word_edits)) > 0"""
    return not bonus_sources(snapshot) and bool(snapshot.value(sql))


def bonus_sources(snapshot: Snapshot) -> list[str]:
    names = snapshot.column("SELECT name FROM sources ORDER BY id")
    return list(dict.fromkeys(name.removesuffix(BONUS_MARK) for name in names if name.endswith(BONUS_MARK)))


def frequency_report(snapshot: Snapshot) -> FrequencyReport | None:
    """On the user's list of frequencies. A list that an earlier release stored has none."""
    if not (stored := snapshot.setting("frequencies")):
        return None
    fields = json.loads(stored)
    return FrequencyReport(**fields | {"notes": tuple(fields["notes"])})
