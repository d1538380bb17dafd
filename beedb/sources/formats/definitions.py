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
from beedb.terms import arg

PARTS_OF_SPEECH = "noun|verb|adjective|adverb|pronoun|preposition|conjunction|interjection|plural"
_SHORT = (
    "[nN]|[vV]|[aA]d[jv]|vb|vt|vi|tr|intr|prnl|prep|pron|conj|interj|inter|int|art|aux|det|num|abbr|phr|"
    "pl|sing|pp|pa|subst|nm|nf|[afimpst]"
)
BULLET = r"^(\s*)(?:\d+[.)](?!\d)\s*|(?:[a-z][.)]|[-*+•◦▪·])\s+)"
ABBREVIATIONS = rf"(?:{_SHORT})\.(?:\s?(?:[,&/]|and|or)?\s?(?:{_SHORT})\.)*"  # as in `n. pl.`

_BRACKETED = rf"[(\[](?:{ABBREVIATIONS}|{PARTS_OF_SPEECH}|{_SHORT})[)\]]"
_GRAMMAR = rf"(?:\s/[^/]+/)?,?\s++(?:{ABBREVIATIONS}|{_BRACKETED}|(?:{PARTS_OF_SPEECH})(?:\.|(?=\s[A-Z])))"
_SIGN = r"[-=]>|→|[:=：](?!//)(?:\*\*)?|[–—]|-+\s"
_MARK = rf"(?:\*\*)?(?:\s*+(?:{_SIGN})|[^\S\t]*+\t|(?<!,)\s++-+)\s*"
_LINE = rf"\s*+([^\t;|:=]{{1,80}}?)(?:{_GRAMMAR}(?:{_MARK}|\s+)|{_MARK})(.*)"
OPEN_ENDS = (" a", " an", " the", " and", " or")  # with which no definition ends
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
    if reading.may_have_labels and not reading.options.layout:
        _refuse_doubtful_labels(rows, reading)
    return rows


class _Line(NamedTuple):
    number: int
    text: str
    indent: int
    head: str  # what it defines, if it has the shape of an entry
    rest: str


def _line_of(number: int, text: str, reading: Reading) -> _Line:
    bare = re.sub(BULLET, "", text)
    head, rest = parts_of(bare) or ("", "")
    if not head and reading.options.layout == "definitions":
        head, _, rest = bare.strip().partition(" ")
    if head.lower() in _LABELS and re.search(head + _GRAMMAR, text):
        head += " (noun)"  # with a part of speech, it is no label
    return _Line(number, text.strip(), len(text) - len(text.lstrip()), head, rest)


def _entries(lines: Iterable[Numbered], reading: Reading) -> Iterator[Row]:
    """The entries. Each is given at its first line, and its later lines are then added to it."""
    above, depth = None, 0  # the entry that a line may go on with, and its indent
    for (number, text), (_, below) in pairwise(chain(lines, [(0, "")])):
        if (is_break(text) and not re.match(r"\s+#\d", text)) or text.startswith("```"):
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
            row = Row(number, [line.head or re.sub(BULLET, "", line.text), line.rest])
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
    size, text, layout = len(line.head.split()), line.text, reading.options.layout
    if layout not in (None, "wrapped") or re.match(BULLET, text):
        return False
    if definition.endswith(OPEN_ENDS):
        return True
    if size == 1 or _is_heading(text):
        return False
    is_ended = definition.endswith(STOPS)
    if line.head and (is_ended or line.rest[:1].isupper() or (definition[0].islower() and size < 4)):
        return False  # a phrase with its own definition
    if layout or definition.endswith(","):
        return True
    if (is_ended and text[0].islower()) or (text.isalpha() and (is_ended or below.strip().isalpha())):
        return False  # an entry with no definition
    remedy = reading.advice(
        f"Use {arg('layout', 'wrapped')} if such lines are, or {arg('layout', 'lines')} to pass over them.",
        "If it is, put two spaces before it. If not, put a blank line above it.",
    )
    raise SourceError(
        f"{reading.quote(line.number, text)} may be the rest of the definition above it. {remedy}"
    )


def labels_among(rows: Sequence[Row], reading: Reading) -> set[str]:
    """Those first cells that only label a line, as in `Example: The actor bowed`."""
    if not reading.may_have_labels:
        return set()
    runs = Counter(head for head, _ in groupby(row.cells[0] for row in rows))
    are_lower = mostly((head.islower() for head in runs if not roles.is_heading(head)), 0.49)
    labels = {
        row.cells[0]
        for above, row in pairwise(rows)
        if row.cells[0].lower() in _LABELS
        and above.cells[0].lower() in re.findall(r"\w+", row.cells[1].lower())
    }
    for head, count in runs.items():
        recurs, stands_out = count > 1 and count * 10 > len(rows), are_lower and not head.islower()
        if recurs and label(head) in roles.WORD:
            number, cells, _ = next(row for row in rows if row.cells[0] == head)
            raise SourceError(
                f"its words have a label before them ({reading.quote(number, ': '.join(cells))}). "
                "Put each word at the start of a line, as in 'taco: A folded tortilla'."
            )
        if (recurs or stands_out) and "(" not in head:
            is_known = label(head) in _LABELS or roles.is_heading(head)
            if is_known or (recurs and stands_out) or (recurs and count > 3 and not head.islower()):
                labels.add(head)
    return labels


def _refuse_doubtful_labels(rows: Sequence[Row], reading: Reading) -> None:
    heads = [row.cells[0].lower() for row in rows]
    for place, (number, (head, text), _) in enumerate(rows):
        if text and head.lower() in _LABELS and not head.islower():
            around = heads[max(place - 2, 0) : place + 3]
            if len(around) < 5 or around != sorted(around):
                raise SourceError(
                    f"{reading.quote(number, f'{head}: {text}')} may define a word, or be a remark. "
                    f"If it is a remark, put # before it. If not, start it with '{head} (noun):'."
                )
