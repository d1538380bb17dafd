"""From a file of frequencies, in any format, to a word and a number on each row."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.sources.entries import Numbered, Reading
from beedb.sources.formats.definitions import parts_of
from beedb.sources.frequencies.scale import names_ranks, names_zipfs
from beedb.sources.tables import roles
from beedb.sources.tables.cells import Row, looks_like_number, mostly
from beedb.sources.tables.header import table_of
from beedb.sources.tables.read import read_tables
from beedb.sources.tables.table import Table
from beedb.sources.tables.text import SPACES, Text, delimited_table, delimiter_of, is_break
from beedb.terms import arg

NO_COUNTS = "it has no counts. Give a word and a count on each row."


def read_table(path: str, reading: Reading) -> Table:
    table, *others = read_tables(path, reading, _text_table, most=limits.MOST_FREQUENCIES)
    for other in others:
        if other.header != table.header:
            raise SourceError("its sheets have different tables. Save the one to use as a file of its own.")
        table.rows += other.rows
    if others:
        reading.remarks.append(f"took its {len(others) + 1} sheets as one list")
    if not any(row.filled[1:] for row in table.rows):
        raise SourceError(NO_COUNTS)
    return table


def _text_table(text: Text, reading: Reading) -> Table:
    sample = [line for line in text.sample(reading) if not is_break(line)]
    # A comma between digits may be part of a number.
    delimiter = delimiter_of([re.sub(r"(?<=\d),(?=\d)", "", line) for line in sample])
    if delimiter and delimiter != SPACES:
        return delimited_table(text.lines(reading), delimiter, reading)
    return table_of(_spaced_rows(text.lines(reading), sample), "columns", reading, " ")


def _spaced_rows(lines: Iterable[Numbered], sample: Sequence[str]) -> Iterator[Row]:
    """The rows of text with no delimiter. A phrase, a heading or a title is still one cell."""
    is_labelled = mostly(parts and looks_like_number(parts[1]) for parts in map(parts_of, sample))
    shapes = Counter(tuple(map(looks_like_number, line.split())) for line in sample)
    usual = max(shapes, key=shapes.__getitem__, default=())
    for number, line in lines:
        cells = line.split()
        if is_labelled:
            cells = list(parts_of(line) or [line])
        elif line.startswith("#"):
            cells = [line]
        elif len(cells) != len(usual) and not any(map(looks_like_number, cells)):
            cells = re.split(r"\s\s+", line.strip())
        elif len(cells) > len(usual) and usual.count(False) == 1:
            cells = []
            for are_numbers, run in groupby(line.split(), looks_like_number):
                joined = " ".join(run)
                cells += joined.split() if are_numbers else [joined]
        yield Row(number, [cell.strip() for cell in cells])


def choose_columns(table: Table, reading: Reading) -> tuple[int, int]:
    """The places of the words and of the counts."""
    words, *beside = table.words(reading)
    if beside:
        raise SourceError("it has several lists side by side. Put them one below the other.")
    named = reading.other_column
    places = table.named(named, "count_column") if named else _count_columns(table, words)
    if not places:
        raise SourceError(NO_COUNTS)
    if len(places) > 1:
        raise SourceError(
            f"several columns hold numbers: {table.choices(places)}. "
            f"Give {arg('count_column')} the name or number of the one that counts how often a word is used."
        )
    if places == [words]:
        raise SourceError(f"column {table.name(words)} holds the words, and not counts. Choose another.")
    return words, places[0]


def _count_columns(table: Table, words: int) -> list[int]:
    if named := table.places(roles.COUNT):
        return table.places([roles.label(table.header[named[0]])])
    # Beside any other heading of counts, `n` is more likely a length.
    if named := [place for place, name in enumerate(table.header) if names_zipfs(name)] or table.places(
        ["n"]
    ):
        return named
    rows = table.sample
    places = range(max(len(row.cells) for row in rows))
    numeric = [n for n in places if n != words and mostly(looks_like_number(row.at(n)) for row in rows)]

    def numbers_the_rows(place: int) -> bool:
        cells = (row.at(place).rstrip(".)") for row in table.rows[: limits.SAMPLE])
        values = [float(cell) for cell in cells if cell.isdecimal()]
        return names_ranks(table.heading(place)) or mostly((a + 1 == b for a, b in pairwise(values)), 0.6)

    # A lone column of ranks is kept, to be refused by name.
    return [place for place in numeric if not numbers_the_rows(place)] or numeric
