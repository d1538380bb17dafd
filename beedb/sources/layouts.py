"""Text that is not JSON or Hunspell: deciding from its first lines where on each line the word is."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from beedb.phrases import counted
from beedb.sources import limits, tables
from beedb.sources.delimiters import DELIMITERS, delimiter_of, holds_words, quotes_properly, row_shape
from beedb.sources.entries import Entries, looks_like_number, looks_like_word, mostly
from beedb.sources.options import ReadOptions
from beedb.sources.preamble import is_comment, likely_body, preamble_length
from beedb.sources.text import line_batches
from beedb.terms import arg

_SHEET_SUFFIXES = {".csv": ",", ".tsv": "\t"}
_DEFINITION_MARK = r"\t|[:=]\s|\s[-–—]\s|\s\s|\s[(\[]"


class LineLayout(NamedTuple):
    name: str
    entry_of: Callable[[str], str]


_ONE_A_LINE = LineLayout("one word a line", str)


def read_text(head: str, rest: Iterable[str], suffix: str, options: ReadOptions) -> Entries:
    """Read text whose first chunk is `head`."""
    chunks = chain([head], rest)
    if options.layout == "lines":
        return Entries(_ONE_A_LINE.name, line_batches(chunks))
    sample = head.split("\n", limits.SAMPLE)[: limits.SAMPLE]
    if options.layout == "inline":
        return _read_inline(chunks, 0, ",;|\t" if re.search("[,;|\t]", head) else " ")
    if options.layout == "definitions":
        return _read_lines(chunks, sample, LineLayout("word and definition", _first_word))
    if options.column is None and (inline := _inline_line(sample)) is not None:
        return _read_inline(chunks, inline, ",;\t")

    body = likely_body(sample)
    delimiter = delimiter_of(sample, body, options.column)
    layout = _line_layout(body)
    if delimiter or options.column or (suffix in _SHEET_SUFFIXES and layout is _ONE_A_LINE):
        delimiter = delimiter or _SHEET_SUFFIXES.get(suffix, " ")
        if options.column or holds_words(sample, delimiter) or layout is _ONE_A_LINE:
            return _read_table(chunks, sample, body, delimiter, options.column)
    return _read_lines(chunks, sample, layout)


def _passed_over(start: int) -> tuple[str, ...]:
    return (
        (f"passed over {counted(start, 'line')} above the words ({arg('layout', 'lines')} reads all)",)
        if start
        else ()
    )


def _lines_from(start: int, chunks: Iterable[str]) -> Iterator[list[str]]:
    for batch in line_batches(chunks):
        yield batch[start:]
        start = max(0, start - len(batch))


def _read_lines(chunks: Iterable[str], sample: Sequence[str], layout: LineLayout) -> Entries:
    start = preamble_length(sample, lambda line: looks_like_word(layout.entry_of(line)))
    start += _header_length(sample[start:])
    batches = _lines_from(start, chunks)
    if layout is not _ONE_A_LINE:
        batches = (
            [line if is_comment(line) else layout.entry_of(line) for line in batch] for batch in batches
        )
    return Entries(layout.name, batches, _passed_over(start))


def _header_length(lines: Sequence[str]) -> int:
    """A column saved as text starts with `word`, and so may a list. The order of the rest tells which."""
    numbers = [number for number, line in enumerate(lines) if line.strip() and not is_comment(line)]
    if len(numbers) < 3 or lines[numbers[0]].strip(" \t\"'").lower() not in tables.WORD_LABELS:
        return 0
    first, *others = (lines[number].strip(" \t\"'").lower() for number in numbers)
    is_header = first > others[0] and (len(others) >= 10 or others == sorted(others))
    return numbers[0] + 1 if is_header else 0


def _inline_line(sample: Sequence[str]) -> int | None:
    """The number of the one line that holds all the words, if the text is like that."""
    numbers = [number for number, line in enumerate(sample) if line.strip() and not is_comment(line)]
    if not numbers:
        return None
    cells = re.split("[,;\t]", sample[numbers[-1]], maxsplit=limits.SAMPLE)
    if tables.only_labels(cells):
        return None
    above = [sample[number] for number in numbers[:-1]]
    titles_only = all(len(re.split("[,;\t]", line)) * 2 < len(cells) for line in above) and len(above) < len(
        cells
    )
    has_words = sum(map(looks_like_word, cells)) > max(1, len(cells) / 2)
    return (
        numbers[-1]
        if titles_only and has_words and not mostly(line.isalpha() for line in above[1:])
        else None
    )


def _read_inline(chunks: Iterable[str], start: int, separators: str) -> Entries:
    # The line can be longer than any limit on lines, so it is cut up before lines are looked for.
    rest = iter(chunks)
    head = re.sub(r"(?m)^[ \t]*#.*$", "", next(rest).split("\n", start)[-1])
    cuts = dict.fromkeys(map(ord, separators + "[]"), "\n")
    batches = line_batches(chunk.translate(cuts) for chunk in chain([head], rest))
    return Entries("words on one line", batches, _passed_over(start))


def _read_table(
    chunks: Iterable[str], sample: Sequence[str], body: Sequence[str], delimiter: str, column: str | None
) -> Entries:
    shapes = {row_shape(line, delimiter) for line in body}
    split = [line.split(delimiter) for line in sample]
    start = 0
    if tables.labelled_row([row for row in split if "".join(row).strip()], column) is None:
        start = preamble_length(
            sample, lambda line: looks_like_word(line) or row_shape(line, delimiter) in shapes
        )
    # Tab-separated files seldom quote, and a definition in one may well start with a quotation mark.
    quoted = delimiter not in "\t " or quotes_properly(sample[start:], delimiter)
    lines = chain.from_iterable(_lines_from(start, chunks))
    rows = tables.delimited_rows(lines, delimiter, quoted, start + 1)
    entries = tables.read_table(rows, DELIMITERS.get(delimiter, "columns with spaces"), column)
    return entries._replace(notes=_passed_over(start) + entries.notes)


def _line_layout(body: Sequence[str]) -> LineLayout:
    split = [line.split() for line in body]
    longer = [tokens for tokens in split if len(tokens) > 1]
    if not longer:
        return _ONE_A_LINE

    shape, count = Counter(tuple(map(looks_like_number, tokens)) for tokens in longer).most_common(1)[0]
    if count * 2 > len(split) and shape.count(False) == 1:
        return LineLayout("word and number", lambda line: _beside_numbers(line, shape))

    headed = mostly((tokens[0].isupper() for tokens in split), 0.9)
    if headed and mostly(not " ".join(tokens).isupper() for tokens in longer):
        return LineLayout("word and definition", _capital_headword)
    if mostly(_before_mark(line) != line.strip() and looks_like_word(_before_mark(line)) for line in body):
        return LineLayout("word and definition", _before_mark)
    # Prose and phrases repeat their first words, or are short, or are not in order.
    heads = [tokens[0].lower() for tokens in split]
    in_order = mostly((first < second for first, second in pairwise(heads)), 0.9)
    if len(split) >= 5 and in_order and mostly((len(tokens) >= 4 for tokens in split), 0.8):
        return LineLayout("word and definition", _first_word)
    return _ONE_A_LINE


def _beside_numbers(line: str, shape: tuple[bool, ...]) -> str:
    """Only a line of the list's own shape gives a word: `catch 22 500` is a phrase and a number."""
    tokens = line.split()
    return (
        tokens[shape.index(False)].rstrip(":,;") if tuple(map(looks_like_number, tokens)) == shape else line
    )


def _first_word(line: str) -> str:
    return "".join(line.split()[:1]).rstrip(":,;")


def _capital_headword(line: str) -> str:
    first, second, *_ = *line.split(maxsplit=2), "", ""
    # A definition may start with a cross-reference, `AAHED AAH, to exclaim`, but a phrase has no comma.
    is_phrase = first.isalpha() and len(second) > 1 and second.isalpha() and second.isupper()
    return _first_word(line) if first.isupper() and not is_phrase else line


def _before_mark(line: str) -> str:
    return re.split(_DEFINITION_MARK, line.strip(), maxsplit=1)[0]
