"""Lines that each have a word and its definition."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.sources.entries import Numbered, Reading
from beedb.sources.tables import roles
from beedb.sources.tables.cells import STOPS, Row, looks_like_word, mostly
from beedb.sources.tables.header import has_sure_headings
from beedb.sources.tables.roles import label
from beedb.sources.tables.text import is_break

PARTS_OF_SPEECH = "noun|verb|adjective|adverb|pronoun|preposition|conjunction|interjection|plural"
_SHORT = "n|v|vb|vt|vi|tr|intr|adj|adv|prep|pron|conj|interj|inter|int|pl|sing|pp|pa|subst|nm|nf|[afimpst]"
ABBREVIATIONS = rf"(?:{_SHORT})\.(?:\s?(?:[,&/]|and|or)?\s?(?:{_SHORT})\.)*"  # as in `n. pl.`

_BRACKETED = rf"[(\[](?:{ABBREVIATIONS}|{PARTS_OF_SPEECH}|{_SHORT})[)\]]"
_GRAMMAR = rf"(?:\s/[^/]+/)?,?\s+(?:{ABBREVIATIONS}|{_BRACKETED}|(?:{PARTS_OF_SPEECH})(?:\.|(?=\s[A-Z])))"
_MARK = r"(?:\*\*)?(?:\s*(?:[-=]>|→|[:=：](?!//)(?:\*\*)?|[–—]|\t|-+\s)|\s+-+)\s*"
_LINE = rf"\s*([^\t;|:=]{{1,80}}?)(?:{_GRAMMAR}(?:{_MARK}|\s+)|{_MARK})(.*)"
OPEN_ENDS = (",", " a", " an", " the", " and", " or")  # with which no definition ends
_LABELS = """example examples eg note notes nb synonym synonyms antonym antonyms definition meaning
    exemple ejemplo beispiel esimerkki przykład пример приклад exempel örnek""".split()


def parts_of(line: str) -> tuple[str, str] | None:
    """What stands before a line's colon, dash or part of speech, and what follows it."""
    found = re.match(_LINE, line)
    return (found[1], found[2].strip()) if found else None


def definition_rows(lines: Iterable[Numbered], reading: Reading) -> list[Row]:
    """A row for each entry, with its word and its whole definition, which may be empty."""
    rows = list(limits.bounded(_entries(lines, reading), limits.MOST_ROWS))
    first = next((row for row in rows if row.cells[1]), None)
    header = reading.options.header
    if first and (header or (header is None and has_sure_headings(first.cells, reading))):
        rows.remove(first)
    labels = labels_among(rows, reading)
    for row in rows:
        if row.cells[0] in labels:
            reading.pass_over("line with a label", row.number, ": ".join(row.filled))
    rows = [row for row in rows if row.cells[0] not in labels]
    _refuse_doubtful_labels(rows, reading)
    return rows


class _Line(NamedTuple):
    number: int
    text: str
    indent: int
    head: str  # what it defines, if it has the shape of an entry
    rest: str


def _line_of(number: int, text: str, reading: Reading) -> _Line:
    head, rest = parts_of(text) or ("", "")
    if not head and reading.options.layout == "definitions":
        head, _, rest = text.strip().partition(" ")
    if head.lower() in _LABELS and re.search(head + _GRAMMAR, text):
        head += " (noun)"  # with a part of speech, it is no label
    return _Line(number, text.strip(), len(text) - len(text.lstrip()), head, rest)


def _entries(lines: Iterable[Numbered], reading: Reading) -> Iterator[Row]:
    """The entries. Each is given at its first line, and its later lines are then added to it."""
    above, depth = None, 0  # the entry that a line may go on with, and its indent
    for (number, text), (_, below) in pairwise(chain(lines, [(0, "")])):
        if is_break(text) or text.startswith("```"):
            above = None
            continue
        line = _line_of(number, text, reading)
        # One stray space before an entry does not join it to the last.
        is_indented = line.indent > depth + 1 or (line.indent > depth and not line.head)
        if above and is_indented and label(line.head) in _LABELS:
            reading.pass_over("line with a label", number, text)
            above = Row(number, [line.head, line.rest])  # its own further lines are dropped with it
        elif above and (is_indented or _goes_on(above.cells[1], line, below, reading)):
            _extend(above, line, reading)
        else:
            row = Row(number, [line.head or line.text, line.rest])
            above, depth = None, line.indent
            if line.rest and not _is_heading(line.head):
                above = row
            yield row


def _extend(entry: Row, line: _Line, reading: Reading) -> None:
    if len(entry.cells[1]) > limits.LONGEST_DEFINITION:
        raise SourceError(f"the definition on line {entry.number:,} has no end. Check its indents.")
    if looks_like_word(line.head) and len(reading.remarks) < 5:
        quote = reading.quote(line.number, line.text)
        reading.remarks.append(f"joined an indented line to the one above ({quote})")
    entry.cells[1] += " " + line.text


def _is_heading(text: str) -> bool:
    """Whether it is like `Week 2` or `Animals:`."""
    return text.endswith(":") or (text[:1].isupper() and bool(re.fullmatch(r"\w+ \d+", text)))


def _goes_on(definition: str, line: _Line, below: str, reading: Reading) -> bool:
    """Whether a line that is not indented is the rest of this definition. In doubt, this stops."""
    size, text = len(line.head.split()), line.text
    if size == 1 or reading.options.layout or _is_heading(text):
        return False
    if definition.endswith(OPEN_ENDS):
        return True
    is_ended = definition.endswith(STOPS)
    if line.head:
        if is_ended or size < 4 or line.rest[:1].isupper():  # a phrase with its own definition
            return False
    elif text.isalpha() and (is_ended or below.strip().isalpha()):  # a word that has none
        return False
    elif not is_ended and (text.endswith(".") or (text[0].islower() and len(text.split()) > 2)):
        return True
    raise SourceError(
        f"{reading.quote(line.number, text)} may be the rest of the definition above it. "
        "If it is, put two spaces before it. If not, put a blank line above it."
    )


def labels_among(rows: Sequence[Row], reading: Reading) -> set[str]:
    """Those first cells that only label a line, as in `Example: The actor bowed`."""
    runs = Counter(head for head, _ in groupby(row.cells[0] for row in rows))
    are_lower = mostly(head.islower() for head in runs if head.lower() not in _LABELS)
    labels = set()
    for head, count in runs.items():
        recurs = count > 1 and count * 10 > len(rows)
        if recurs and label(head) in roles.WORD:
            number, cells, _ = next(row for row in rows if row.cells[0] == head)
            raise SourceError(
                f"its words have a label before them ({reading.quote(number, ': '.join(cells))}). "
                "Put each word at the start of a line, as in 'taco: A folded tortilla'."
            )
        stands_out = are_lower and not head.islower()
        if (recurs and (stands_out or count > 2)) or ((recurs or stands_out) and label(head) in _LABELS):
            labels.add(head)
    return labels


def _refuse_doubtful_labels(rows: Sequence[Row], reading: Reading) -> None:
    heads = [row.cells[0].lower() for row in rows]
    for place, (number, (head, text), _) in enumerate(rows):
        if text and head.lower() in _LABELS and not reading.options.layout:
            around = heads[max(place - 2, 0) : place + 3]
            is_in_order = len(around) == 5 and around == sorted(around)
            if (head.islower() or is_in_order) and not (place and heads[place - 1] in text.lower().split()):
                continue
            raise SourceError(
                f"{reading.quote(number, f'{head}: {text}')} may define a word, or be a remark. "
                f"If it is a remark, put # before it. If not, start it with '{head} (noun):'."
            )
