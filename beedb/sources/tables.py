"""Rows of cells, from CSV, a workbook or JSON: finding the header and the column of words."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from beedb.errors import SourceError
from beedb.phrases import listed, shortened
from beedb.sources import limits
from beedb.sources.entries import Entries, batched, case_of, looks_like_number, looks_like_word, mostly
from beedb.terms import arg

Row = Sequence[str]

WORD_LABELS = ("word", "words", "text")
# A row made of nothing but these is a header, though it does not say which column has the words.
_OTHER_LABELS = frozenset(
    "term terms lemma entry headword answer spelling vocabulary definition meaning description clue "
    "gloss pos type category note notes example id rank count freq frequency score length".split()
)
_NOT_A_NUMBER = ("nan", "inf", "infinity", "na", "null", "none")
_HEADER_WITHIN = 20  # rows


def delimited_rows(
    lines: Iterable[str], delimiter: str, quoted: bool = True, first_line: int = 1
) -> Iterator[Row]:
    # Strict, or one stray quote would silently swallow the lines after it.
    reader = csv.reader(
        (line + "\n" for line in lines),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    done = 0
    try:
        for row in reader:
            done = reader.line_num
            yield row
    except csv.Error as error:
        raise SourceError(
            f"line {done + first_line:,} is not valid CSV ({error}). Check that its quotes are in pairs."
        ) from error


def read_table(rows: Iterable[Row], kind: str, column: str | None) -> Entries:
    filled = filter(_has_content, rows)
    sample = [[cell.strip() for cell in row] for row in islice(filled, limits.SAMPLE)]
    if not sample:
        return Entries(kind, [])
    start = _body_start(sample, column)
    header, body = sample[start - 1] if start else [], sample[start:]
    place = choose_column(header, body, column)
    label = _cell(header, place) or place + 1
    notes = [f"passed over the header: {shortened(', '.join(filter(None, header)))}"] if header else []
    cells = (_cell(row, place) for row in chain(body, filled))
    return Entries(f"{kind}, column {label!r}", batched(cells), tuple(notes))


def is_separator_note(cell: str) -> bool:
    """Excel takes a first line such as `sep=;` to name the delimiter."""
    return cell.startswith("sep=") and len(cell) <= 5


def _has_content(row: Row) -> bool:
    first = row[0].strip() if row else ""
    # A lone # heads a column of row numbers, and #1 is one of them.
    is_comment = first.startswith("#") and not (first == "#" or looks_like_number(first))
    return not is_comment and not is_separator_note(first) and any(cell.strip() for cell in row)


def _cell(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""


def _labels(row: Row) -> list[str]:
    return [cell.strip(" \"'").casefold() for cell in row]


def _width(row: Row) -> int:
    return sum(map(bool, row))


def only_labels(row: Row) -> bool:
    labels = set(_labels(row)) - {""}
    return len(labels) > 1 and labels <= _OTHER_LABELS.union(WORD_LABELS)


def labelled_row(sample: Sequence[Row], column: str | None = None) -> int | None:
    """The row that names the column of words. A row of data can hold the word `word` too."""
    wanted = (column.casefold(),) if column and not column.isdecimal() else WORD_LABELS
    for number, row in enumerate(sample[:_HEADER_WITHIN]):
        labels = _labels(row)
        place = next((labels.index(label) for label in wanted if label in labels), None)
        if place is None or (wanted is WORD_LABELS and any(map(looks_like_number, row))):
            continue
        below = _cell(sample[number + 1], place) if number + 1 < len(sample) else row[place]
        above = [_cell(other, place) for other in sample[:number] if _width(other) >= _width(row)]
        if not any(looks_like_word(cell) and case_of(cell) == case_of(below) for cell in above):
            return number
    return None


def _body_start(sample: Sequence[Row], column: str | None) -> int:
    """How many rows of title and header stand above the words."""
    if (number := labelled_row(sample, column)) is not None:
        return number + 1
    later = sample[len(sample) // 2 :]
    # A title has one cell where the rows of data have several.
    wide = mostly((_width(row) > 1 for row in later), 0.9)
    titles = next((n for n, row in enumerate(sample[:_HEADER_WITHIN]) if _width(row) > 1), 0) if wide else 0
    first = sample[titles]
    text_above_numbers = any(
        looks_like_word(cell)
        and cell.lower() not in _NOT_A_NUMBER
        and mostly((looks_like_number(_cell(row, place)) for row in later), 0.9)
        for place, cell in enumerate(first)
    )
    return titles + 1 if only_labels(first) or text_above_numbers else 0


def choose_column(header: Row, body: Sequence[Row], column: str | None) -> int:
    labels = _labels(header)
    width = max(map(len, [header, *body]))
    if column is not None:
        if column.casefold() in labels:
            return labels.index(column.casefold())
        if column.isdecimal() and 1 <= int(column) <= width:
            return int(column) - 1
        names = f"a name ({listed([cell for cell in header if cell], 10)}) or " if header else ""
        raise SourceError(
            f"it has no column '{column}'. Give {arg('column')} {names}a number from 1 to {width}."
        )
    for label in WORD_LABELS:
        if label in labels:
            return labels.index(label)
    if width == 1:
        return 0

    wordy = {}
    for place in sorted({place for row in body for place, cell in enumerate(row) if cell}):
        cells = [_cell(row, place) for row in body]
        if sum(map(looks_like_word, cells)) * 2 >= len(cells):
            wordy[place] = [cell for cell in cells if cell]
    # Parts of speech and categories repeat; words do not.
    varied = [place for place, cells in wordy.items() if len(set(cells)) * 2 > len(cells)] or list(wordy)
    if not varied:
        raise SourceError(f"none of its columns holds mostly single words. Choose one with {arg('column')}.")
    if len(varied) > 1:
        choices = listed([f"{_cell(header, place) or place + 1} ({wordy[place][0]})" for place in varied])
        raise SourceError(
            f"several columns hold words: {choices}. Choose one with {arg('column')}, "
            f"or take every cell of a text file with {arg('layout', 'inline')}."
        )
    return varied[0]
