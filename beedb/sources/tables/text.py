"""Text as numbered lines, and delimited lines as rows."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.sources.entries import Batch, Numbered, Reading, numbered
from beedb.sources.streams import Content
from beedb.sources.tables.cells import Row, mostly
from beedb.sources.tables.header import HEADER_WITHIN, has_sure_headings, table_of
from beedb.sources.tables.roles import is_heading
from beedb.sources.tables.table import Table
from beedb.sources.text import ask_for_encoding, decoded, encoding_of, line_batches

SPACES = "  "
_KINDS = {"\t": "TSV", ";": "CSV with semicolons", "|": "CSV with bars", ",": "CSV", SPACES: "columns"}
# A title in brackets, as in `[words]`, is not JSON.
_JSON = r"""\s*(\{\s*["}']|\[\s*(["'\[{\]]|(-?\d[\d.]*|true|false|null)\s*[,\]]|$))"""


class Text(NamedTuple):
    head: str  # the first of the chunks
    chunks: Iterable[str]
    suffix: str
    encoding: str

    @property
    def is_json(self) -> bool:
        return bool(re.match(_JSON, self.head))

    def sample(self, reading: Reading) -> list[str]:
        """The first lines, with those that the user skips made blank."""
        skipped = reading.options.skip_lines
        end = skipped + limits.SAMPLE
        return [""] * skipped + self.head.split("\n", end)[skipped:end]

    def batches(self, reading: Reading, breaks: str = "") -> Iterator[Batch]:
        skipped = dict.fromkeys(range(1, reading.options.skip_lines + 1), "top line")
        return without_lines(line_batches(self.chunks, breaks), skipped, reading)

    def lines(self, reading: Reading) -> Iterator[Numbered]:
        for number, line in numbered(self.batches(reading)):
            # NumPy and gnuplot write a header as a comment.
            if number <= HEADER_WITHIN and line.startswith("#"):
                cells = re.findall(r"[^\s,;|#]+", line)
                if has_sure_headings(cells, reading) and all(map(is_heading, cells)):
                    line = re.sub(r"^# ?(?=\w)", "", line)
            yield number, line


def text_of(content: Content, reading: Reading) -> Text:
    encoding = encoding_of(content.peek(), reading.options.encoding)
    chunks = decoded(content.stream, encoding, ask_for_encoding())
    head = next(chunks, "")
    if re.match(r"%PDF-|\s*<([!?]|[a-zA-Z][^<>]*>[^\0]{0,2000}?<)", head):
        raise SourceError(
            "it is HTML, XML or a PDF, and not a list. Give plain text, CSV, .xlsx or JSON. "
            "If it is from the web, use the link to the raw file."
        )
    head = bare_json(head)
    return Text(head, chain([head], chunks), content.suffix, encoding)


def bare_json(text: str) -> str:
    """The text with any comments or Markdown fence round JSON made blank, which keeps its lines' numbers."""
    if text.startswith(("#", "//", "```")):
        bare = re.sub(r"(?m)^(#|//|```).*", "", text)
        if bare.strip() and re.match(_JSON, bare):
            return bare
    return text


def without_lines(batches: Iterable[Batch], kinds: Mapping[int, str], reading: Reading) -> Iterator[Batch]:
    """The batches without the lines of these numbers, each of which is passed over as its kind."""
    last = max(kinds, default=0)
    for numbers, lines in batches:
        if numbers and numbers[0] <= last:
            pairs = list(zip(numbers, lines, strict=True))
            for number, line in pairs:
                if number in kinds:
                    reading.pass_over(kinds[number], number, line)
            numbers = [number for number in numbers if number not in kinds]
            lines = [line for number, line in pairs if number not in kinds]
        yield numbers, lines


def is_break(line: str) -> bool:
    """Whether a line ends a paragraph, as a blank one, a comment or a rule does."""
    return not line.strip(" \t,;") or line.lstrip().startswith("#") or is_rule(line)


def is_rule(line: str) -> bool:
    return len(line.strip()) >= 3 and not line.strip("-=*_~ ")


def header_delimiter(lines: Sequence[str], reading: Reading) -> str | None:
    """The mark that parts one of the first lines into well-known headings, if one does."""
    for line in lines[:HEADER_WITHIN]:
        for mark in "\t;|,":
            if ": " not in line and has_sure_headings(line.split(mark), reading):
                return mark
    return None


def delimiter_of(lines: Sequence[str]) -> str | None:
    """The mark that parts most of these lines, if one does."""
    # Marks inside quotes are text, and a tab at the end of a line is a stray space.
    bare = [re.sub(r'"[^"]*"|\s#.*', "x", line).strip() for line in lines]

    def parts(delimiter: str, line: str) -> bool:
        before, found, after = line.partition(delimiter)
        # In `able, having skill; capable` the semicolon is prose.
        is_prose = delimiter in ",;" and len(before.split()) > 1 and after.startswith(" ")
        return bool(found) and not is_prose

    return next((mark for mark in _KINDS if mostly(parts(mark, line) for line in bare)), None)


def delimited_table(lines: Iterable[Numbered], delimiter: str, reading: Reading) -> Table:
    return table_of(rows_of(lines, delimiter), _KINDS.get(delimiter, "columns"), reading, delimiter)


def text_table(text: Text, reading: Reading) -> Table:
    """The table in text that can be nothing else. With no other delimiter, spaces part its cells."""
    sample = [line for line in text.sample(reading) if not is_break(line)]
    delimiter = header_delimiter(sample, reading) or delimiter_of(sample)
    if delimiter and delimiter != SPACES:
        return delimited_table(text.lines(reading), delimiter, reading)
    if sample and has_sure_headings(sample[0].split(), reading):
        # If each cell starts under its heading, it may be empty, or have spaces in it.
        starts = [heading.start() for heading in re.finditer(r"\S+", sample[0])][1:]
        if not any(line[start - 2 : start].strip() for line in sample for start in starts):
            spans = [slice(*ends) for ends in pairwise([0, *starts, None])]
            rows = (Row(n, [line[span].strip() for span in spans]) for n, line in text.lines(reading))
            return table_of(rows, "columns", reading, SPACES)
    return delimited_table(text.lines(reading), " ", reading)


def rows_of(lines: Iterable[Numbered], delimiter: str) -> Iterator[Row]:
    if delimiter not in ("\t", SPACES):
        return csv_rows(lines, delimiter)
    # These seldom quote, and a definition in one may well start with a quotation mark.
    split = re.compile("\t" if delimiter == "\t" else r"(?<=\S)\s\s+").split
    return (Row(number, [_unquoted(cell.strip()) for cell in split(line)]) for number, line in lines)


def csv_rows(lines: Iterable[Numbered], delimiter: str) -> Iterator[Row]:
    taken: list[Numbered] = []

    def texts() -> Iterator[str]:
        for number, line in lines:
            taken.append((number, line))
            yield line + "\n"

    try:
        # Strict, or one stray quote would silently swallow the lines after it.
        for cells in csv.reader(texts(), delimiter=delimiter, skipinitialspace=True, strict=True):
            number, line = taken[0]
            yield Row(number, [cell.strip() for cell in cells], line)
            taken.clear()
    except csv.Error as error:
        raise SourceError(
            f"line {taken[0][0]:,} is not valid CSV ({error}). Check that its quotes are in pairs."
        ) from error


def _unquoted(cell: str) -> str:
    if cell.startswith('"') and re.fullmatch(r'"([^"]|"")*"', cell):
        return cell[1:-1].replace('""', '"')
    return cell
