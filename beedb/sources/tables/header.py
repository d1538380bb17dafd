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
    columns_of,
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
    column = reading.options.column
    is_named = has_header and column and not column.isdecimal()
    for title in sample[:start]:
        if not is_named and _may_be_an_entry(title, sample[start], body, reading):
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
    if reading.key_role:
        return bool(labels.intersection(reading.key_role) and labels & roles.HEADINGS)
    # Many headings are plain words too, and `term,grade` may be a row of a list.
    others = roles.HEADINGS if labels.intersection(roles.THE_WORD) else {*roles.MEANING, *roles.COUNT}
    return bool(labels.intersection(roles.WORD) and labels.difference(roles.WORD) & others)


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
            if start < HEADER_WITHIN and not _has_number(row) and has_sure_headings(row.cells, reading):
                return start, True
    if reading.key_role:
        return 0, False

    later = sample[len(sample) // 2 :]
    places, is_wide = word_columns(later), mostly(len(row.filled) > 1 for row in later)
    needs_number = not reading.is_word_list and mostly(map(_has_number, later), 0.9)

    def is_title(row: Row) -> bool:
        if (is_wide and len(row.filled) == 1) or (needs_number and not _has_number(row)):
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


def _has_number(row: Row) -> bool:
    return any(map(looks_like_number, row.cells))


def _may_be_an_entry(title: Row, top: Row, body: Sequence[Row], reading: Reading) -> bool:
    if not reading.is_word_list and not _has_number(title) and mostly(map(_has_number, body), 0.9):
        return False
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
    return any(over_numbers) and not all(over_numbers) and not _has_number(row)


def is_header(row: Row, body: Sequence[Row], is_sheet: bool, reading: Reading) -> bool:
    """Whether the first row is a header. Where it could as well be a word, this stops."""
    if reading.options.header is not None:
        return reading.options.header
    verdict = _is_lone_header(row, body, is_sheet) if len(row.filled) == 1 else _is_wide_header(row, body)
    if verdict is not None:
        return verdict
    if not any(is_heading(cell) and reading.is_playable(cell) for cell in row.filled):
        return False
    remedy = reading.advice(
        f"Use {arg('header', True)} if it is a header, or {arg('header', False)} if it is a word.",
        "If it is a header, remove it. If it is a word, move it further down.",
    )
    raise SourceError(
        f"{reading.quote(row.number, ', '.join(row.filled))} may be a header or a word. {remedy}"
    )


def _is_lone_header(row: Row, body: Sequence[Row], is_sheet: bool) -> bool | None:
    """Whether a single cell is a heading, or None if it may be. Plain text seldom has one."""
    (cell,) = row.filled
    is_usual = label(cell) in ("word", "words", "text")
    if not (is_usual or (is_sheet and is_heading(cell))):
        return False
    if (is_sheet and is_usual) or _has_own_case(row, body):
        return True
    column = [cell, *(other.at(row.cells.index(cell)) for other in body)]
    return False if body and column == sorted(column) else None


def _is_wide_header(row: Row, body: Sequence[Row]) -> bool | None:
    """Whether a row of several cells is a header, or None if it may be."""
    known = list(filter(is_heading, row.filled))
    unknown = {place: cell for place, cell in enumerate(row.cells) if cell and cell not in known}
    names_words = bool(places_of(roles.THE_WORD, known))
    if names_words and sum(bool(re.fullmatch(r"(19|20)\d\d", cell)) for cell in row.cells) > 1:
        return True  # a column for each year
    if _has_number(row) or any(other.at(n) == cell for other in body for n, cell in unknown.items()):
        return False
    longest = max((len(cell.split()) for cell in unknown.values()), default=1)
    if len(known) > 1 or _is_above_numbers(row, body) or (known and _has_own_case(row, body)):
        return True
    if names_words:
        return True if longest == 1 else None
    return False if longest > 3 else None  # a definition is no heading


def _has_own_case(row: Row, body: Sequence[Row]) -> bool:
    """Whether every cell has a capital, above a column of words that have none."""
    return all(case_of(cell) != "lower" for cell in row.filled) and any(
        mostly((looks_like_word(cell) and cell.islower() for cell in column), 0.75)
        for column in columns_of(body)
    )
