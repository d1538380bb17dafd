"""The words of a table or of lines of text. The first lines decide where on each line the word is."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.sources.entries import Entries, Numbered, Reading, batched, numbered
from beedb.sources.formats.definitions import ABBREVIATIONS, OPEN_ENDS, PARTS_OF_SPEECH, labels_among
from beedb.sources.formats.titles import likely_body, without_titles
from beedb.sources.tables.cells import SENSE, WORD, Row, case_of, looks_like_number, looks_like_word, mostly
from beedb.sources.tables.roles import is_heading
from beedb.sources.tables.table import Table
from beedb.sources.tables.text import Text, delimited_table, delimiter_of, header_delimiter, is_break
from beedb.terms import arg

# A line's entry, and the rest of it.
Parts = tuple[str, str]

_SHEETS = {".csv": ",", ".tsv": "\t"}
_START = rf"\s*(?:\d+[.)]\s*|[-*•]\s+)?({WORD})(?:{SENSE})?"
_MARK = r"\s*(?:=|:(?!//))\s*|\s+[-–—]\s+|\s+(?=[(\[])"
_BEFORE_GRAMMAR = (
    rf",?[ \xa0]+(?=(?:/[^/]+/\s)?{ABBREVIATIONS}(?:[\s:]|$))|,\s(?=(?:{PARTS_OF_SPEECH})(?:[:.]| [-–—]))"
)
_MARKED = rf"{_START}(?:{_MARK}|{_BEFORE_GRAMMAR})([^\s#].*)"
_AROUND = " [];"  # a list of words
_SEPARATOR = r"[,;|\t]|\s\s"


def table_entries(table: Table, reading: Reading) -> Entries:
    if not table.rows:
        return Entries(table.kind, [])
    places, first = table.words(reading), table.rows[0]
    if not table.header and reading.options.header is None and looks_like_word(first.at(places[0])):
        quote = reading.quote(first.number, first.at(places[0]))
        reading.remarks.append(
            f"the first row is taken as a word ({quote}); if it is a heading, use {arg('header', True)}"
        )
    with_sense = re.compile(f"({WORD}){SENSE}").fullmatch

    def entries() -> Iterator[Numbered]:
        for number, cells, _ in table:
            if len(cells) == 1 and cells[0] and places == [0]:
                yield number, cells[0]
                continue
            others = [cell for place, cell in enumerate(cells) if cell and place not in places]
            if others:
                reading.pass_over("row|the other cells of ", number, ", ".join(others))
            for cell in (cells[place] for place in places if place < len(cells) and cells[place]):
                word = cell[-1].isdecimal() and with_sense(cell)
                # Alone on its row, `unit1` is a label, and beside a count, `utf8` is just as it was found.
                if word and not all(map(looks_like_number, others)):
                    reading.pass_over("sense number", number, cell)
                    cell = word[1]
                yield number, cell

    if table.kind.startswith("JSON") and table.header == ["word"]:
        return Entries(table.kind, batched(entries()))
    return Entries(f"{table.kind}, column {' and '.join(map(table.name, places))}", batched(entries()))


def read_lines(text: Text, reading: Reading) -> Entries:
    layout, column, sample = reading.options.layout, reading.options.column, text.sample(reading)
    content, body = [line for line in sample if not is_break(line)], likely_body(sample)
    if layout == "inline" or (
        not (layout or column) and _is_one_line_of_words(content, text.suffix, reading)
    ):
        has_marks = any(re.search("[,;|\t]", line) for line in content)
        breaks, separator = (",;|\t", _SEPARATOR) if has_marks else (" ", r"\s")
        items = _items(numbered(text.batches(reading, breaks)), separator, reading)
        return Entries("words along the lines", batched(items))
    if layout == "definitions":
        return _read_parts(text, "definition", _first_word, reading)
    if layout == "wrapped":
        return _read_parts(text, "definition", _defined, reading)
    if layout is None and column is None:
        if mostly(map(_beside_numbers, body)):
            return _read_parts(text, "number", _beside_numbers, reading)
        if _has_definitions(body) and not header_delimiter(content, reading):
            _refuse_lists_as_definitions(sample, reading)
            return _read_parts(text, "definition", _defined, reading)
    if layout is None:
        delimiter = delimiter_of(body) or header_delimiter(content, reading) or _SHEETS.get(text.suffix)
        if delimiter or column:
            return table_entries(delimited_table(text.lines(reading), delimiter or " ", reading), reading)
        _refuse_some_definitions(sample, body, reading)
    lines = without_titles(text.batches(reading), sample, lambda line: (line, ""), reading)
    return Entries("one word a line", lines)


def _has_definitions(lines: Sequence[str]) -> bool:
    """Whether most lines have one. A list in capitals may have some words with none."""
    defined = [not line.isalpha() and _defined(line) for line in lines]
    capitals = (line.strip().isupper() and looks_like_word(line) for line in lines)
    return any(defined) and mostly(map(any, zip(defined, capitals, strict=True)))


def _read_parts(
    text: Text, beside: str, parts_of: Callable[[str], Parts | None], reading: Reading
) -> Entries:
    """The words of lines that have something `beside` each."""

    def parts(line: str) -> Parts:
        word, rest = (not is_break(line) and parts_of(line)) or (line, "")
        # In `color / colour n.` the slash parts two spellings, and in `acorn / small nut` it does not.
        if (other := re.match(r"/ (\w+)(.*)", rest)) and other[1][:2] == word[:2]:
            return f"{word}/{other[1]}", other[2]
        return word, rest

    sample, labels = text.sample(reading), set[str]()
    if beside == "definition":
        rows = [Row(n, list(parts(line))) for n, line in enumerate(sample, 1) if not is_break(line)]
        labels = labels_among(rows, reading)

    def entries() -> Iterator[Numbered]:
        above, depth = "", 0  # the last definition, and the indent of its line
        for number, line in numbered(without_titles(text.batches(reading), sample, parts, reading)):
            word, rest = parts(line)
            indent = len(line) - len(line.lstrip())
            goes_on = indent > depth or reading.options.layout == "wrapped" or above.endswith(OPEN_ENDS)
            if above and goes_on and not (rest or is_break(line)):
                reading.pass_over("line with the rest of a definition", number, line)
                continue
            above, depth = rest if beside == "definition" else "", indent
            if word in labels and rest:
                reading.pass_over("line with a label", number, line)
                continue
            if rest:
                reading.pass_over(beside, number, rest)
            yield number, word

    return Entries(f"word and {beside}", batched(entries()))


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
        items = [item for item in re.split(_SEPARATOR, text.strip(_AROUND)) if item.strip()]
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
    known = list(map(is_heading, cells))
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
        if is_break(line):
            yield number, line.strip(" \t,;")
        elif is_header_due:
            reading.pass_over("header", number, line)
            is_header_due = False
        else:
            if found := re.match(r"[^,;|\t:=]{1,40}[:=](?=\s|$)", line):
                reading.pass_over("label", number, found[0])
                line = line[found.end() :]
            items = re.split(separator, line.strip(_AROUND))
            yield from ((number, item) for item in items if item.strip())
