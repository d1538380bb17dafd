"""From the name of a source to its bytes: a packaged list, standard input, a URL or a file."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

from beedb.lexicon.named import NAMED_URLS, STANDARD_INPUT, english_path, is_packaged
from beedb.progress import Progress
from beedb.sources.streams import Content, Meter
from beedb.sources.text import opened
from beedb.terms import arg


def _resolved(source: str) -> str:
    """A well-known name stands for its URL, unless a file has that name."""
    return source if os.path.isfile(source) else NAMED_URLS.get(source, source)


def label_of(source: str) -> str:
    """What messages and the `sources` table call it."""
    if source == "-":
        return STANDARD_INPUT
    return _resolved(source).encode(errors="backslashreplace").decode()  # a path need not be valid text


@contextmanager
def located(
    source: str, refresh: bool, progress: Progress, notes: list[str]
) -> Iterator[tuple[Content, Meter]]:
    """The source's unpacked content, and the meter that its own bytes go through."""
    url = _resolved(source)
    with ExitStack() as stack:
        if url.lower().startswith(("http://", "https://")):
            from beedb.sources import download

            name = url.partition("#")[0].partition("?")[0]
            if download.is_cached(url) and not refresh:
                notes.append(
                    f"read from the cache of downloads; use {arg('refresh', True)} to download it again"
                )

            def fetch(path: str) -> IO[bytes]:
                return stack.enter_context(download.fetched(path + url[len(name) :], refresh, progress))
        else:
            name = english_path(source) if is_packaged(source) else source

            def fetch(path: str) -> IO[bytes]:
                return stack.enter_context(opened(path))

        def sibling(suffix: str) -> bytes | None:
            with suppress(FileNotFoundError):
                return Meter(fetch(os.path.splitext(name)[0] + suffix)).read()
            return None

        file = fetch(name)
        size = None if source == "-" else os.fstat(file.fileno()).st_size or None
        meter = Meter(file, lambda count: progress("Reading", count, size))
        content = Content(meter.buffered(), name, sibling)
        if content.is_packed:
            from beedb.sources.archives import unpacked

            content = stack.enter_context(unpacked(content, meter))
        yield content, meter
