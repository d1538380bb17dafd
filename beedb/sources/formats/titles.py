"""Passing over what stands above a list: a title, a licence or a header, but never a playable word."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from beedb.errors import SourceError
from beedb.sources.entries import Batch, Reading, case_of, looks_like_word
from beedb.sources.formats.headings import HEADINGS, is_header
from beedb.sources.formats.table import label
from beedb.terms import arg


def _is_rule(line: str) -> bool:
    return len(line.strip()) >= 3 and not line.strip("-=*_~ ")


def is_break(line: str) -> bool:
    """Blank lines, comments and rules all end a paragraph."""
    return not line.strip(" \t,;") or line.lstrip().startswith("#") or _is_rule(line)


def likely_body(lines: Sequence[str]) -> list[str]:
    """Lines to judge the layout by, taken from far enough down to be clear of any licence."""
    paragraphs = [list(run) for is_gap, run in groupby(lines, is_break) if not is_gap] or [[]]
    body = paragraphs[-1] if len(paragraphs[-1]) >= 5 else [line for run in paragraphs for line in run]
    return body[len(body) // 2 if len(body) >= 10 else 0 :]


def _without(batches: Iterable[Batch], kinds: Mapping[int, str], reading: Reading) -> Iterator[Batch]:
    """Pass over the lines of these numbers, each as its kind."""
    last = max(kinds, default=0)
    for numbers, lines in batches:
        if numbers and numbers[0] <= last:
            pairs = list(zip(numbers, lines, strict=True))
            for number, line in (pair for pair in pairs if pair[0] in kinds):
                reading.pass_over(kinds[number], number, line)
            numbers, lines = (
                [n for n in numbers if n not in kinds],
                [line for n, line in pairs if n not in kinds],
            )
        yield numbers, lines


def without_top(batches: Iterable[Batch], reading: Reading) -> Iterator[Batch]:
    return _without(batches, dict.fromkeys(range(1, reading.options.skip_lines + 1), "top line"), reading)


def without_titles(
    batches: Iterable[Batch],
    sample: Sequence[str],
    parts_of: Callable[[str], tuple[str, str]],
    reading: Reading,
) -> Iterator[Batch]:
    """`parts_of` gives a line's entry and the rest of it."""
    parts = {number: parts_of(line) for number, line in enumerate(sample, 1) if not is_break(line)}
    if reading.options.header and parts:
        return _without(batches, {min(parts): "header"}, reading)
    words = {
        number: entry.strip()
        for number, (entry, _) in parts.items()
        if looks_like_word(entry) and entry[-1] != "."
    }
    if reading.options.layout == "lines" or not words:
        return iter(batches)

    cases = [case_of(word) for word in words.values()]
    usual = max(sorted(set(cases)), key=cases.count)
    doubtful = [n for n in words if not parts[n][1] and _is_part_of_a_title(sample, n)]
    if cases.count(usual) == len(cases) - 1 >= 10 and cases[0] not in (usual, "lower"):
        doubtful = sorted({min(words), *doubtful})
    # Among lower-case words, one with a capital is skipped as a name, and so is in no doubt.
    names = {
        n
        for n, word in words.items()
        if usual == "lower" != case_of(word) and reading.options.capitals != "keep"
    }
    start = min(words.keys() - doubtful - names, default=min(words))
    if doubtful:
        start = min((n for n in words.keys() - doubtful if case_of(words[n]) == usual), default=start)
        doubtful = sorted({*doubtful, *(n for n in words if n < start)})
    if at_stake := [n for n in doubtful if n not in names and reading.is_playable(words[n])]:
        above = (n for n in parts if n < at_stake[-1] and n not in doubtful and n not in names)
        remedy = (
            f"use {arg('skip_lines', at_stake[-1])}"
            if at_stake[-1] < start and not any(reading.is_playable(parts[n][0]) for n in above)
            else "put # before each such line"
        )
        raise SourceError(
            f"{reading.quote(at_stake[0], words[at_stake[0]])} may be a word, or part of a title. "
            f"If it is a title, {remedy}. If it is a word, use {arg('layout', 'lines')}."
        )

    prose = [n for n in parts if n < start and n not in words]
    # Lines in the words' own case may be several words each, so they are left to be counted as phrases.
    kinds = (
        dict.fromkeys(prose, "title line") if case_of(" ".join(sample[n - 1] for n in prose)) != usual else {}
    )
    first = next(n for n in words if n >= start or label(words[n]) in HEADINGS)
    cells = [cell.strip(" \"'") for cell in parts[first] if cell]
    may_be_header = len(cells) == 1 or all(label(cell) in HEADINGS for cell in cells)
    is_first = all(n in kinds or n in names for n in parts if n < first)
    if (
        is_first
        and may_be_header
        and is_header((first, cells), [[w] for n, w in words.items() if n > first], False, reading)
    ):
        kinds[first] = "header"
    return _without(batches, kinds, reading)


def _is_part_of_a_title(sample: Sequence[str], number: int) -> bool:
    """Whether a lone word is underlined, or ends a paragraph of prose."""
    above, below = (sample[n] if 0 <= n < len(sample) - 1 else None for n in (number - 2, number))
    if below is None or not is_break(below):
        return False
    if above is None or is_break(above):
        return _is_rule(below)
    return bool(re.fullmatch(r"\s*(\S+\s+){4,}\S*[^\s.!?:]\s*", above))
