"""Deciding which rows of a table are its title, and which is its header."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.sources.entries import Reading
from beedb.sources.tables import roles
from beedb.sources.tables.cells import (
    Row,
    case_of,
    looks_like_number,
    looks_like_word,
    mostly,
    word_columns,
)
from beedb.sources.tables.roles import is_heading, label, places_of
from beedb.sources.tables.table import Table
from beedb.terms import arg

HEADER_WITHIN = 20  # rows


def table_of(rows: Iterable[Row], kind: str, reading: Reading, delimiter: str = "") -> Table:
    rest = filled_rows(rows, reading)
    sample = list(islice(rest, limits.SAMPLE))
    start, has_header = _find_header(sample, reading) if sample else (0, False)
    body = sample[start + 1 :] if has_header else sample[start:]
    for title in sample[:start]:
        if not (has_header and reading.options.column) and _may_be_an_entry(
            title, sample[start], body, reading
        ):
            remedy = reading.advice(
                f"Use {arg('skip_lines', sample[start].number - 1)} if it is a title, "
                f"or {arg('header', False)} if it is a word.",
                "If it is a title, remove it. If not, move it below the header.",
            )
            quote = reading.quote(title.number, " ".join(title.filled))
            raise SourceError(f"{quote} may be a word, or part of a title. {remedy}")
        reading.pass_over("title line", title.number, " ".join(title.filled))
    if not has_header:
        return Table(kind, [], body, rest, delimiter)

    top = sample[start]
    reading.pass_over("header", top.number, ", ".join(top.filled))

    def without_repeats(rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            if row.cells == top.cells and len(top.filled) > 1:
                reading.pass_over("header", row.number, ", ".join(row.filled))
            else:
                yield row

    header = top.cells
    # R leaves out the heading of its row numbers.
    for place in places_of(roles.WORD, header)[:1]:
        if mostly(len(row.cells) == len(header) + 1 and row.at(place).isdecimal() for row in body):
            header = ["", *header]
    return Table(kind, header, list(without_repeats(body)), without_repeats(rest), delimiter)


def filled_rows(rows: Iterable[Row], reading: Reading) -> Iterator[Row]:
    for row in rows:
        if not "".join(row.cells).strip("-:"):  # or the rule under a header in Markdown
            reading.pass_over("blank line", row.number, "")
        # A lone # heads a column of row numbers, #1 is one of them, and `sep=;` is a note to Excel.
        elif row.cells[0].startswith(("#", "sep=", "```")) and not re.fullmatch(r"#\d*", row.cells[0]):
            reading.pass_over("comment", row.number, " ".join(row.cells))
        else:
            yield row


def has_sure_headings(cells: Sequence[str], reading: Reading) -> bool:
    """Whether these cells have the heading that the file needs, and one of another kind."""
    labels = set(map(label, cells)) - {"n"}  # which may stand for a noun
    needed = labels.intersection(reading.key_role or roles.WORD)
    return bool(needed) and not roles.HEADINGS.isdisjoint(labels - needed)


def _find_header(sample: Sequence[Row], reading: Reading) -> tuple[int, bool]:
    """How many rows of title there are, and whether a header follows them."""
    options = reading.options
    named = {
        name.casefold() for name in (options.column, reading.other_column) if name and not name.isdecimal()
    }
    if options.header is not False:
        for start, row in enumerate(sample):
            if named and not named.isdisjoint(map(str.casefold, row.cells)):
                return start, True
            is_text = not any(map(looks_like_number, row.cells))
            if start < HEADER_WITHIN and is_text and has_sure_headings(row.cells, reading):
                return start, True
    if reading.key_role:
        return 0, False

    later = sample[len(sample) // 2 :]
    places, is_wide = word_columns(later), mostly(len(row.filled) > 1 for row in later)

    def is_title(row: Row) -> bool:
        if is_wide and len(row.filled) == 1:
            return True
        has_word = any(looks_like_word(row.at(place)) for place in places)
        return bool(places) and not has_word and sum(map(is_heading, row.cells)) < 2

    start = next((n for n, row in enumerate(sample) if not is_title(row)), 0)
    if is_header(sample[start], sample[start + 1 :], True, reading):
        return start, True
    if options.header is False:
        return 0, False
    if start and _is_above_numbers(sample[start - 1], sample[start:]):
        return start - 1, True
    if not reading.is_word_list:  # a phrase is an entry too
        return len(list(takewhile(lambda row: len(row.filled) == 1, sample[:start]))), False
    # With no header below it, a lone word is a row that lacks its other cells.
    while start and any(map(looks_like_word, sample[start - 1].cells)):
        start -= 1
    return start, False


def _may_be_an_entry(title: Row, top: Row, body: Sequence[Row], reading: Reading) -> bool:
    place = min(word_columns(body), default=0)
    if len(title.filled) == 1 and reading.is_word_list:
        word = title.filled[0]
    elif len(title.filled) >= max(2, len(top.filled)):
        word = title.at(place)
    else:
        return False
    is_name = not word.islower() and all(row.at(place).islower() for row in body[:5])
    return reading.is_playable(word) and not is_name


def _is_above_numbers(row: Row, body: Sequence[Row]) -> bool:
    """Whether a row of text has a cell over a column of numbers, and another over something else."""
    over_numbers = [
        mostly((looks_like_number(other.at(place)) for other in body if other.at(place)), 0.9)
        for place, cell in enumerate(row.cells)
        if cell.lower() not in ("", "nan", "inf", "na", "null")
    ]
    return any(over_numbers) and not all(over_numbers) and not any(map(looks_like_number, row.cells))


def is_header(row: Row, body: Sequence[Row], is_sheet: bool, reading: Reading) -> bool:
    """Whether the first row is a header. Where it could as well be a word, this stops."""
    if reading.options.header is not None:
        return reading.options.header
    columns = {n: [other.at(n) for other in body if other.at(n)] for n, cell in enumerate(row.cells) if cell}
    known = list(filter(is_heading, row.filled))
    names_words = bool(places_of(roles.THE_WORD, known))
    has_own_case = all(case_of(cell) != "lower" for cell in row.filled) and any(
        mostly((looks_like_word(cell) and cell.islower() for cell in column), 0.75)
        for column in columns.values()
    )
    if len(columns) == 1:
        (column,) = columns.values()
        is_usual = bool(places_of(["word", "words", "text"], known))
        if not (is_usual or (known and is_sheet)):
            return False
        if has_own_case or (is_sheet and is_usual):
            return True
        if column and known + column == sorted(known + column):
            return False
    else:
        if names_words and sum(bool(re.fullmatch(r"(19|20)\d\d", cell)) for cell in row.cells) > 1:
            return True  # a column for each year
        recurs = any(row.cells[n] in column and row.cells[n] not in known for n, column in columns.items())
        if recurs or any(map(looks_like_number, row.cells)):
            return False
        longest = max((len(cell.split()) for cell in row.filled if cell not in known), default=1)
        if _is_above_numbers(row, body) or len(known) > 1:
            return True
        if (known and has_own_case) or (names_words and longest == 1):
            return True
        if longest > 3 and not names_words:  # a definition, and no heading
            return False
    if not any(map(reading.is_playable, known)):
        return False
    remedy = reading.advice(
        f"Use {arg('header', True)} if it is a header, or {arg('header', False)} if it is a word.",
        "If it is a header, remove it. If it is a word, move it further down.",
    )
    raise SourceError(
        f"{reading.quote(row.number, ', '.join(row.filled))} may be a header or a word. {remedy}"
    )
