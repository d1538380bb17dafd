"""Puzzles as one self-contained HTML file for printing."""

import math
from collections.abc import Mapping, Sequence, Set
from functools import cache
from typing import Any

from beedb.game.alphabet import LANGUAGES, Alphabet
from beedb.game.clues import clue_of
from beedb.game.hints import grid_cells, hints_for, pair_groups
from beedb.game.honeycomb import flower
from beedb.game.puzzle import Answer, Defined, Puzzle
from beedb.lexicon.editorial import editorial, flagged
from beedb.render.html import asset, template, within_a_page
from beedb.render.palette import declarations, palette
from beedb.render.sheet_layout import Item, layout_for, lines_for, pages_for
from beedb.render.text import Text
from beedb.theme import Theme

_KEY_BOX_POINTS = (510, 580)  # the room for the answers on their page
_ONE_KEY_POINTS, _SHARED_KEY_POINTS = 12, 10  # the largest type: several keys share a page
_LOGO_BOX = (42, 10)  # mm
_FEWEST_FOR_AN_EXAMPLE = 10


def sheet_html(
    puzzles: Sequence[Puzzle],
    zipfs: Mapping[str, float],
    own_text: Mapping[str, Any],
    theme: Theme,
    with_hints: bool,
    with_answers: bool,
    defined: Defined,
    clued: Sequence[Set[str]],
) -> str:
    """The sheet, with a page for each puzzle. Its words in `clued` get clues, in the place of lines."""
    key_points = _ONE_KEY_POINTS if len(puzzles) == 1 else _SHARED_KEY_POINTS
    pages = [
        _page(puzzle, zipfs, Text(puzzle.alphabet, own_text), defined, words, with_hints, key_points)
        for puzzle, words in zip(puzzles, clued, strict=True)
    ]
    return template("sheet.html").render(
        pages=pages,
        style=f":root{{{declarations(palette(theme.accent))}}}\n{asset('sheet.css')}",
        own_style=within_a_page(theme.stylesheet),
        logo=_logo(theme),
        with_hints=with_hints,
        with_answers=with_answers,
    )


def _logo(theme: Theme) -> dict[str, Any] | None:
    if not theme.logo:
        return None
    from beedb.render.canvas import data_uri, fitted_within, png_of  # loads Pillow, resvg and HarfBuzz

    width, height = fitted_within(theme.logo, *_LOGO_BOX)
    return {"uri": data_uri(png_of(theme.logo, 300)), "width": round(width, 1), "height": round(height, 1)}


def _page(
    puzzle: Puzzle,
    zipfs: Mapping[str, float],
    text: Text,
    defined: Defined,
    clued: Set[str],
    with_hints: bool,
    key_points: int,
) -> dict[str, Any]:
    """What the template needs for one puzzle."""
    alphabet = puzzle.alphabet
    hints = hints_for(puzzle)
    hint_rows = len(hints.grid) + 2 if with_hints else 0
    with_clues = sorted((answer for answer in puzzle if answer.word in clued), key=lambda a: a.length)
    clues = [_item(answer.word, defined, alphabet, text) for answer in with_clues]
    # The key is in the order of the clues, so that a teacher can mark straight down it.
    answers = with_clues + [answer for answer in puzzle if answer.word not in clued]
    room: dict[str, Any]
    if clues:
        layout = layout_for(clues, hint_rows)
        room = {
            "layout": layout,
            "parts": pages_for(clues, layout, hint_rows),
            "lines": None,
            "example": None,
        }
    else:
        room = {
            "layout": None,
            "lines": lines_for(len(puzzle), hint_rows),
            "example": _example(puzzle, zipfs),
        }
    return {
        "puzzle": puzzle,
        "text": text,
        "letters": puzzle.face,
        "flower": flower(len(puzzle.honeycomb.outer)),
        "hints": hints,
        # Lengths that no word has are left out: one very long word must not push the grid off the page.
        "grid": grid_cells(hints.grid, alphabet, sorted({answer.length for answer in puzzle})),
        "pairs": list(pair_groups(hints.pairs, alphabet)),
        "key": _key(puzzle, answers, bool(clues), key_points),
        "clues": clues,
        **room,
    }


def _example(puzzle: Puzzle, zipfs: Mapping[str, float]) -> str | None:
    """The answer that gives least away: a shortest one, and the commonest of those.

    Frequencies count names and abbreviations too, so it comes from its language's list of plain words.
    """
    alphabet = puzzle.alphabet
    words = [a.word for a in puzzle if not a.is_pangram and a.word not in flagged(alphabet)]
    if alphabet.name in LANGUAGES:
        plain = [word for word in words if puzzle.spelled(word).lower() in _examples(alphabet.language)]
    else:
        plain = [word for word in words if puzzle.spelled(word) == alphabet.lower(puzzle.spelled(word))]
    if len(words) < _FEWEST_FOR_AN_EXAMPLE or not plain:
        return None
    example = min(plain, key=lambda word: (len(word), -zipfs.get(word, 0)))
    return alphabet.upper(puzzle.spelled(example))


@cache
def _examples(language: str) -> frozenset[str]:
    return frozenset(map(str.lower, editorial(language, "examples")))


def _ems(word: str) -> float:
    """A generous guess at a word's width in bold, in whatever font the reader has."""
    ems = 0.0
    for letter in word:
        if letter in "fijlt":
            ems += 0.4
        elif letter.isascii() and letter not in "mw":
            ems += 0.72
        else:
            ems += 1.05
    return ems


def _item(word: str, defined: Defined, alphabet: Alphabet, text: Text) -> Item:
    if word in defined:
        clue = text.clue(clue_of(word, *defined[word], alphabet))
    else:
        clue = text("no_clue")
    return Item(alphabet.upper(word[0]), len(word), clue)


def _key(puzzle: Puzzle, answers: Sequence[Answer], is_numbered: bool, largest: int) -> dict[str, Any]:
    """The answers in columns, in the largest type at which they fit one page."""
    width, height = _KEY_BOX_POINTS
    ems = max((_ems(puzzle.spelled(word)) for word in puzzle.words), default=0) + 4.5
    if is_numbered:
        ems += 2.2
    for size in range(largest, 4, -1):
        across = max(1, int(width / (size * ems)))
        down = math.ceil(len(puzzle) / across)
        if down * size * 1.3 <= height:
            break
    down = max(down, 5)
    numbered = list(enumerate(answers, 1))
    columns = [numbered[start : start + down] for start in range(0, len(puzzle), down)]
    return {"size": size, "width": round(ems, 1), "columns": columns}
