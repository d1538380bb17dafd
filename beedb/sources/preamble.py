"""Telling a title or a licence from the words below it."""

from collections.abc import Callable, Sequence
from itertools import groupby

from beedb.sources.entries import case_of


def is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _is_rule(line: str) -> bool:
    text = line.strip()
    return len(text) >= 3 and not text.strip("-=*_~ ")


def _is_break(line: str) -> bool:
    """Blank lines, comments and rules all end a paragraph."""
    return not line.strip(" \t,;") or is_comment(line) or _is_rule(line)


def _paragraphs(lines: Sequence[str]) -> list[list[int]]:
    runs = groupby(range(len(lines)), lambda number: _is_break(lines[number]))
    return [list(numbers) for is_break, numbers in runs if not is_break]


def likely_body(lines: Sequence[str]) -> list[str]:
    """Lines to judge the layout by, taken from far enough down to be clear of any licence."""
    paragraphs = _paragraphs(lines)
    numbers = [number for paragraph in paragraphs for number in paragraph]
    if paragraphs and len(paragraphs[-1]) >= 5:
        numbers = paragraphs[-1]
    return [lines[number] for number in numbers[len(numbers) // 2 if len(numbers) >= 10 else 0 :]]


def preamble_length(lines: Sequence[str], is_entry: Callable[[str], bool]) -> int:
    """How many lines stand above the first entry.

    A line of prose adds no word in any case. This is for the lone words among such lines, as in a
    heading or at the end of a wrapped sentence.
    """

    def is_prose(line: str) -> bool:
        return not is_entry(line) and len(line.split()) >= 3

    paragraphs = _paragraphs(lines)
    start = 0
    for paragraph in paragraphs[:-1]:
        text = [lines[number] for number in paragraph]
        if sum(map(is_prose, text)) * 2 >= len(text) or (
            len(text) <= 2 and _is_rule(lines[paragraph[-1] + 1])
        ):
            start = paragraph[-1] + 1
        elif len(text) > 1 or (is_entry(text[0]) and text[0].islower()):
            break  # a single line with a capital may still prove to be a heading, if prose follows

    rest = [number for paragraph in paragraphs for number in paragraph if number >= start]
    entries = [number for number in rest if not is_prose(lines[number])]
    if not entries:
        return start
    first, *others = (case_of(lines[number]) for number in entries)
    # Above lower-case words, a title of one word is skipped as a name. Above capitals, it would not be.
    is_title = (
        len(others) >= 10
        and len(set(others)) == 1
        and first not in others
        and "lower" not in (first, others[0])
    )
    return entries[1] if is_title else entries[0] if entries[0] > rest[0] else start
