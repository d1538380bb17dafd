"""From a named file to its text."""

import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import IO

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.terms import arg

SAVE_AS_UTF8 = "Save the file as UTF-8 text."


def encoding_of(head: bytes, named: str | None = None) -> str:
    """The encoding that a file's first bytes show. A named one may be meant for another file of several."""
    shown = json.detect_encoding(head)
    return named if named and shown == "utf-8" else shown.removesuffix("-sig")


def decoded(stream: IO[bytes], encoding: str, remedy: str) -> Iterator[str]:
    """Chunks of text, with no byte-order mark, and with every line ending made a newline."""
    # A byte that does not decode becomes a lone surrogate, which shows on which line it was.
    text, line = io.TextIOWrapper(stream, encoding, "surrogateescape"), 1
    try:
        while chunk := text.read(limits.CHUNK_BYTES):
            if "\0" in chunk:
                raise SourceError(f"it has NUL bytes, so it is binary and not plain text. {remedy}")
            chunk.encode()
            line += chunk.count("\n")
            yield chunk.replace("\ufeff", "")
    except UnicodeError as error:
        if isinstance(error, UnicodeEncodeError):
            line += chunk.count("\n", 0, error.start)
        raise SourceError(f"line {line:,} is not valid {encoding.upper()}. {remedy}") from error
    finally:
        if not text.closed:
            text.detach()


def whole_text(data: bytes) -> str:
    """The text of a small file that has no option for its encoding."""
    return "".join(decoded(io.BytesIO(data), encoding_of(data), SAVE_AS_UTF8))


def line_batches(chunks: Iterable[str], breaks: str = "") -> Iterator[tuple[range, list[str]]]:
    """Lines with their numbers. One that is too long comes in parts, cut at any of the `breaks`."""
    rest, count = "", 1
    for chunk in chunks:
        *lines, rest = (rest + chunk).split("\n")
        limits.check_count(count, limits.MOST_ENTRIES, lines)
        yield range(count, count + len(lines)), lines
        count += len(lines)
        if len(rest) > limits.LONGEST_LINE:
            end = max(map(rest.rfind, breaks), default=-1)
            if end < 0:
                raise SourceError(
                    f"line {count:,} is longer than {limits.LONGEST_LINE:,} characters. "
                    "Put one entry on each line."
                )
            yield range(count, count + 1), [rest[:end]]
            rest = rest[end + 1 :]
    if rest:
        yield range(count, count + 1), [rest]


def opened(path: str) -> AbstractContextManager[IO[bytes]]:
    """The file, or standard input for `-`."""
    return nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb")


@contextmanager
def naming(label: str) -> Iterator[None]:
    """Say which source an error is about, so that the readers need not know."""
    try:
        yield
    except SourceError as error:
        raise SourceError(f"{label}: {error}") from error
    except FileNotFoundError as error:
        raise SourceError(f"{label}: there is no such file. Check the path.") from error
    except IsADirectoryError as error:
        raise SourceError(f"{label}: it is a folder. Name a file in it.") from error
    except OSError as error:
        raise SourceError(
            f"{label}: it cannot be read ({error.strerror or error}). Check the file."
        ) from error


def bytes_up_to(most: int, path: str, complaint: str) -> bytes:
    """All of a file, which is refused as soon as it proves to be larger."""
    with opened(path) as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise SourceError(complaint)
    return data


def small_bytes(path: str) -> bytes:
    complaint = "it is far too large to have been typed or pasted. Check the path."
    return bytes_up_to(limits.LARGEST_PASTE, path, complaint)


def name_of(path: str) -> str:
    return "standard input" if path == "-" else path


def small_text(path: str) -> str:
    """All the text of a file that is no list or table."""
    with naming(name_of(path)):
        return whole_text(small_bytes(path))


def ask_for_encoding() -> str:
    return (
        f"If it is text, name its encoding with {arg('encoding')}, such as latin-1 or cp1252. "
        "If it is a PDF, an old .xls file or the like, save it as text, CSV or .xlsx."
    )
