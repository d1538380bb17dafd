"""Choosing the reader for a word list. The slower readers are imported only when they are needed."""

import re
from collections.abc import Iterator
from itertools import chain

from beedb.errors import SourceError
from beedb.sources.entries import Entries, Reading
from beedb.sources.formats.lines import read_lines
from beedb.sources.streams import Content
from beedb.sources.text import ask_for_encoding, decoded, encoding_of
from beedb.terms import arg

# A title in brackets, as in `[words]`, is not JSON.
_JSON = r"""\s*(\{\s*["}']|\[\s*(["'\[{\]]|(-?\d[\d.]*|true|false|null)\s*[,\]]|$))"""


def is_json(head: str) -> bool:
    return bool(re.match(_JSON, head))


def text_of(content: Content, encoding: str, remedy: str) -> tuple[str, Iterator[str]]:
    """The start of the text, and the whole of it in chunks."""
    _refuse_binaries(content.peek())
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
    is_markdown = content.suffix in (".md", ".markdown")
    if is_markdown or "```" in head:
        from beedb.sources.formats.markdown import without_code

        head = without_code("".join(chunks), is_markdown, reading)
        chunks = iter([head])
    if options.layout is None:
        _refuse_markup_and_code(head, content.suffix)
        if _has_flags(content.suffix, head):
            raise SourceError(
                "it is a Hunspell dictionary, and half of its words would be missing without its rules. "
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


_CONVERT = "Give the words as plain text, CSV or .xlsx, unpacked or in a gzip or zip file."
_KINDS = {"image": "an image", "audio": "a sound file", "video": "a video", "sqlite": "a SQLite database"}

_HTML = (
    r"(?i)\s*<[^\0]{0,1000}?(?<=<)(!doctype html|html|head|body|div|p|ul|table|title|meta|script|h1|pre)\b"
)
_XML = r"\s*<(\?xml|!--|\w+[^<>\n]{0,500}>[^\0]{0,2000}?</)"
_CODE = (
    r"(?m)^(#!/|#include\s*[<\"]|<\?php|from [\w.]+ import [\w*(]|def \w+\(.*:$|class \w+(\(.*\))?:$"
    r"|(export )?(const|let|var) \w+(: \S+)? =|function \w*\(|module\.exports|export default "
    r"|\w+ ?= ?[\[{(]\s*([\"']|$)|(public|private) (static|class|final) .*\{|fn \w+\(|func \w+\("
    r"|(INSERT INTO|CREATE TABLE) \S+ ?(\(|VALUES))"
)
_CODE_SUFFIXES = frozenset(".py .js .mjs .ts .c .h .cpp .java .go .rs .rb .php .sh .swift .kt .sql".split())


def _refuse_binaries(head: bytes) -> None:
    # Some signatures are just letters, such as BM, and a list may start with those too.
    if b"\0" in head or not head[:1].isalnum():
        import filetype

        if kind := filetype.guess(head):
            name = _KINDS.get(kind.mime.partition("/")[0]) or _KINDS.get(kind.extension)
            raise SourceError(
                f"it is {name or f'a file of type {kind.extension.upper()}'}, not text. {_CONVERT}"
            )


def _refuse_markup_and_code(sample: str, suffix: str) -> None:
    head = sample[:8000]
    if suffix == ".aff":
        raise SourceError("it is a Hunspell affix file. Give only the .dic file beside it.")
    if re.match(_HTML, head):
        raise SourceError("it is an HTML page, not a word list. Use the link to the raw file.")
    if re.match(_XML, head):
        raise SourceError(f"it is XML, not a word list. {_CONVERT}")
    # Code has spaces or signs, so a clean list is read whatever its name ends in.
    if re.search(r"[ =/]", head) and (suffix in _CODE_SUFFIXES or re.search(_CODE, head)):
        raise SourceError(f"it is source code, not a word list. {_CONVERT}")
