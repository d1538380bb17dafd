"""Finding the words in rows of cells, whether from text, a workbook or JSON."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from beedb.errors import SourceError
from beedb.phrases import listed, shortened
from beedb.sources import limits
from beedb.sources.entries import (
    SENSE,
    WORD,
    Entries,
    Numbered,
    Reading,
    batched,
    looks_like_number,
    looks_like_word,
    mostly,
)
from beedb.sources.formats.headings import HEADINGS, WORD_LABELS, is_header
from beedb.sources.formats.table import Row, cell_at, label
from beedb.terms import arg

_NUMBERED = re.compile(f"({WORD}){SENSE}")


def filled_rows(rows: Iterable[Row], reading: Reading) -> Iterator[Row]:
    for number, cells in rows:
        first = cell_at(cells, 0)
        if not any(cells):
            reading.pass_over("blank line", number, "")
        # A lone # heads a column of row numbers, #1 is one of them, and `sep=;` is a note to Excel.
        elif first.startswith(("#", "sep=")) and not (first == "#" or looks_like_number(first)):
            reading.pass_over("comment", number, " ".join(cells))
        else:
            yield number, cells


def width(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def read_table(rows: Iterable[Row], kind: str, reading: Reading) -> Entries:
    rest = filled_rows(rows, reading)
    sample = list(islice(rest, limits.SAMPLE))
    if not sample:
        return Entries(kind, [])
    start, header = _find_header(sample, reading)
    body = sample[start + bool(header) :]
    places = choose_columns(header, [cells for _, cells in body], reading.options.column, "inline")
    for number, cells in sample[:start]:
        is_name = (
            all(cell_at(other, places[0]).islower() for _, other in body[:5])
            and not " ".join(cells).islower()
        )
        if (
            not is_name
            and reading.is_playable(" ".join(cells).strip())
            and not (header and reading.options.column)
        ):
            raise SourceError(
                f"{reading.quote(number, ' '.join(cells).strip())} may be a word, or part of a title. "
                f"Use {arg('skip_lines', sample[start][0] - 1)} if it is a title, "
                f"or {arg('header', False)} if it is a word."
            )
        reading.pass_over("title line", number, " ".join(cells))
    if header:
        reading.pass_over("header", sample[start][0], ", ".join(filter(None, header)))
    elif reading.options.header is None and looks_like_word(first := cell_at(body[0][1], places[0])):
        quote = reading.quote(body[0][0], first)
        reading.remarks.append(
            f"the first row is taken as a word ({quote}); if it is a heading, use {arg('header', True)}"
        )

    def entries() -> Iterator[Numbered]:
        for number, cells in chain(body, rest):
            if cells == header and width(header) > 1:
                reading.pass_over("header", number, ", ".join(filter(None, header)))
                continue
            if others := [cell for place, cell in enumerate(cells) if cell and place not in places]:
                reading.pass_over("row|the other cells of ", number, ", ".join(others))
            for cell in filter(None, (cell_at(cells, place) for place in places)):
                # Alone on its row, `unit1` is a label, and beside a count, `utf8` is just as it was found.
                if (word := _NUMBERED.fullmatch(cell)) and not all(map(looks_like_number, others)):
                    reading.pass_over("sense number", number, cell)
                    cell = word[1]
                yield number, cell

    names = " and ".join(repr(cell_at(header, place) or place + 1) for place in places)
    return Entries(f"{kind}, column {names}", batched(entries()))


def _find_header(sample: Sequence[Row], reading: Reading) -> tuple[int, list[str]]:
    """How many rows of title there are, and the header below them, if any. No later row can be one."""
    name = reading.options.column
    if name and not name.isdecimal() and reading.options.header is not False:
        named = (n for n, (_, cells) in enumerate(sample) if name.casefold() in map(str.casefold, cells))
        if (start := next(named, None)) is not None:
            return start, sample[start][1]
    later = [cells for _, cells in sample[len(sample) // 2 :]]
    places, least = word_columns(later), 2 if mostly(width(cells) > 1 for cells in later) else 1

    def is_title(cells: list[str]) -> bool:
        if len(HEADINGS.intersection(map(label, cells))) > 1:
            return False
        return width(cells) < least or not any(looks_like_word(cell_at(cells, place)) for place in places)

    start = next((n for n, (_, cells) in enumerate(sample) if not is_title(cells)), 0)
    # A row of group names may stand above the true header.
    below = set(map(label, sample[start + 1][1])) if start + 1 < len(sample) else set()
    start += len(below & HEADINGS) > 1 and below - {""} <= HEADINGS and reading.options.header is not False
    if is_header(sample[start], [cells for _, cells in sample[start + 1 :]], True, reading):
        return start, sample[start][1]
    # With no header below it, a lone word is a row that lacks its other cells.
    while start and (reading.options.header is False or any(map(looks_like_word, sample[start - 1][1]))):
        start -= 1
    return start, []


def word_columns(body: Sequence[Sequence[str]]) -> dict[int, str]:
    """The columns of mostly single words, each with its first."""
    columns = (
        [cell for cells in body if (cell := cell_at(cells, n))] for n in range(max(map(len, body), default=0))
    )
    wordy = {place: cells for place, cells in enumerate(columns) if mostly(map(looks_like_word, cells), 0.49)}
    # Parts of speech and categories repeat; words do not.
    varied = {place: cells for place, cells in wordy.items() if len(set(cells)) * 2 > len(cells)}
    return {place: cells[0] for place, cells in (varied or wordy).items()}


def columns_named(name: str, header: Sequence[str], size: int, option: str) -> list[int]:
    """The columns with this heading, or else the one of this number."""
    for names in (header, [str(place + 1) for place in range(size)]):
        if places := [place for place, known in enumerate(names) if known.casefold() == name.casefold()]:
            return places
    choices = f"a name ({listed(list(filter(None, header)), 10)}) or " if header else ""
    raise SourceError(
        f"it has no column '{shortened(name)}'. Give {arg(option)} {choices}a number from 1 to {size}."
    )


def choose_columns(
    header: Sequence[str], body: Sequence[Sequence[str]], column: str | None, layout: str
) -> list[int]:
    """`layout` is the one that takes every cell."""
    size = max(map(len, [header, *body]))
    if column is not None:
        return columns_named(column, header, size, "column")
    for wanted in (WORD_LABELS[:2], WORD_LABELS):
        if places := [place for place, heading in enumerate(header) if label(heading) in wanted]:
            return places
    found = word_columns(body) if size > 1 and body else {0: ""}
    if not found:
        raise SourceError(f"none of its columns holds mostly single words. Choose one with {arg('column')}.")
    if len(found) > 1:
        choices = listed([f"{cell_at(header, place) or place + 1} ({word})" for place, word in found.items()])
        raise SourceError(
            f"several columns hold words: {choices}. Use {arg('layout', layout)} to take them all, "
            f"or choose one, as in {arg('column', str(min(found) + 1))}."
        )
    return list(found)
