"""Colour, width and safety for text on a terminal."""

import re
from collections.abc import Iterable, Iterator

import click

# All but a tab and a newline, and the code points that are no character.
_CONTROL = r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
_HARMLESS = "\u00a0\u200c\u200d"  # a no-break space, and the joiners that some scripts and emoji need
_LAST_CYRILLIC = "\u052f"


def escaped(text: str) -> str:
    """Someone's text with its control characters spelled out, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(map(_escaped_character, text))


def _escaped_character(character: str) -> str:
    if character.isprintable() or character in _HARMLESS:
        return character
    return ascii(character)[1:-1]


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
    """The columns that a text fills on a terminal. Its colour codes fill none."""
    if "\x1b" in text:
        text = re.sub("\x1b\\[[0-9;]*m", "", text)
    if text.isascii() or all(map(_is_narrow, text)):
        return len(text)

    from wcwidth import wcswidth

    columns = wcswidth(text)
    if columns < 0:  # it has a control character
        return len(text)
    return columns


def _is_narrow(character: str) -> bool:
    """Whether it is ASCII, or a Latin, Greek or Cyrillic letter, and so surely fills one column.

    Importing wcwidth would add a third to a query's time, and every grid of hints has a Σ.
    """
    return character.isascii() or (character.isalpha() and character <= _LAST_CYRILLIC)


def padded(text: str, size: int, right: bool = False) -> str:
    gap = " " * (size - width(text))
    return gap + text if right else text + gap


def flowed(items: Iterable[str], size: int, gap: str = " ") -> Iterator[str]:
    """Items on as few lines of this size as will hold them."""
    line = ""
    for item in items:
        if not line:
            line = item
        elif width(line + gap + item) > size:
            yield line
            line = item
        else:
            line += gap + item
    if line:
        yield line
