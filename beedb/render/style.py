"""Colour, width and safety for text on a terminal."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

import click

# All but a tab and a newline, and the code points that are no character.
_CONTROL = r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"


def escaped(text: str) -> str:
    """Someone's text with its control characters spelled out, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\u00a0\u200c\u200d" else ascii(c)[1:-1] for c in text)


def without_controls(text: str) -> str:
    """Someone's text for a page, a picture or a spreadsheet, which show unusual spaces and hyphens rightly.

    Control characters are still spelled out, since any of these may be written to a terminal.
    """
    if text.isprintable():
        return text
    return re.sub(_CONTROL, lambda control: ascii(control[0])[1:-1], text)


class Styled(str):
    """Text that is escaped already, so that its colour codes are meant."""


def gold(text: str) -> Styled:
    return Styled(click.style(text, fg="yellow", bold=True))


def bold(text: str) -> Styled:
    return Styled(click.style(text, bold=True))


def dim(text: str) -> Styled:
    return Styled(click.style(text, dim=True))


def width(text: str) -> int:
    bare = re.sub("\x1b\\[[0-9;]*m", "", text) if "\x1b" in text else text
    return len(bare) if bare.isascii() else sum(map(_cells, bare))


def _cells(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def padded(text: str, size: int, right: bool = False) -> str:
    gap = " " * (size - width(text))
    return gap + text if right else text + gap


def flowed(items: Iterable[str], size: int, gap: str = " ") -> Iterator[str]:
    """Items on as few lines of this size as will hold them."""
    line = ""
    for item in items:
        if line and width(line + gap + item) > size:
            yield line
            line = ""
        line += gap + item if line else item
    if line:
        yield line
