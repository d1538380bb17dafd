"""Fetching a word list over HTTP, through a cache."""

import hashlib
import http.client
import os
import shutil
import tempfile
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

import platformdirs

from beedb.errors import SourceError
from beedb.progress import Progress
from beedb.sources.streams import Meter

TIMEOUT_SECONDS = 30


def cache_path(url: str) -> str:
    return os.path.join(platformdirs.user_cache_dir("beedb"), hashlib.sha256(os.fsencode(url)).hexdigest())


def is_cached(url: str) -> bool:
    return os.path.isfile(cache_path(url))


@contextmanager
def fetched(url: str, refresh: bool, progress: Progress) -> Iterator[IO[bytes]]:
    """The URL's bytes. They are cached only once the caller has read them without an error."""
    cached = cache_path(url)
    if is_cached(url) and not refresh:
        with open(cached, "rb") as file:
            yield file
        return
    with tempfile.TemporaryDirectory() as folder, open(os.path.join(folder, "download"), "w+b") as file:
        _download(url, file, progress)
        file.seek(0)
        yield file
        with suppress(OSError):  # a cache that cannot be written costs only the next download
            os.makedirs(os.path.dirname(cached), exist_ok=True)
            os.replace(shutil.copy(file.name, f"{cached}.{os.getpid()}"), cached)


def _download(url: str, file: IO[bytes], progress: Progress) -> None:
    remedy = "Check the address and your connection, or download the list and give its path."
    try:
        # People paste addresses with spaces and accents in them.
        address = urllib.parse.quote(url, safe="%/:?#[]@!$&'()*+,;=")
        request = urllib.request.Request(address, headers={"User-Agent": "beedb"})
        with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            promised = response.length
            shutil.copyfileobj(Meter(response, lambda count: progress("Downloading", count, promised)), file)
            if response.length:
                raise http.client.IncompleteRead(b"")
    except urllib.error.HTTPError as error:
        error.close()
        remedy = "It is busy: try again later." if error.code in (429, 503) else "Check the address."
        raise SourceError(f"the server answered {error.code} {error.reason}. {remedy}") from error
    except http.client.IncompleteRead as error:
        raise SourceError("the download was cut off before its end. Try again.") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, TimeoutError):
            cause = f"timed out after {TIMEOUT_SECONDS} seconds"
        raise SourceError(f"it could not be downloaded ({cause}). {remedy}") from error
