"""Passing over what stands above a list: a title, a licence or a header, but never a playable word."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from beedb.errors import SourceError
from beedb.sources.entries import Batch, Reading
from beedb.sources.tables.cells import Row, case_of, looks_like_word
from beedb.sources.tables.header import is_header
from beedb.sources.tables.roles import is_heading
from beedb.sources.tables.text import is_break, is_rule, without_lines
from beedb.terms import arg


def likely_body(lines: Sequence[str]) -> list[str]:
    """Lines to judge the layout by, taken from far enough down to be clear of any licence."""
    paragraphs = [list(run) for is_gap, run in groupby(lines, is_break) if not is_gap] or [[]]
    body = paragraphs[-1]
    if len(body) < 5:
        body = [line for run in paragraphs for line in run]
    return body[len(body) // 2 :] if len(body) >= 10 else body


def without_titles(
    batches: Iterable[Batch],
    sample: Sequence[str],
    parts_of: Callable[[str], tuple[str, str]],
    reading: Reading,
) -> Iterator[Batch]:
    """The lines below any title and header. `parts_of` gives a line's entry and the rest of it."""
    parts = {number: parts_of(line) for number, line in enumerate(sample, 1) if not is_break(line)}
    if reading.options.header and parts:
        return without_lines(batches, {min(parts): "header"}, reading)
    words = {
        n: entry.strip() for n, (entry, _) in parts.items() if looks_like_word(entry) and entry[-1] != "."
    }
    if reading.options.layout == "lines" or not words:
        return iter(batches)

    cases = [case_of(word) for word in words.values()]
    usual = max(sorted(set(cases)), key=cases.count)
    doubtful = [n for n in words if not parts[n][1] and _is_part_of_a_title(sample, n)]
    if cases.count(usual) == len(cases) - 1 >= 10 and cases[0] not in (usual, "lower"):
        doubtful = sorted({min(words), *doubtful})
    # Among lower-case words, one with a capital is skipped as a name, and so is in no doubt.
    skips_names = usual == "lower" and reading.options.capitals != "keep"
    names = {n for n, word in words.items() if skips_names and case_of(word) != "lower"}
    start = min(words.keys() - doubtful - names, default=min(words))
    if doubtful:
        start = min((n for n in words.keys() - doubtful if case_of(words[n]) == usual), default=start)
        doubtful = sorted({*doubtful, *(n for n in words if n < start)})
    if at_stake := [n for n in doubtful if n not in names and reading.is_playable(words[n])]:
        above = (n for n in parts if n < at_stake[-1] and n not in doubtful and n not in names)
        remedy = f"use {arg('skip_lines', at_stake[-1])}"
        if at_stake[-1] >= start or any(reading.is_playable(parts[n][0]) for n in above):
            remedy = "put # before each such line"
        raise SourceError(
            f"{reading.quote(at_stake[0], words[at_stake[0]])} may be a word, or part of a title. "
            f"If it is a title, {remedy}. If it is a word, use {arg('layout', 'lines')}."
        )

    kinds = {n: "title line" for n in parts if n < start and n not in words}
    # Lines in the words' own case may be several words each, so they are left to be counted as phrases.
    if case_of(" ".join(sample[n - 1] for n in kinds)) == usual:
        kinds.clear()
    first = next(n for n in words if n >= start or is_heading(words[n]))
    top = Row(first, [cell.strip(" \"'") for cell in parts[first] if cell])
    is_first = all(n in kinds or n in names for n in parts if n < first)
    below = [Row(n, [word]) for n, word in words.items() if n > first]
    if is_first and all(map(is_heading, top.cells)) and is_header(top, below, False, reading):
        kinds[first] = "header"
    return without_lines(batches, kinds, reading)


def _is_part_of_a_title(sample: Sequence[str], number: int) -> bool:
    """Whether a lone word is underlined, or ends a paragraph of prose."""
    if number >= len(sample) - 1 or not is_break(sample[number]):
        return False
    above = sample[number - 2]
    if number == 1 or is_break(above):
        return is_rule(sample[number])
    return bool(re.fullmatch(r"\s*(\S+\s+){4,}\S*[^\s.!?:]\s*", above))
