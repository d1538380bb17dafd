"""Bytes to text, a chunk at a time. Only a byte-order mark or the user names an encoding."""

import codecs
import io
from collections.abc import Iterable, Iterator
from typing import IO

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.terms import arg

# UTF-32 goes first, as its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
SAVE_AS_UTF8 = "Save the file as UTF-8."


def encoding_of(head: bytes, named: str | None = None) -> str:
    """A byte-order mark outranks a named encoding, which may be meant for another file of several."""
    return next((encoding for mark, encoding in _MARKS if head.startswith(mark)), named or "utf-8")


def decoded(stream: IO[bytes], encoding: str, remedy: str = "") -> Iterator[str]:
    """Chunks of text, with no byte-order mark, and with every line ending made a newline."""
    remedy = (
        remedy or f"Name the file's encoding with {arg('encoding')}, such as latin-1, cp1252 or iso-8859-2."
    )
    decoder = codecs.getincrementaldecoder(encoding)()
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    line, final = 1, False
    while not final:
        data = stream.read(limits.CHUNK_BYTES)
        final = not data
        try:
            text = newlines.decode(decoder.decode(data, final), final)
        except UnicodeError as error:
            before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
            _refuse_nul(data.decode(encoding, "replace"), line, remedy)
            line += newlines.decode(before.decode(encoding, "ignore"), True).count("\n")
            raise SourceError(f"line {line:,} is not valid {encoding.upper()}. {remedy}") from error
        _refuse_nul(text, line, remedy)
        line += text.count("\n")
        # Files joined with `cat` have marks in the middle too.
        yield text.replace("\ufeff", "")


def _refuse_nul(text: str, line: int, remedy: str) -> None:
    if "\0" not in text:
        return
    for encoding, half in (("utf-16-le", text[1:200:2]), ("utf-16-be", text[:200:2])):
        if text[:200].count("\0") == half.count("\0") > 0.8 * len(half):
            remedy = f"If so, say {arg('encoding', encoding)}." if remedy != SAVE_AS_UTF8 else remedy
            raise SourceError(f"line {line:,} looks like UTF-16 without a byte-order mark. {remedy}")
    line += text.count("\n", 0, text.index("\0"))
    raise SourceError(f"it is a binary file, not text (line {line:,} has a NUL byte). Check the file.")


def whole_text(data: bytes) -> str:
    """The text of a small file that has no option for its encoding."""
    return "".join(decoded(io.BytesIO(data), encoding_of(data), SAVE_AS_UTF8))


def line_batches(chunks: Iterable[str]) -> Iterator[list[str]]:
    rest, count = "", 0
    for chunk in chunks:
        lines = (rest + chunk).split("\n")
        rest = lines.pop()
        count += len(lines)
        if len(rest) > limits.LONGEST_LINE:
            raise SourceError(
                f"line {count + 1:,} is longer than {limits.LONGEST_LINE:,} characters. "
                "Put one word on each line."
            )
        yield lines
    if rest:
        yield [rest]
