"""Which columns of a table hold the words and their counts, and which only look like counts."""

from beedb.errors import SourceError
from beedb.phrases import listed, shortened
from beedb.sources import limits
from beedb.sources.entries import mostly
from beedb.sources.formats.columns import columns_named, word_columns
from beedb.sources.formats.table import cell_at, label
from beedb.sources.frequencies.numbers import is_number, value_of
from beedb.sources.frequencies.rows import WORD_LABELS, Table
from beedb.sources.frequencies.scale import are_ranks, names_zipfs
from beedb.terms import arg

NO_COUNTS = "it has no counts. Give a word and a count on each row."
_COUNT_LABELS = "count frequency freq counts freqcount occurrences".split()


def name_of(place: int, table: Table) -> str:
    return repr(cell_at(table.header, place) or place + 1)


def choose_columns(table: Table, count_column: str | None) -> tuple[int, int]:
    """The places of the words and of the counts."""
    labels = list(map(label, table.header))
    # From all through the file, as one may start with a hundred punctuation marks.
    spread = [cells for _, cells in table.rows[:: len(table.rows) // limits.SAMPLE + 1]]
    wordy = word_columns(spread)
    named = [labels.index(name) for name in WORD_LABELS if name in labels]
    # A column headed `text` may name the same book on every row.
    named = [place for place in named if place in wordy or not wordy or labels[place] == "word"]
    if not (named or wordy):
        raise SourceError("none of its columns holds single words. Give a word and a count on each row.")
    if not named and len({tuple(cell_at(cells, place) for cells in spread) for place in wordy}) > 1:
        choices = listed([f"{name_of(place, table)} ({word})" for place, word in wordy.items()])
        raise SourceError(f"several columns hold words: {choices}. Give the right one the heading word.")
    if named and labels.count(labels[named[0]]) > 1:
        raise SourceError("it has several lists side by side. Put them one below the other.")
    words, size = (named or list(wordy))[0], max(map(len, [labels, *spread]))
    numeric = [n for n in range(size) if n != words and mostly(is_number(cell_at(row, n)) for row in spread)]
    places = (
        columns_named(count_column, table.header, size, "count_column")
        if count_column
        else _count_columns(table, numeric)
    )
    if len(places) > 1:
        choices = ", ".join(f"{name_of(n, table)} ({shortened(cell_at(spread[0], n))})" for n in places[:20])
        raise SourceError(
            f"several columns hold numbers: {choices}. "
            f"Give {arg('count_column')} the name or number of the one that counts how often a word is used."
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
    if zipfs := [place for place, name in enumerate(table.header) if names_zipfs(name)]:
        return zipfs
    if "n" in labels:  # beside any of those, it is more likely a length
        return [labels.index("n")]

    def counts(place: int) -> bool:
        values = [value_of(cell_at(cells, place), "point") for _, cells in table.rows]
        return not are_ranks(cell_at(table.header, place), values)

    # A lone column of ranks is kept, to be refused by name.
    return (len(numeric) > 1 and list(filter(counts, numeric))) or numeric[:1]
