"""A puzzle as a picture, for a newsletter, a post or a printed page. It grows down to hold it all."""

import math
import re
from typing import NamedTuple

from beedb.game.puzzle import Puzzle
from beedb.game.ranks import Rank
from beedb.render.canvas import Canvas, fitted, fitted_within, png_of, run, wrapped
from beedb.render.palette import palette
from beedb.render.text import Text
from beedb.theme import Theme

_WIDTH, _MARGIN = 1200, 60
_INNER = _WIDTH - 2 * _MARGIN
_LOGO_BOX = (340, 120)
_HONEYCOMB = 620
_ANSWER_SIZE = 34
LEAST_WIDTH_FOR_ANSWERS = 320  # pixels, at which their letters are 9 high


class Picture(NamedTuple):
    svg: str
    alt_text: str


class Painter:
    """Draws puzzles in one theme, at one width in pixels."""

    def __init__(self, theme: Theme, pixels: int, is_png: bool) -> None:
        self._theme, self._pixels = theme, pixels
        # resvg shrinks a logo roughly, so a PNG gets one of the right size. An SVG may be enlarged for print.
        scale = pixels / _WIDTH if is_png else 4
        self._logo = theme.logo and png_of(theme.logo, fitted_within(theme.logo, *_LOGO_BOX)[1] * scale)

    def picture(self, puzzle: Puzzle, yesterday: Puzzle | None, text: Text) -> Picture:
        page = _Page(palette(self._theme.accent))
        date = text.date(puzzle.date) if puzzle.date else ""
        letters = puzzle.alphabet.upper(puzzle.honeycomb.center + puzzle.honeycomb.outer)
        rule = text("rule_short", length=puzzle.rules.shortest, letter=letters[0])
        goals = [rank for rank in text.ranks(puzzle)[:-1] if rank.score][-3:]
        address = re.sub(r"^https?://|(/index\.html?|/)$", "", self._theme.url)

        self._masthead(page, text("title"), date)
        page.honeycomb(letters, _WIDTH / 2, page.y + 36 + _HONEYCOMB / 2, _HONEYCOMB)
        page.y += _HONEYCOMB + 72
        page.lines(rule, 36)
        page.goals(text("goals"), goals)
        page.lines(text.totals(puzzle), 34, is_bold=True)
        page.y += 8
        page.lines(" ".join(text.scoring(puzzle)), 38, "soft")
        said = [
            ", ".join(filter(None, [text("title"), date])),
            text("alt_text", center=letters[0], others=", ".join(letters[1:])),
            rule,
            *text.scoring(puzzle),
            text.totals(puzzle, ", "),
            f"{text('goals')}: {', '.join(f'{rank.rank} {rank.score}' for rank in goals)}" if goals else "",
        ]
        if yesterday:
            page.answers(yesterday, text)
            words = (yesterday.spelled(a.word) + "*" * a.is_pangram for a in yesterday)
            said += [f"{text('yesterdays_answers')}: {', '.join(words)}", text("star_note")]
        if address:
            page.y += 24
            page.lines(address, 34, is_bold=True, is_address=True)
        alt_text = " ".join(
            re.sub(r"(?<![.!?])$", ".", " ".join(part.split())) for part in said if part.strip()
        ).replace("\N{SOFT HYPHEN}", "")
        return Picture(page.svg(_WIDTH, math.ceil(page.y) + 48, self._pixels, alt_text), alt_text)

    def _masthead(self, page: "_Page", title: str, date: str) -> None:
        page.box(0, 0, _WIDTH, 18, "accent")
        page.y, left, logo_height = 56, float(_MARGIN), 0.0
        if self._theme.logo and self._logo:
            width, logo_height = fitted_within(self._theme.logo, *_LOGO_BOX)
            page.image(self._logo, left, page.y + (_LOGO_BOX[1] + 16 - logo_height) / 2, width, logo_height)
            left += width + 36
        start = left if logo_height else None
        page.lines(title, 68, is_bold=True, left=start)
        page.lines(date, 36, "soft", left=start)
        page.y = max(page.y, 72 + _LOGO_BOX[1] if logo_height else 0)


class _Page(Canvas):
    """`y` is how far down it is filled."""

    y = 0.0

    def lines(
        self,
        text: str,
        size: float,
        colour: str = "ink",
        is_bold: bool = False,
        left: float | None = None,
        is_address: bool = False,
    ) -> None:
        """In the middle, unless they start at `left`."""
        lines, size = fitted(text, size, _WIDTH - _MARGIN - (left or _MARGIN), is_bold, is_address)
        for line in lines:
            self.text(line, left or _WIDTH / 2, self.y + 0.65 * size, size, colour, 0 if left else 0.5)
            self.y += 1.3 * size

    def goals(self, heading: str, ranks: list[Rank]) -> None:
        if not ranks:
            return
        gap, width = 24, (_INNER - 2 * 24) / 3
        names = [fitted(rank.rank, 34, width - 24) for rank in ranks]
        height = 100 + max((1.3 * size * len(lines) for lines, size in names))
        self.y += 24
        self.lines(heading, 34, is_bold=True)
        self.y += 12
        for place, (rank, (lines, size)) in enumerate(zip(ranks, names, strict=True)):
            middle = _WIDTH / 2 + (place - (len(ranks) - 1) / 2) * (width + gap)
            self.box(middle - width / 2, self.y, width, height, "glow", 16)
            self.text(run(str(rank.score), True), middle, self.y + 48, 60, shift=0.5)
            for number, line in enumerate(lines):
                self.text(line, middle, self.y + 108 + 1.3 * size * number, size, shift=0.5)
        self.y += height + 24

    def answers(self, puzzle: Puzzle, text: Text) -> None:
        self.box(_MARGIN, self.y + 36, _INNER, 3, "line")
        self.y += 68
        self.lines(text("yesterdays_answers"), 40, is_bold=True, left=_MARGIN)
        self.y += 10
        size, gap = _ANSWER_SIZE, 0.7
        words = (run(puzzle.spelled(a.word) + "*" * a.is_pangram, a.is_pangram) for a in puzzle)
        for line in wrapped(words, _INNER / size, gap):
            x = float(_MARGIN)
            for word in line:
                if word.is_bold:
                    self.box(x - 7, self.y + 3, word.ems * size + 14, 1.35 * size, "glow", 6)
                self.text(word, x, self.y + 0.7 * size, size)
                x += (word.ems + gap) * size
            self.y += 1.5 * size
        self.y += 8
        self.lines(text("star_note"), _ANSWER_SIZE, "soft", left=_MARGIN)
