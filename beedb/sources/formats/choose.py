"""Choosing the reader for a word list. The slower readers are imported only when they are needed."""

import re
from collections.abc import Iterator
from itertools import chain

from beedb.errors import SourceError
from beedb.sources.entries import Entries, Reading
from beedb.sources.formats import refusals
from beedb.sources.formats.lines import read_lines
from beedb.sources.streams import Content
from beedb.sources.text import decoded, encoding_of
from beedb.terms import arg

# A title in brackets, as in `[words]`, is not JSON.
_JSON = r"""\s*(\{\s*["}']|\[\s*(["'\[{\]]|(-?\d[\d.]*|true|false|null)\s*[,\]]|$))"""


def is_json(head: str) -> bool:
    return bool(re.match(_JSON, head))


def ask_for_encoding() -> str:
    return f"If it is text, name its encoding with {arg('encoding')}, such as latin-1, cp1252 or utf-16-le."


def text_of(content: Content, encoding: str, remedy: str) -> tuple[str, Iterator[str]]:
    """The start of the text, and the whole of it in chunks."""
    refusals.refuse_binaries(content.peek())
    chunks = decoded(content.stream, encoding, remedy)
    head = next(chunks, "")
    # Comments and a Markdown fence above JSON are blanked, which keeps the numbers of its lines.
    bare = re.sub(r"(?m)^(#|//|```).*", "", head) if head.startswith(("#", "//", "```")) else head
    head = bare if bare.strip() and is_json(bare) else head
    return head, chain([head], chunks)


def read_entries(content: Content, reading: Reading) -> Entries:
    options = reading.options
    if "xlsx" in content.packing:
        from beedb.sources.formats.xlsx import read_workbook

        return read_workbook(content.stream, reading)
    if content.suffix == ".dic" and not options.layout and (aff := _affix_file(content)):
        from beedb.sources.formats.hunspell import read_hunspell

        return read_hunspell(content.stream, aff, reading)

    encoding = encoding_of(content.peek(), options.encoding)
    head, chunks = text_of(content, encoding, ask_for_encoding())
    if options.layout in (None, "keys", "groups") and is_json(head):
        from beedb.sources.formats.json_words import read_json

        return read_json(chunks, reading)._replace(encoding=encoding)
    if options.layout in ("keys", "groups"):
        raise SourceError(f"{arg('layout', options.layout)} is for JSON, and this is not. Leave it out.")
    if options.layout is None:
        refusals.refuse_markup_and_code(head, content.suffix)
        if _has_flags(content.suffix, head):
            raise SourceError(
                "it is a Hunspell dictionary, and its stems alone would miss half the words. "
                "Put its .aff file, with the same name, beside the .dic file."
            )
    return read_lines(head, chunks, content.suffix, reading)._replace(encoding=encoding)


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
