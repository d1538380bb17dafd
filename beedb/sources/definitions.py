"""A user's own definitions, from a glossary in any format."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from beedb.errors import SourceError
from beedb.game.alphabet import Alphabet
from beedb.game.edits import one_line
from beedb.sources.entries import Reading
from beedb.sources.formats.definitions import (
    ABBREVIATIONS,
    BULLET,
    PARTS_OF_SPEECH,
    definition_rows,
    parts_of,
)
from beedb.sources.formats.markdown import without_markdown
from beedb.sources.locate import label_of
from beedb.sources.options import Glossary, GlossaryOptions
from beedb.sources.tables import roles
from beedb.sources.tables.cells import SENSE, joined, looks_like_number, looks_like_word, mostly, word_columns
from beedb.sources.tables.read import read_tables
from beedb.sources.tables.table import Table
from beedb.sources.tables.text import Text, delimited_table, delimiter_of, header_delimiter, is_break
from beedb.sources.text import naming
from beedb.terms import arg

_SHAPES = "Write each line as 'word: definition', or use a table with the columns word and definition."

_ASIDE = re.compile(rf"\s*[(\[][^)\]]*[)\]]|{SENSE}$|,? {ABBREVIATIONS}$")  # as in `bat (noun)` and `bass2`
_ARTICLE = re.compile(r"(?i)^(?:l['’]|(?:an?|the|to|der|die|das|l[aeo]s?|els?|un[ae]?|en|ett)(?: +|$))")
_GRAMMAR = rf"(?:{PARTS_OF_SPEECH}|(?:n|v|adj|adv)\.?)"
_LEAD = re.compile(rf"(?i)^(?:\({_GRAMMAR}\)|{_GRAMMAR} [-–—]|(?-i:n|v|adj|adv)\.|[>|]-?) ")
_BLANK = re.compile(r"\W*|#?N/A|#[A-Z]+[!?]")  # as a spreadsheet shows one


class _Entry(NamedTuple):
    line: int
    words: str  # one, or several that share the definition
    definition: str
    headword: str


def read_glossary(path: str, alphabet: Alphabet, options: GlossaryOptions) -> Glossary:
    """A glossary's definitions. Two entries for one word are two senses, and it gets both."""
    reading = Reading(options.file, looks_like_word, is_word_list=False, takes_options=options.are_its_own)
    reading.other_column, reading.language = options.meaning_column, alphabet.language
    senses: dict[str, dict[str, None]] = defaultdict(dict)
    headwords, written = {}, {}
    with naming(label_of(path)):
        tables = read_tables(path, reading, _text_table)
        for entry in (entry for table in tables for entry in _entries(table, reading)):
            ways, definition = _ways(entry.words, alphabet), _LEAD.sub("", one_line(entry.definition))
            if not ways:
                reading.pass_over("entry with no word", entry.line, definition)
            elif _BLANK.fullmatch(definition):
                reading.pass_over("entry with no definition", entry.line, entry.words)
            else:
                for way in ways:
                    word = alphabet.normalise(way)
                    senses[word][definition] = None
                    headwords[word], written[word] = entry.headword or word, way
        if not senses:
            raise SourceError(f"it has no definitions{reading.losses()}. {_SHAPES}")
    defined = {word: (headwords[word], joined(texts)) for word, texts in senses.items()}
    return Glossary(label_of(path), defined, written, tuple(reading.notes()))


def _ways(text: str, alphabet: Alphabet) -> list[str]:
    """The words that an entry is for: `das Haus` and `cook, verb` have one, and `color/colour` has two."""
    if text.isalpha() or (alphabet.language == "en" and re.match("(die|en) [a-z]", text)):  # no articles
        return [text]
    first, *others = (part.strip(" :*_`\"'“”‘’") for part in re.split("[/,]", _ASIDE.sub("", text.strip())))
    # What follows a comma is a note on the word, unless it starts as the word does.
    if "," in text:
        others = [part for part in others if part[:2].lower() == first[:2].lower()]
    others = [part for part in others if not re.fullmatch(rf"(?i)\w{{1,4}}\.|{PARTS_OF_SPEECH}", part)]
    words = [_ARTICLE.sub("", part) for part in (first, *others)]
    return list(filter(None, words)) or list(filter(None, [first]))


def _text_table(text: Text, reading: Reading) -> Table:
    text = without_markdown(text, reading)
    sample = [re.sub(BULLET, r"\1", line) for line in text.sample(reading) if not is_break(line)]
    heads = [parts[0] for line in sample if "\t" not in line.strip() and (parts := parts_of(line))]
    # In `cat,A pet: furry` the comma comes first, and so it is a table.
    plain = [head for head in heads if not re.search(r',\s*("|\S+ \S)', _ASIDE.sub("", head).strip())]
    delimiter = header_delimiter(sample, reading)
    if not delimiter and len(plain) * 2 < len(sample):
        delimiter = delimiter_of(sample)
    if delimiter and not reading.options.layout:
        lines = ((number, re.sub(BULLET, r"\1", line)) for number, line in text.lines(reading))
        return delimited_table(lines, delimiter, reading)
    return Table("lines", ["word", "definition"], definition_rows(text.lines(reading), reading), iter(()))


def _entries(table: Table, reading: Reading) -> Iterator[_Entry]:
    if not any(row.filled[1:] for row in table.rows):
        yield from (_Entry(row.number, "".join(row.cells), "", "") for row in table.rows)
        return
    if table.delimiter == "\t" and not (table.header or reading.other_column):
        for row in table.rows:  # several tabs in a row only line the columns up
            row.cells[1:] = filter(None, row.cells[1:])
    pairs = _pairs(table, reading)
    headwords = [place for place in table.places(roles.HEADWORD)[:1] if place != pairs[0][0]]
    used = {*headwords, *(place for pair in pairs for place in pair)}
    # Records of JSON need not all have the same keys.
    is_loose = table.kind.startswith("JSON") and not (reading.options.column or reading.other_column)
    spare_words = table.places(roles.WORD) if is_loose else []
    spare_meanings = table.places([*roles.MEANING, ""]) if is_loose else []
    for place, heading in enumerate(table.header):
        if heading and place not in used:
            reading.pass_over("other column", 0, heading)
    for row in table.rows:
        row = table.mended(row, [meaning for _, meaning in pairs])
        headword = one_line(row.at(headwords[0])) if headwords else ""
        for word, meaning in pairs:
            words = next(filter(None, map(row.at, [word, *spare_words])), "")
            definition = next(filter(None, map(row.at, [meaning, *spare_meanings])), "")
            yield _Entry(row.number, words, definition, headword)
        if table.delimiter == "\t" and any(row.cells[max(table.size, max(used) + 1) :]):
            reading.pass_over("extra cell", row.number, " ".join(row.cells[table.size :]))


def _pairs(table: Table, reading: Reading) -> list[tuple[int, int]]:
    """The places of the word and of its definition, for each of the lists that stand side by side."""
    meanings = table.places(roles.MEANING)
    if reading.other_column:
        meanings = table.named(reading.other_column, "meaning_column")
    elif not table.places(roles.MEANING[:4]) and re.search("(?i)definition|meaning", " ".join(table.header)):
        meanings = []  # `Simple definition` may be a better column than `Hint`
    rows = [row for row in table.sample if row.filled[1:]]
    size = max(table.size, len(table.header))
    texts = [n for n in range(size) if mostly(row.at(n) and not looks_like_number(row.at(n)) for row in rows)]
    if reading.options.column or table.places(roles.WORD):
        words = table.words(reading)
    else:
        short = word_columns(rows, lambda cell: len(cell.split()) < 3)
        words = [place for place in short if place in texts and place not in meanings][:1]
    if not words:
        remedy = reading.advice(f"Choose one with {arg('column')}.", _SHAPES)
        raise SourceError(f"none of its columns holds mostly single words. {remedy}")
    others = [place for place in meanings or texts if place not in words]
    if not others:
        raise SourceError(f"it has no column of definitions. {_SHAPES}")
    if meanings:
        return list(zip(words, sorted(others[: len(words)]), strict=False))
    if len(others) > 1 or roles.label(table.heading(others[0])) in roles.OTHERS:
        raise SourceError(
            f"it does not say which column has the definitions: {table.choices(others)}. "
            f"Give {arg('meaning_column')} the name or number of the right one."
        )
    return [(words[0], others[0])]
