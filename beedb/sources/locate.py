"""From the name of a source to its bytes: the built-in list, standard input, a URL or a file."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, NamedTuple

from beedb.errors import SourceError
from beedb.lexicon.named import BUILT_IN, NAMED_URLS, packaged_path
from beedb.progress import Progress
from beedb.sources.naming import opened
from beedb.sources.streams import Content, Meter
from beedb.sources.text import whole_text
from beedb.terms import arg


class Located(NamedTuple):
    content: Content
    size: int | None
    notes: tuple[str, ...] = ()


def _resolved(source: str) -> str:
    """A well-known name stands for its URL, unless a file has that name."""
    return source if os.path.isfile(source) else NAMED_URLS.get(source, source)


def label_of(source: str) -> str:
    """What messages and the `sources` table call it."""
    if source == BUILT_IN:
        return "built-in English list"
    if source == "-":
        return "standard input"
    return _resolved(source).encode(errors="backslashreplace").decode()  # a path need not be valid text


@contextmanager
def located(source: str, refresh: bool, progress: Progress) -> Iterator[Located]:
    url = _resolved(source)
    if source == "-":
        yield Located(Content(sys.stdin.buffer, ""), None)
    elif url.lower().startswith(("http://", "https://")):
        with _remote(url, refresh, progress) as found:
            yield found
    else:
        path = packaged_path(source) or source

        def sibling(suffix: str) -> IO[bytes] | None:
            other = os.path.splitext(path)[0] + suffix
            return open(other, "rb") if os.path.isfile(other) else None

        with open(path, "rb") as file:
            yield Located(Content(file, path, sibling), _size_of(file))


@contextmanager
def _remote(url: str, refresh: bool, progress: Progress) -> Iterator[Located]:
    from beedb.sources import download

    name = url.partition("#")[0].partition("?")[0]
    notes = (
        (f"read from the cache; {arg('refresh', True)} downloads it again",)
        if download.is_cached(url) and not refresh
        else ()
    )
    with ExitStack() as stack:

        def sibling(suffix: str) -> IO[bytes] | None:
            other = os.path.splitext(name)[0] + suffix + url[len(name) :]
            try:
                # A descriptor of its own, since the caller closes it before the cache has its copy.
                fetched = stack.enter_context(download.fetched(other, refresh, progress))
                return open(fetched.fileno(), "rb", closefd=False)
            except SourceError:
                return None

        file = stack.enter_context(download.fetched(url, refresh, progress))
        yield Located(Content(file, name, sibling), _size_of(file), notes)


def small_text(path: str) -> str:
    """All the text of a file that is no word list, or of standard input."""
    with opened(path) as file:
        return whole_text(Meter(file, lambda count: None).buffered().read())


def _size_of(file: IO[bytes]) -> int | None:
    return os.fstat(file.fileno()).st_size or None
