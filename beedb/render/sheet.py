"""Puzzles as one self-contained HTML file for printing."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from beedb.game.alphabet import LANGUAGES
from beedb.game.hints import hints_for
from beedb.game.puzzle import Puzzle
from beedb.game.ranks import ranks
from beedb.render.hints import grid_cells, pair_groups, summary_line
from beedb.render.puzzle import puzzle_totals_line
from beedb.render.style import escaped

_LONG_TITLE = 60
_RADIUS = 50
_KEY_BOX_POINTS = (510, 600)  # the room for the answers on their page


def sheet_html(puzzles: Sequence[Puzzle], title: str, with_hints: bool, with_answers: bool) -> str:
    """The keys come after all the puzzles, so that a teacher can hand out the top of the pile."""
    pages = [_puzzle_page(puzzle, title, with_hints) for puzzle in puzzles]
    pages += [_key_page(puzzle, title) for puzzle in puzzles if with_answers]
    style = files("beedb.render").joinpath("sheet.css").read_text("utf-8")
    head = f'<meta charset="utf-8">\n<title>{_text(title)}</title>\n<style>\n{style}</style>'
    return "\n".join(
        [
            "<!DOCTYPE html>",
            '<html lang="en">',
            f"<head>\n{head}\n</head>",
            "<body>",
            *pages,
            "</body>",
            "</html>\n",
        ]
    )


def _text(text: object) -> str:
    return escape(escaped(str(text)))


def _each(tag: str, texts: Iterable[object]) -> str:
    return "".join(f"<{tag}>{_text(text)}</{tag}>" for text in texts)


def _lang(puzzle: Puzzle) -> str:
    return f' lang="{puzzle.alphabet.name}"' if puzzle.alphabet.name in LANGUAGES else ""


def _header(puzzle: Puzzle, title: str) -> str:
    size = ' class="long"' if len(title) > _LONG_TITLE else ""
    return (
        f"<header><h1{size}>{_text(title)}</h1>{_each('time', [puzzle.date] if puzzle.date else [])}</header>"
    )


def _honeycomb(puzzle: Puzzle) -> str:
    center, outer = (
        puzzle.alphabet.upper(letters) for letters in (puzzle.honeycomb.center, puzzle.honeycomb.outer)
    )
    turns = [math.radians(60 * step) for step in range(6)]
    corners = " ".join(f"{_RADIUS * math.cos(turn):.1f},{_RADIUS * math.sin(turn):.1f}" for turn in turns)
    reach = _RADIUS * math.sqrt(3) + 7
    places = [(0.0, 0.0), *((reach * math.sin(turn), -reach * math.cos(turn)) for turn in turns)]
    cells = "".join(
        f'<g transform="translate({x:.1f} {y:.1f})"><polygon class="{"outer" if number else "center"}" '
        f'points="{corners}"/><text>{_text(letter)}</text></g>'
        for number, (letter, (x, y)) in enumerate(zip([center, *outer], places, strict=True))
    )
    label = _text(f"Center {center}, with {' '.join(outer)}")
    return f'<svg viewBox="-134 -140 268 280" role="img" aria-label="{label}"{_lang(puzzle)}>{cells}</svg>'


def _puzzle_page(puzzle: Puzzle, title: str, with_hints: bool) -> str:
    rules = (
        f"Make words of {puzzle.rules.shortest} letters or more.",
        f"Every word must use the center letter, {puzzle.alphabet.upper(puzzle.honeycomb.center)}.",
        "Letters may be used more than once.",
        "A pangram uses all seven letters.",
        puzzle.rules.summary,
    )
    totals = puzzle_totals_line(puzzle)
    names, scores = zip(*((r.rank, r.score) for r in ranks(puzzle.score)), strict=True)
    return f"""<section class="puzzle">
{_header(puzzle, title)}
<div class="top">{_honeycomb(puzzle)}
<div><h2>How to play</h2><ul>{_each("li", rules)}</ul><p><b>To find: {totals}.</b></p></div></div>
<table class="ranks"><tr>{_each("th", names)}</tr><tr>{_each("td", scores)}</tr></table>
{_hints(puzzle) if with_hints else ""}
<div class="lines">{f"<div>{'<hr>' * 16}</div>" * 4}</div>
</section>"""


def _hints(puzzle: Puzzle) -> str:
    hints = hints_for(puzzle)
    # Lengths that no word has are left out: one very long word must not push the grid off the page.
    header, *body = grid_cells(hints.grid, puzzle.alphabet, sorted({answer.length for answer in puzzle}))
    rows = [_each("th", header), *(_each("th", row[:1]) + _each("td", row[1:]) for row in body)]
    grid = "".join(f"<tr>{row}</tr>" for row in rows)
    pairs = _each("p", map(" ".join, pair_groups(hints.pairs, puzzle.alphabet)))
    return (
        f'<div class="hints"><h2>Hints</h2><p>{summary_line(hints)}</p>'
        f'<div><table>{grid}</table><div class="pairs">{pairs}</div></div></div>'
    )


def _ems(word: str) -> float:
    """A generous guess at a word's width in bold, in whatever font the reader has."""
    return sum(0.4 if c in "fijlt" else 0.72 if c.isascii() and c not in "mw" else 1.05 for c in word)


def _key_layout(puzzle: Puzzle) -> tuple[float, int]:
    """The largest type, in points, at which the answers fit one page, and the number of columns."""
    width, height = _KEY_BOX_POINTS
    ems = max(map(_ems, puzzle.words), default=0) + 3.5
    for size in (12, 11, 10, 9, 8, 7, 6, 5):
        columns = max(1, int(width / (size * ems)))
        if math.ceil(len(puzzle) / columns) * size * 1.3 <= height:
            break
    return size, columns


def _key_page(puzzle: Puzzle, title: str) -> str:
    size, columns = _key_layout(puzzle)
    items = "".join(
        f'<li class="pangram"><span>{score}</span>{_text(word)}*</li>'
        if is_pangram
        else f"<li><span>{score}</span>{_text(word)}</li>"
        for word, _, score, is_pangram in puzzle
    )
    letters = _text(puzzle.alphabet.upper(str(puzzle.honeycomb)))
    return f"""<section class="key">
{_header(puzzle, title)}
<h2>Answers</h2>
<p>{letters}: {puzzle_totals_line(puzzle)}. A star marks a pangram.</p>
<ul style="font-size: {size}pt; column-count: {columns}"{_lang(puzzle)}>{items}</ul>
</section>"""
