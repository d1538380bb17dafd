"""A list of frequencies: a word and a count on each row."""

import re
from collections import defaultdict

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet
from beedb.sources.entries import looks_like_number
from beedb.sources.formats.table import label
from beedb.sources.locate import label_of
from beedb.sources.records import read_records
from beedb.sources.text import naming

_WORDS = ("word", "words", "text", "term", "lemma")
_COUNTS = ("count", "frequency", "freq", "n")
_GROUPED = r"[1-9]\d{0,2}([,.' \u00a0\u202f]\d{3})+"


def read_counts(path: str, alphabet: Alphabet, encoding: str | None = None) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    with naming(label_of(path)):
        records = read_records(
            path, encoding, lambda labels: labels & {*_WORDS} and labels & {*_COUNTS}, "abc"
        )
        for line, record in records:
            fields = (
                {label(k): str(v) for k, v in record.items() if v != ""} if isinstance(record, dict) else {}
            )
            named = [
                fields[key] for keys in (_WORDS, _COUNTS) for key in [k for k in keys if k in fields][:1]
            ]
            # Without headings, the count is whichever of the two is a number.
            cells = named if len(named) == 2 else sorted(fields.values(), key=looks_like_number)
            number = (
                re.sub(r"\D", "", cells[-1])
                if cells and re.fullmatch(_GROUPED, cells[-1])
                else "".join(cells[-1:])
            )
            if len(cells) == 2 and re.fullmatch(r"\d{1,30}([.,]\d+)?([eE][-+]?\d\d?)?", number):
                counts[alphabet.lower(cells[0])] += float(number.replace(",", "."))
            elif counts or len(named) == 2 or any(map(looks_like_number, cells)) or fields.keys() & {*_WORDS}:
                raise SourceError(
                    f"line {line:,} is not a word and a count. "
                    "Correct it, or add the headings word and count."
                )
        if counts.get("total", 0) * 2 == sum(counts.values()):  # a spreadsheet's last row
            counts.pop("total", None)
        if not any(counts.values()):
            raise SourceError("it has no counts. Give a word and a count on each row.")
    return counts
