"""Text that is not JSON or Hunspell: deciding from its first lines where on each line the word is."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.sources.entries import (
    SENSE,
    WORD,
    Batch,
    Entries,
    Numbered,
    Reading,
    batched,
    case_of,
    looks_like_number,
    looks_like_word,
    mostly,
    numbered,
)
from beedb.sources.formats import titles
from beedb.sources.formats.columns import read_table
from beedb.sources.formats.headings import HEADINGS, WORD_LABELS
from beedb.sources.formats.table import DELIMITERS, delimiter_of, header_delimiter, label, rows_of
from beedb.sources.text import line_batches
from beedb.terms import arg

# A line's entry, and the rest of it.
Parts = tuple[str, str]

_SHEETS = {".csv": ",", ".tsv": "\t"}
_START = rf"\s*(?:\d+[.)]\s*|[-*•]\s+)?({WORD})(?:{SENSE})?"
_MARKED = _START + r"(?:\s*(?:=|:(?!//))\s*|\s+[-–—]\s+|\s+(?=[(\[]))([^\s#].*)"
_SEPARATOR = r"[,;|\t]|\s\s"


def read_lines(head: str, chunks: Iterable[str], suffix: str, reading: Reading) -> Entries:
    """Read text that starts with `head`."""
    layout, column, skipped = reading.options.layout, reading.options.column, reading.options.skip_lines
    sample = [""] * skipped + head.split("\n", limits.SAMPLE + skipped)[skipped : limits.SAMPLE + skipped]
    content = [line for line in sample if not titles.is_break(line)]
    if layout == "inline" or (not (layout or column) and _is_one_line_of_words(content, suffix, reading)):
        has_marks = any(re.search("[,;|\t]", line) for line in content)
        lines = numbered(titles.without_top(line_batches(chunks, ",;|\t" if has_marks else " "), reading))
        return Entries(
            "words along the lines", batched(_items(lines, _SEPARATOR if has_marks else r"\s", reading))
        )

    batches, body = titles.without_top(line_batches(chunks), reading), titles.likely_body(sample)
    if layout == "definitions":
        return _read_parts(batches, sample, "word and definition", _first_word, reading)
    if layout is None and column is None:
        if mostly(map(_beside_numbers, body)):
            return _read_parts(batches, sample, "word and number", _beside_numbers, reading)
        if mostly(
            _defined(line) or (line.strip().isupper() and looks_like_word(line)) for line in body
        ) and any(map(_defined, body)):
            _refuse_lists_as_definitions(sample, reading)
            return _read_parts(batches, sample, "word and definition", _defined, reading)
    if layout is None:
        if (
            delimiter := delimiter_of(body)
            or header_delimiter(content, _has_word_heading)
            or _SHEETS.get(suffix)
            or (column and " ")
        ):
            return read_table(
                rows_of(numbered(batches), delimiter), DELIMITERS.get(delimiter, "columns"), reading
            )
        _refuse_some_definitions(sample, body, reading)
    return Entries(
        "one word a line", titles.without_titles(batches, sample, lambda line: (line, ""), reading)
    )


def _has_word_heading(labels: set[str]) -> bool:
    return len(labels & HEADINGS) > 1 and not labels.isdisjoint(WORD_LABELS)


def _read_parts(
    batches: Iterable[Batch],
    sample: list[str],
    kind: str,
    parts_of: Callable[[str], Parts | None],
    reading: Reading,
) -> Entries:
    def parts(line: str) -> Parts:
        word, rest = (not titles.is_break(line) and parts_of(line)) or (line, "")
        # In `color / colour n.` the slash parts two spellings, and in `acorn / small nut` it does not.
        if (other := re.match(r"/ (\w+)(.*)", rest)) and other[1][:2] == word[:2]:
            return f"{word}/{other[1]}", other[2]
        return word, rest

    def entries() -> Iterator[Numbered]:
        for number, line in numbered(titles.without_titles(batches, sample, parts, reading)):
            word, rest = parts(line)
            if rest:
                reading.pass_over(kind.split()[-1], number, rest)
            yield number, word

    return Entries(kind, batched(entries()))


def _beside_numbers(line: str) -> Parts | None:
    """A word with a number on one side of it or on each. `catch 22 500` is a phrase and a number."""
    tokens = line.split()
    words = [token for token in tokens if not looks_like_number(token)]
    if (
        len(words) == 1
        and (len(tokens) == 2 or tokens[1:-1] == words)
        and looks_like_word(word := words[0].rstrip(",;"))
    ):
        return word.rstrip(":"), " ".join(token for token in tokens if token not in words)
    return None


def _first_word(line: str) -> Parts | None:
    found = re.match(_MARKED, line) or re.match(_START + r"(?:[\s,;:|]+|$)(.*)", line)
    return (found[1], found[2]) if found else None


def _defined(line: str) -> Parts | None:
    if found := re.match(_MARKED, line):
        return found[1], found[2]
    found = re.match(_START + r" ((\S+).*)", line)
    # A definition may start with a cross-reference, `AAHED AAH, to exclaim`, but a phrase has no comma.
    if not found or not found[1].isupper() or found[2].isupper() or re.fullmatch("[A-Z]{2,}|#.*", found[3]):
        return None
    return found[1], found[2]


def _refuse_lists_as_definitions(sample: Sequence[str], reading: Reading) -> None:
    def is_list(text: str) -> bool:
        items = [item for item in re.split(_SEPARATOR, text) if item.strip()]
        return len(items) > 1 and looks_like_word(items[0]) and mostly(map(looks_like_word, items))

    defined = {number: parts[1] for number, line in enumerate(sample, 1) if (parts := _defined(line))}
    lists = [number for number, text in defined.items() if is_list(text)]
    if len(lists) * 2 >= len(defined):
        raise SourceError(
            f"its lines hold several words ({reading.quote(lists[0], sample[lists[0] - 1])}). "
            f"Use {arg('layout', 'inline')} to take the words after each label, "
            f"or {arg('layout', 'definitions')} to take only the first word of each line."
        )


def _refuse_some_definitions(sample: Sequence[str], body: Sequence[str], reading: Reading) -> None:
    cases = {case_of(line) for line in body}
    for number, line in enumerate(sample, 1):
        found = not line.isalpha() and (
            re.match(_MARKED, line) or re.match(_START + r"(?:\t|\s\s)\s*[^\s#]", line)
        )
        if found and case_of(found[1]) in cases and reading.is_playable(found[1]):
            raise SourceError(
                f"a few of its lines have more than one word ({reading.quote(number, line)}). "
                f"Use {arg('layout', 'definitions')} to take each line's first word, "
                f"{arg('layout', 'inline')} to take every word, "
                f"or {arg('layout', 'lines')} to skip those lines."
            )


def _is_one_line_of_words(content: Sequence[str], suffix: str, reading: Reading) -> bool:
    """Whether the last line holds the words, and any above it are titles."""
    if not content or re.match(_MARKED, content[-1]):
        return False
    cells = [cell.strip() for cell in re.split("[,;\t]", content[-1], maxsplit=limits.SAMPLE) if cell.strip()]
    has_words_above = any(re.search("[,;\t]", line) or line.strip().islower() for line in content[:-1])
    if len(cells) < 2 or has_words_above or len(content) > 3 or not mostly(map(looks_like_word, cells)):
        return False
    known = [label(cell) in HEADINGS for cell in cells]
    may_be_header = len(cells) <= 12 and any(known) and (known[0] or suffix in _SHEETS or mostly(known, 0.49))
    if may_be_header and reading.options.header is None:
        raise SourceError(
            f"it seems to be a header with no entries below it ({content[-1].strip()[:60]}). "
            f"If those are the words, use {arg('layout', 'inline')}."
        )
    return not reading.options.header


def _items(lines: Iterable[Numbered], separator: str, reading: Reading) -> Iterator[Numbered]:
    is_header_due = bool(reading.options.header)
    for number, line in lines:
        if titles.is_break(line):
            yield number, line.strip(" \t,;")
        elif is_header_due:
            reading.pass_over("header", number, line)
            is_header_due = False
        else:
            if found := re.match(r"[^,;|\t:]{1,40}:(?=\s|$)", line):
                reading.pass_over("label", number, found[0])
            items = re.split(separator, line[found.end() if found else 0 :].strip(" []"))
            yield from ((number, item) for item in items if item.strip())
