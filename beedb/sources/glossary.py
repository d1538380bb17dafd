"""A user's own definitions: a table, JSON, or lines of `word: definition`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet
from beedb.game.edits import one_line
from beedb.sources.entries import SENSE, Numbered, Reading, looks_like_number, looks_like_word, mostly
from beedb.sources.formats.table import (
    DELIMITERS,
    Row,
    cell_at,
    delimiter_of,
    header_delimiter,
    label,
    rows_of,
)
from beedb.sources.formats.titles import is_break
from beedb.sources.locate import label_of
from beedb.sources.options import Glossary, ReadOptions
from beedb.sources.records import first_filled, header_row, read_contents, unguarded
from beedb.sources.text import naming

# Headings, the likeliest first, in English and then in the other preset languages.
_WORDS = """word words term terms vocabulary vocab spelling answer entry headword lemma front
    paraula palabra término wort begriff sana mot terme słowo hasło слово термин термін ord kelime sözcük"""
_MEANINGS = """definition definitions meaning meanings def clue gloss description explanation hint translation
    back definició definición definicion significat significado bedeutung erklärung määritelmä merkitys
    définition sens signification definicja znaczenie определение значение визначення значення betydelse
    förklaring tanım anlam"""
_SHAPES = "Write each line as 'word: definition', or use a table with the columns word and definition."

_BULLET = re.compile(r"^(\s*)(?:\d+[.)]\s*|(?:[a-z][.)]|[-*+•◦▪·])\s+)")
_MARK = r"(?:\*\*)?(?:\s*(?:[-=]>|→|[:=：](?!//)(?:\*\*)?|[–—]|\t|-+\s)|\s+-+)\s*"
_LINE = re.compile(rf"\s*([^\t;|:=]{{1,80}}?){_MARK}(.*)")
_ASIDE = re.compile(rf"\s*[(\[][^)\]]*[)\]]|{SENSE}$")  # as in `bat (noun)` and `bass2`
_ARTICLE = re.compile(r"(?i)^(?:l['’]|(?:an?|the|to|der|die|das|l[aeo]s?|els?|un[ae]?|en|ett)(?: +|$))")
_PART_OF_SPEECH = r"(?:noun|verb|adjective|adverb|(?:n|v|adj|adv)\.?)"
_LEAD = re.compile(rf"(?i)^(?:\({_PART_OF_SPEECH}\)|{_PART_OF_SPEECH} [-–—]|[>|]-?) ")


class _Entry(NamedTuple):
    line: int
    words: str  # one, or several that share the definition
    definition: str
    headword: str = ""


def read_glossary(path: str, alphabet: Alphabet, encoding: str | None) -> Glossary:
    """Two lines for one word are two senses, and it gets both."""
    reading = Reading(ReadOptions(encoding), looks_like_word)
    senses: dict[str, dict[str, None]] = defaultdict(dict)
    headwords, written = {}, {}
    with naming(label_of(path)):
        for entry in _entries(path, reading):
            ways, definition = _ways(entry.words), _LEAD.sub("", one_line(entry.definition))
            if not ways or re.fullmatch(r"\W*|#?N/A|#[A-Z]+[!?]", definition):  # a spreadsheet's blanks
                kind = "entry with no definition" if ways else "entry with no word"
                reading.pass_over(kind, entry.line, entry.words or entry.definition)
                continue
            for way in ways:
                word = alphabet.normalise(way)
                senses[word][definition] = None
                headwords[word], written[word] = one_line(entry.headword) or word, way
        if not senses:
            raise SourceError(f"it has no definitions. {_SHAPES}")
    defined = {word: (headwords[word], "; ".join(texts)) for word, texts in senses.items()}
    return Glossary(label_of(path), defined, written, tuple(reading.notes()))


def _ways(text: str) -> list[str]:
    """The words that an entry is for: `das Haus` and `actor, n.` have one, and `color/colour` has two."""
    parts = [part.strip(" :*_`\"'“”‘’") for part in re.split("[/,]", _ASIDE.sub("", text.strip()))]
    words = [_ARTICLE.sub("", part) for part in parts if not re.fullmatch(r"\w{1,4}\.", part)]
    return list(filter(None, words)) or list(filter(None, parts[:1]))


def _entries(path: str, reading: Reading) -> Iterator[_Entry]:
    sheets, values, lines = read_contents(path, reading.options.encoding)
    for line, value in values:
        yield from _json_entries(line, value, len(values) > 1, reading)
    reading.unit = "row" if sheets else "line"
    headed = [rows for rows in sheets if header_row(rows, _is_header)]
    for rows in sheets:
        if rows in headed or not headed:
            yield from _table_entries(rows, "", reading)
        elif filled := next((cells for _, cells in rows if any(cells)), None):
            reading.pass_over("other sheet", 0, " ".join(filled))
    lines = [(number, _BULLET.sub(r"\1", line)) for number, line in lines]
    if filled := first_filled(lines):
        delimiter = header_delimiter(filled, _is_header)
        heads = [found[1] for line in filled if (found := _LINE.match(line)) and "\t" not in line.strip()]
        # In `cat,A pet: furry` the comma comes first, and so it is a table.
        plain = [head for head in heads if not re.search(r',\s*("|\S+ \S)', _ASIDE.sub("", head).strip())]
        if delimiter or (len(plain) * 2 < len(filled) and (delimiter := delimiter_of(filled))):
            yield from _table_entries(list(rows_of(lines, delimiter)), delimiter, reading)
        else:
            yield from _paired(_line_entries(lines, reading), reading)


def _json_entries(line: int, value: Any, is_item: bool, reading: Reading) -> Iterator[_Entry]:
    """An object is one record, or else goes from words to definitions. Those words may include `word`."""

    def text(given: Any, names: str = _MEANINGS) -> str:
        if isinstance(given, dict):
            fields = {label(key): inner for key, inner in given.items()}
            return text(next((fields[name] for name in names.split() if name in fields), ""))
        return "; ".join(map(text, given)) if isinstance(given, list) else str(given or "")

    word, meaning = (text(value, _WORDS), text(value)) if isinstance(value, dict) else ("", "")
    if (
        (word or meaning)
        if is_item
        else (meaning and len(value) <= 3 and looks_like_word(text(value, "word")))
    ):
        yield _Entry(line, word, meaning, text(value, "headword"))
    elif isinstance(value, dict):
        for key, inner in value.items():
            if isinstance(inner, list) and any(isinstance(item, dict | list) for item in inner):
                yield from (entry for item in inner for entry in _json_entries(line, item, True, reading))
            elif isinstance(inner, dict) and not text(inner):
                yield from _json_entries(line, inner, False, reading)
            else:
                yield _Entry(line, key, text(inner))
    elif isinstance(value, list) and len(value) == 2:
        yield _Entry(line, *map(text, value))
    else:
        reading.pass_over("entry with no definition", line, text(value))


def _line_entries(lines: Sequence[Numbered], reading: Reading) -> list[_Entry]:
    """A line that is indented under an entry goes on with its definition."""
    entries: list[_Entry] = []
    depth = None  # of the entry above, until a gap
    for number, line in lines:
        indent, found = len(line) - len(line.lstrip()), _LINE.match(line)
        if is_break(line) or line.startswith("```"):
            depth = None
        elif depth is not None and indent > depth + bool(found):
            if found and looks_like_word(found[1]):
                reading.remarks.append(
                    f"joined an indented line to the one above ({reading.quote(number, line.strip())})"
                )
            entries[-1] = entries[-1]._replace(definition=f"{entries[-1].definition} {line}")
        elif not found:
            reading.pass_over("entry with no definition", number, line)
        elif not entries and _is_header({label(found[1]), label(found[2])}):
            reading.pass_over("header", number, line)
        else:
            entries.append(_Entry(number, found[1], found[2]))
            depth = indent if found[2] and any(map(looks_like_word, _ways(found[1]))) else None  # not a title
    return entries


def _paired(entries: list[_Entry], reading: Reading) -> list[_Entry]:
    """Some glossaries label each part, with `Word: cat` on one line and `Definition: A pet` on the next."""
    labels = [label(entry.words) for entry in entries]
    starts = [n for n, name in enumerate(labels[:-1]) if name in _WORDS.split() and name == labels[0]]
    if len(starts) < 2 or not all(labels[n + 1] in _MEANINGS.split() for n in starts):
        return entries
    for n in sorted(set(range(len(entries))).difference(starts, (n + 1 for n in starts))):
        reading.pass_over("other label", entries[n].line, entries[n].words)
    return [_Entry(entries[n].line, entries[n].definition, entries[n + 1].definition) for n in starts]


def _is_header(labels: set[str]) -> bool:
    return not (labels.isdisjoint(_WORDS.split()) or labels.isdisjoint(_MEANINGS.split()))


def _places(headings: list[str]) -> list[int]:
    """The columns of the word, the definition and, if there is one, the headword."""
    labels = list(map(label, headings))
    places = [
        next(labels.index(name) for name in names.split() if name in labels) for names in (_WORDS, _MEANINGS)
    ]
    return places + [place for place, name in enumerate(labels) if name == "headword" and place != places[0]]


def _table_entries(rows: list[Row], delimiter: str, reading: Reading) -> Iterator[_Entry]:
    rows = [(n, cells) for n, cells in rows if not is_break(" ".join(cells).replace(":", "-"))]
    rows = [(n, cells) for n, cells in rows if not cells[0].startswith("sep=")]
    if not rows:
        return
    start, headings = header_row(rows, _is_header) or (0, [])
    if delimiter == "\t" and not headings:
        # Several tabs in a row only line the columns up.
        rows = [(number, cells[:1] + list(filter(None, cells[1:]))) for number, cells in rows]
    places = _places(headings) if headings else _unheaded_places(rows, delimiter, reading)
    for place, heading in enumerate(headings):
        if heading and place not in places:
            reading.pass_over("other column", 0, heading)
    width = len(_trimmed(headings)) or places[1] + 1
    for number, cells in rows:
        if number < start:
            reading.pass_over("title line", number, " ".join(cells))
        elif cells != headings:
            extra = _trimmed(cells[width:])
            if extra and delimiter in (",", ";") and places[1] == width - 1:
                cells = [*cells[: places[1]], f"{delimiter} ".join([cells[places[1]], *extra])]
            elif extra and delimiter in (",", ";"):
                raise SourceError(
                    f"line {number:,} has more cells than the header. "
                    f"Put double quotes round any text that has '{delimiter}' in it."
                )
            elif extra:
                reading.pass_over("extra cell", number, " ".join(extra))
            yield _Entry(number, *(unguarded(cell_at(cells, place)) for place in places))


def _unheaded_places(rows: list[Row], delimiter: str, reading: Reading) -> list[int]:
    """With no header, the first two columns that are not numbers, if they can be nothing else."""
    full = [(number, cells) for number, cells in rows if sum(map(bool, cells)) > 1]
    places = [
        place
        for place in range(max((len(cells) for _, cells in full), default=0))
        if mostly(cell_at(cells, place) and not looks_like_number(cells[place]) for _, cells in full)
    ]
    remedy = "Put a header at the top that calls one column word and another definition."
    # A definition that was typed with commas and no quotes makes more cells, but not on every line.
    is_ragged = delimiter in (",", ";") and any(len(_trimmed(cells)) == 2 for _, cells in full)
    if len(places) < 2:
        raise SourceError(f"it has no definitions. {_SHAPES}")
    if len(places) > 2 and not is_ragged:
        kind = DELIMITERS.get(delimiter, "a sheet")
        raise SourceError(
            f"it is {kind} with {len(places)} columns of text and no header that beedb knows. {remedy}"
        )
    number, cells = full[0]
    word, meaning = (cell_at(cells, place) for place in places[:2])
    if label(meaning) in _MEANINGS.split() or (label(word) in _WORDS.split() and len(meaning.split()) < 4):
        raise SourceError(
            f"{reading.quote(number, f'{word}, {meaning}')} may be a header or a word. {remedy}"
        )
    if mostly(len(cell_at(cells, places[0]).split()) > 2 for _, cells in full):
        raise SourceError(f"its first column does not have single words. {_SHAPES}")
    return places[:2]


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: max((place + 1 for place, cell in enumerate(cells) if cell), default=0)]
