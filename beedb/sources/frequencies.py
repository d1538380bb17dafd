"""A list of frequencies: a word and a count on each row."""

import re
from collections import defaultdict

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet
from beedb.phrases import shortened
from beedb.sources.locate import label_of, small_text
from beedb.sources.naming import naming


def read_counts(path: str, alphabet: Alphabet) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    with naming(label_of(path)):
        for number, line in enumerate(small_text(path).splitlines(), 1):
            cells = re.split(r"[\s,;]+", line.strip())
            if len(cells) == 2 and cells[1].isdecimal():
                counts[alphabet.lower(cells[0])] += float(cells[1])
            elif line.strip() and number > 1:
                raise SourceError(f"line {number:,} is not a word and a count: '{shortened(line)}'. Mend it.")
        if not any(counts.values()):
            raise SourceError("it has no counts. Give a word and a count on each row.")
    return counts
