"""Which columns of a table hold the words and their counts, and which only look like counts."""

from collections.abc import Sequence
from itertools import pairwise

from beedb.errors import SourceError
from beedb.phrases import listed
from beedb.sources import limits
from beedb.sources.entries import mostly
from beedb.sources.formats.columns import columns_named, word_columns
from beedb.sources.formats.table import cell_at, label
from beedb.sources.frequencies.numbers import is_number, value_of
from beedb.sources.frequencies.rows import WORD_LABELS, Table
from beedb.terms import arg

NO_COUNTS = "it has no counts. Give a word and a count on each row."
_COUNT_LABELS = "count frequency freq n counts freqcount occurrences".split()
_RANK_LABELS = "rang rango id index position place order".split()
_LONG_RUN = 20


def name_of(place: int, table: Table) -> str:
    return repr(cell_at(table.header, place) or place + 1)


def choose_columns(table: Table, count_column: str | None) -> tuple[int, int]:
    """The places of the words and of the counts."""
    labels = list(map(label, table.header))
    # From all through the file, as one may start with a hundred punctuation marks.
    spread = [cells for _, cells in table.rows[:: len(table.rows) // limits.SAMPLE + 1]]
    named = [labels.index(name) for name in WORD_LABELS if name in labels]
    wordy = word_columns(spread)
    if not (named or wordy):
        raise SourceError("none of its columns holds single words. Give a word and a count on each row.")
    if not named and len({tuple(cell_at(cells, place) for cells in spread) for place in wordy}) > 1:
        choices = listed([f"{name_of(place, table)} ({word})" for place, word in wordy.items()])
        raise SourceError(f"several columns hold words: {choices}. Give the right one the heading word.")
    words, size = (named or list(wordy))[0], max(map(len, [labels, *spread]))
    numeric = [n for n in range(size) if n != words and mostly(is_number(cell_at(row, n)) for row in spread)]
    places = (
        columns_named(count_column, table.header, size, "count_column")
        if count_column
        else _count_columns(table, numeric)
    )
    if len(places) > 1:
        choices = listed([f"{name_of(n, table)} ({cell_at(spread[0], n)})" for n in places], 12)
        heading = cell_at(table.header, places[0])
        example = heading if heading and table.header.count(heading) == 1 else str(places[0] + 1)
        raise SourceError(
            f"several columns hold numbers: {choices}. Choose the one that counts uses, "
            f"as in {arg('count_column', example)}."
        )
    if not places or places[0] == words:
        raise SourceError(
            f"column {name_of(words, table)} holds the words, and not counts. Choose another."
            if places
            else NO_COUNTS
        )
    return words, places[0]


def _count_columns(table: Table, numeric: list[int]) -> list[int]:
    labels = list(map(label, table.header))
    for wanted in _COUNT_LABELS:
        if wanted in labels:
            return [place for place, name in enumerate(labels) if name == wanted]
    if zipfs := [place for place, name in enumerate(labels) if "zipf" in name and "rank" not in name]:
        return zipfs

    def counts(place: int) -> bool:
        values = [value_of(cell_at(cells, place), "point") for _, cells in table.rows]
        return not are_ranks(cell_at(table.header, place), values)

    # A lone column of ranks is kept, to be refused by name.
    return (len(numeric) > 1 and list(filter(counts, numeric))) or numeric[:1]


def are_ranks(heading: str, values: Sequence[float]) -> bool:
    """Whether the heading says so, or they run 1, 2, 3, even with gaps or in another order."""
    name = label(heading)
    if "rank" in name or name in _RANK_LABELS or heading == "#":
        return True
    ordered = sorted(values)
    steps = [after - before == 1 and not after % 1 for before, after in pairwise(ordered)]
    if len(values) < 3 or "zipf" in name:
        return False
    if ordered == list(values):
        return mostly(steps)
    # A few true counts may happen to be 4, 3, 2 and 1.
    return mostly(steps, 0.8) and (len(values) >= _LONG_RUN or name not in _COUNT_LABELS)
