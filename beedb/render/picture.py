"""A puzzle as a picture, for a newsletter, a post or a printed page. It grows down to hold it all."""

import math
import re
from typing import NamedTuple

from beedb.game.puzzle import Answer, Puzzle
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
        self._logo = b""
        if theme.logo:
            _, height = fitted_within(theme.logo, *_LOGO_BOX)
            self._logo = png_of(theme.logo, height * scale)

    def picture(self, puzzle: Puzzle, yesterday: Puzzle | None, text: Text) -> Picture:
        page = _Page(palette(self._theme.accent))
        date = text.date(puzzle.date) if puzzle.date else ""
        letters = puzzle.face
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
        ]
        if goals:
            scores = ", ".join(f"{rank.rank} {rank.score}" for rank in goals)
            said.append(f"{text('goals')}: {scores}")
        if yesterday:
            heading = _heading_of(yesterday, puzzle, text)
            page.answers(heading, yesterday, text)
            words = (_starred(answer, yesterday) for answer in yesterday)
            said += [f"{heading}: {', '.join(words)}", text("star_note")]
        if address:
            page.y += 24
            page.lines(address, 34, is_bold=True, is_address=True)
        alt_text = _as_sentences(said)
        return Picture(page.svg(_WIDTH, math.ceil(page.y) + 48, self._pixels, alt_text), alt_text)

    def _masthead(self, page: "_Page", title: str, date: str) -> None:
        page.box(0, 0, _WIDTH, 18, "accent")
        page.y = 56
        left = None
        if self._theme.logo:
            width, height = fitted_within(self._theme.logo, *_LOGO_BOX)
            page.image(self._logo, _MARGIN, page.y + (_LOGO_BOX[1] + 16 - height) / 2, width, height)
            left = _MARGIN + width + 36
        page.lines(title, 68, is_bold=True, left=left)
        page.lines(date, 36, "soft", left=left)
        if self._theme.logo:
            page.y = max(page.y, 72 + _LOGO_BOX[1])


def _heading_of(earlier: Puzzle, puzzle: Puzzle, text: Text) -> str:
    """The heading of the earlier answers. After a weekend or a holiday, they are not yesterday's."""
    if earlier.date and puzzle.date and (puzzle.date - earlier.date).days > 1:
        return f"{text('answers')} ({text.date(earlier.date)})"
    return text("yesterdays_answers")


def _starred(answer: Answer, puzzle: Puzzle) -> str:
    """An answer as it is spelled, with a star if it is a pangram."""
    word = puzzle.spelled(answer.word)
    return word + "*" if answer.is_pangram else word


def _as_sentences(parts: list[str]) -> str:
    """Pieces of text as one line, in which each ends as a sentence does."""
    sentences = []
    for part in filter(str.strip, parts):
        sentence = " ".join(part.split())
        if not sentence.endswith((".", "!", "?")):
            sentence += "."
        sentences.append(sentence)
    return " ".join(sentences).replace("\N{SOFT HYPHEN}", "")


class _Page(Canvas):
    """A canvas that is filled from the top. `y` is how far down it is filled."""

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
        """Add a text, on as many lines as it needs. They are centered, unless they start at `left`."""
        lines, size = fitted(text, size, _WIDTH - _MARGIN - (left or _MARGIN), is_bold, is_address)
        for line in lines:
            middle = self.y + 0.65 * size
            if left is None:
                self.text(line, _WIDTH / 2, middle, size, colour, shift=0.5)
            else:
                self.text(line, left, middle, size, colour)
            self.y += 1.3 * size

    def goals(self, heading: str, ranks: list[Rank]) -> None:
        if not ranks:
            return
        gap = 24
        width = (_INNER - 2 * gap) / 3
        names = [fitted(rank.rank, 34, width - 24) for rank in ranks]
        height = 100 + max((1.3 * size * len(lines) for lines, size in names))
        self.y += 24
        self.lines(heading, 34, is_bold=True)
        self.y += 12
        for place, (rank, (lines, size)) in enumerate(zip(ranks, names, strict=True)):
            middle = _WIDTH / 2 + (place - (len(ranks) - 1) / 2) * (width + gap)
            self.box(middle - width / 2, self.y, width, height, "glow", 16)
            self.text(run(str(rank.score), is_bold=True), middle, self.y + 48, 60, shift=0.5)
            for number, line in enumerate(lines):
                self.text(line, middle, self.y + 108 + 1.3 * size * number, size, shift=0.5)
        self.y += height + 24

    def answers(self, heading: str, puzzle: Puzzle, text: Text) -> None:
        self.box(_MARGIN, self.y + 36, _INNER, 3, "line")
        self.y += 68
        self.lines(heading, 40, is_bold=True, left=_MARGIN)
        self.y += 10
        size, gap = _ANSWER_SIZE, 0.7
        words = (run(_starred(answer, puzzle), is_bold=answer.is_pangram) for answer in puzzle)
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
