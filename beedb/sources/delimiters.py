"""Telling, from a sample of lines, whether text is a table, and how its cells are delimited and quoted."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from beedb.errors import SourceError
from beedb.sources import limits, tables
from beedb.sources.entries import looks_like_word, mostly

DELIMITERS = {"\t": "TSV", ";": "CSV with semicolons", "|": "CSV with bars", ",": "CSV"}


def delimiter_of(sample: Sequence[str], body: Sequence[str], column: str | None) -> str | None:
    for delimiter in DELIMITERS:
        split = [[cell.strip() for cell in line.split(delimiter)] for line in sample[:50] if line.strip()]
        header = tables.labelled_row(split, column)
        if header is not None and len(split[header]) > 1 and any(delimiter in line for line in body):
            return delimiter
    # Marks inside quotes are text, and a tab at the end of a line is a stray space.
    bare = [_unquoted(line).strip() for line in body]
    found = [delimiter for delimiter in DELIMITERS if mostly(delimiter in line for line in bare)]
    found = [delimiter for delimiter in found if not mostly(_punctuates(delimiter, line) for line in bare)]
    return next((d for d in found if holds_words(body, d)), found[0] if found else None)


def _punctuates(delimiter: str, line: str) -> bool:
    """In `ABLE having skill; capable` the semicolon is prose, and `capable` is no column."""
    before, _, after = line.partition(delimiter)
    return delimiter in ",;" and len(before.split()) > 1 and after.startswith(" ")


def _unquoted(line: str) -> str:
    return re.sub(r'"[^"]*"', "x", line)


def holds_words(lines: Sequence[str], delimiter: str) -> bool:
    """Whether the delimiter sets words apart, and is not just punctuation in a definition or a number."""
    places = Counter(
        place
        for line in lines
        for place, cell in enumerate(line.split(delimiter, 50))
        if looks_like_word(cell)
    )
    return max(places.values(), default=0) * 2 >= sum(delimiter in line for line in lines) > 0


def row_shape(line: str, delimiter: str) -> tuple[int, int | None]:
    """How many cells a line has, and which is the first word. A sentence with commas differs from a row."""
    cells = _unquoted(line).split(delimiter)
    return len(cells), next((place for place, cell in enumerate(cells) if looks_like_word(cell)), None)


def quotes_properly(lines: Sequence[str], delimiter: str) -> bool:
    try:
        # The sample may end inside a quoted cell, so only its first rows are tried.
        rows = list(islice(tables.delimited_rows(lines, delimiter), limits.SAMPLE // 10))
    except SourceError:
        return False
    return bool(rows) and any('"' in line for line in lines)
