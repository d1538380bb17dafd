"""Choosing the reader for a word list. Those with a parser of their own are imported when they are needed."""

import re
from itertools import islice

from beedb.errors import SourceError
from beedb.sources.entries import Entries, Reading, batched
from beedb.sources.formats.lines import read_lines, table_entries
from beedb.sources.formats.markdown import without_markdown
from beedb.sources.streams import Content
from beedb.sources.tables.anki import anki_table
from beedb.sources.tables.header import filled_rows, table_of
from beedb.sources.tables.text import Text, text_of
from beedb.sources.tables.xlsx import sheets_of
from beedb.terms import arg


def read_entries(content: Content, reading: Reading) -> Entries:
    if content.is_workbook:
        return _read_workbook(content, reading)
    if content.suffix == ".dic" and not reading.options.layout and (aff := _affix_file(content)):
        from beedb.sources.formats.hunspell import read_hunspell

        return read_hunspell(content.stream, aff, reading)
    text = text_of(content, reading)
    return _read_text(text, reading)._replace(encoding=text.encoding)


def _read_workbook(content: Content, reading: Reading) -> Entries:
    ((name, rows),) = sheets_of(content.stream, reading).items()
    if reading.options.layout != "inline":
        return table_entries(table_of(rows, f"xlsx, sheet {name!r}", reading), reading)
    rows = filled_rows(rows, reading)
    if reading.options.header:
        for row in islice(rows, 1):
            reading.pass_over("header", row.number, " ".join(row.filled))
    cells = ((row.number, cell) for row in rows for cell in row.filled)
    return Entries(f"xlsx, all of sheet {name!r}", batched(cells))


def _read_text(text: Text, reading: Reading) -> Entries:
    layout = reading.options.layout
    if layout in (None, "keys", "groups") and text.is_json:
        from beedb.sources.tables.json_rows import json_table

        return table_entries(json_table(text, reading), reading)
    if layout in ("keys", "groups"):
        raise SourceError(f"{arg('layout', layout)} is for JSON, and this is not. Leave it out.")
    if layout is None:
        if notes := anki_table(text, reading):
            return table_entries(notes, reading)
        if text.suffix == ".aff":
            raise SourceError("it is a Hunspell affix file. Give only the .dic file beside it.")
        if _has_flags(text.suffix, text.head):
            raise SourceError(
                "it is a Hunspell dictionary, and half of its words would be missing without its rules. "
                "Put its .aff file, with the same name, beside the .dic file."
            )
    return read_lines(without_markdown(text, reading), reading)


def _has_flags(suffix: str, head: str) -> bool:
    may_be = "/" in head and (suffix == ".dic" or bool(re.match(r"\d+\s*\n", head)))
    return may_be and len(re.findall(r"(?m)^\w+/\S", head)) > 0.05 * head.count("\n")


def _affix_file(content: Content) -> bytes | None:
    try:
        return content.sibling(".aff")
    except SourceError as error:
        if _has_flags(".dic", content.peek().decode("latin-1")):
            raise SourceError(f"its .aff file could not be fetched: {error}") from error
        return None  # a plain list may be called .dic too
