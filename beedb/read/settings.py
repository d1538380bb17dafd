"""The options that a file was built with, besides its rules and alphabet."""

import json

from beedb.lexicon.named import BONUS_MARK
from beedb.read.snapshot import Snapshot
from beedb.sources.options import FrequencyReport


def min_zipf_of(snapshot: Snapshot) -> float | None:
    stored = snapshot.setting("min_zipf")
    return None if stored is None else float(stored)


def bonus_sources(snapshot: Snapshot) -> list[str]:
    names = snapshot.column("SELECT name FROM sources ORDER BY id")
    return list(dict.fromkeys(name.removesuffix(BONUS_MARK) for name in names if name.endswith(BONUS_MARK)))


def frequency_report(snapshot: Snapshot) -> FrequencyReport | None:
    """The report on the user's list of frequencies. A list that an earlier release stored has none."""
    stored = snapshot.setting("frequencies")
    if not stored:
        return None
    fields = json.loads(stored)
    return FrequencyReport(**fields | {"notes": tuple(fields["notes"])})
