"""Opening the file that a user named, with errors that say which one they are about."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import IO

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.sources.text import whole_text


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


def small_bytes(path: str) -> bytes:
    with opened(path) as file:
        data = file.read(limits.LARGEST_PASTE + 1)
    if len(data) > limits.LARGEST_PASTE:
        raise SourceError("it is far too large to have been typed or pasted. Check the path.")
    return data


def small_text(path: str) -> str:
    """All the text of a file that is no list or table."""
    with naming("standard input" if path == "-" else path):
        return whole_text(small_bytes(path))
