"""Fitting a puzzle's clues, or its blank lines, on its sheet. The lengths are those of sheet.css, in mm."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

_WIDTH, _HEIGHT, _COLUMN_GAP = 180, 153, 6
_LATER_HEIGHT = 225  # of a page that has only the heading above its clues
_GAP = 1.3  # between clues
_LEAST_BESIDE = 11  # ems: with less room than this, the text goes under the boxes
_POINT = 25.4 / 72
_SURE_TO_FIT = 35  # words
_SMALLEST_FOR_MORE = 8  # points


class Item(NamedTuple):
    """A clue on the sheet."""

    first_letter: str
    length: int
    text: str


class Layout(NamedTuple):
    """How clues are set: their columns, their size of type, and the side of a letter's box."""

    columns: int
    points: float
    box: float


_OVER_PAGES = (Layout(2, 8.5, 6), Layout(2, 8, 5.5))
_LAYOUTS = (
    Layout(1, 12, 9),
    Layout(1, 11, 8),
    Layout(2, 11, 8),
    Layout(1, 10, 7),
    Layout(2, 10, 7),
    *(Layout(2, points / 2, points / 2 - 2.5) for points in range(18, 11, -1)),
)
_LINE, _ABOVE_LINES = 8.5, 3
_HEIGHT_FOR_LINES, _SAVED_IF_TIGHT = 130, 18
_LINES = (
    (4, 8.5, False),
    (4, 7.5, False),
    (4, 7.5, True),
    (5, 7, True),
    (5, 6, True),
    (6, 6, True),
    (6, 5.2, True),
)


def layout_for(items: Sequence[Item], hint_rows: int) -> Layout:
    """The largest layout that fits one page, with the hints if it can. Too many clues take a second page."""
    legible = [layout for layout in _LAYOUTS if layout.points >= _SMALLEST_FOR_MORE]
    if hint_rows:
        for layout in legible:
            if _height(items, layout) <= _HEIGHT - _height_of_hints(hint_rows):
                return layout
    allowed = _LAYOUTS if len(items) <= _SURE_TO_FIT else legible
    for layout in allowed:
        if _height(items, layout) <= _HEIGHT:
            return layout
    return min(_OVER_PAGES, key=lambda layout: len(pages_for(items, layout, hint_rows)))


class Page(NamedTuple):
    """What one page of a puzzle with clues holds."""

    clues: range
    has_hints: bool
    spare_lines: int  # how many rows of lines would fit below


def pages_for(items: Sequence[Item], layout: Layout, hint_rows: int) -> list[Page]:
    """The pages that the clues and the hints take. They are cut here, so that each can have a heading."""

    def fitting(start: int, room: float) -> int:
        ends = range(start + 1, len(items) + 1)
        return max(1, bisect_right(ends, room, key=lambda end: _height(items[start:end], layout)))

    runs: list[range] = []
    room: float = _HEIGHT
    start = 0
    while (end := start + fitting(start, room)) < len(items):
        runs.append(range(start, end))
        start, room = end, _LATER_HEIGHT
    pages = [Page(run, False, 0) for run in runs]
    left = room - _height(items[start:], layout)
    last = range(start, len(items))
    if hint_rows and left < _height_of_hints(hint_rows):
        pages.append(Page(last, False, 0))
        last, left = range(0), _LATER_HEIGHT
    left -= _height_of_hints(hint_rows)
    return [*pages, Page(last, bool(hint_rows), max(0, int((left - _ABOVE_LINES) / _LINE)))]


class Lines(NamedTuple):
    columns: int
    rows: int
    is_tight: bool  # so the honeycomb is drawn smaller


def lines_for(word_count: int, hint_rows: int) -> Lines:
    """A line for each word, as roomy as can be. A huge puzzle gets as many as can still be written on."""
    for columns, height, is_tight in _LINES:
        room: float = _HEIGHT_FOR_LINES
        if is_tight:
            room += _SAVED_IF_TIGHT
        room -= _height_of_hints(hint_rows)
        lines = Lines(columns, max(1, int(room / height)), is_tight)
        if lines.columns * lines.rows >= word_count:
            break
    return lines


def _height_of_hints(rows: int) -> float:
    return 22 + 4.6 * rows if rows else 0


def _height(items: Sequence[Item], layout: Layout) -> float:
    em = layout.points * _POINT
    width = (_WIDTH + _COLUMN_GAP) / layout.columns - _COLUMN_GAP - 2 * em  # less the number

    def height_of(item: Item) -> float:
        beside = (width - item.length * layout.box) / em - 0.6
        if beside >= _LEAST_BESIDE:
            return max(layout.box, 1.2 * em * _line_count(item.text, beside))
        return layout.box + 0.4 + 1.2 * em * _line_count(item.text, width / em)

    heights = [height_of(item) + _GAP for item in items]
    if layout.columns == 1:
        return sum(heights)
    return min(max(sum(heights[:cut]), sum(heights[cut:])) for cut in range(len(heights) + 1))


def _line_count(text: str, ems: float) -> int:
    """The lines that a text takes at this width. It assumes a wide font, since the reader's is not known."""
    count, used = 1, 0.0
    for word in text.split(" "):
        size = sum(map(_ems, word))
        if used and used + size > ems:
            count += 1
            used = 0
        used += size + 0.32
    return count


def _ems(character: str) -> float:
    if character in "fijlrt.,;'()-":
        return 0.36
    if "a" <= character <= "z" and character not in "mw":
        return 0.62
    return 0.85
