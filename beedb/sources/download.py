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
    with tempfile.TemporaryFile() as file:
        _download(url, file, progress)
        file.seek(0)
        yield file
        file.seek(0)
        with suppress(OSError):  # a cache that cannot be written costs only the next download
            _keep(file, cached)


def _keep(file: IO[bytes], cached: str) -> None:
    os.makedirs(os.path.dirname(cached), exist_ok=True)
    with tempfile.TemporaryDirectory(dir=os.path.dirname(cached)) as folder:
        with open(partial := os.path.join(folder, "partial"), "wb") as copy:
            shutil.copyfileobj(file, copy)
        os.replace(partial, cached)


def _download(url: str, file: IO[bytes], progress: Progress) -> None:
    remedy = "Check the address and your connection, or download the list and give its path."
    try:
        # People paste addresses with spaces and accents in them.
        address = urllib.parse.quote(url, safe="%/:?#[]@!$&'()*+,;=")
        request = urllib.request.Request(address, headers={"User-Agent": "beedb"})
        with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            promised = response.length
            meter = Meter(response, lambda count: progress("Downloading", count, promised))
            while data := meter.read(1 << 16):
                file.write(data)
    except urllib.error.HTTPError as error:
        error.close()
        raise SourceError(f"the server answered {error.code} {error.reason}. Check the address.") from error
    except http.client.IncompleteRead as error:
        raise SourceError("the download was cut off before its end. Try again.") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, TimeoutError):
            cause = f"timed out after {TIMEOUT_SECONDS} seconds"
        raise SourceError(f"it could not be downloaded ({cause}). {remedy}") from error
    if promised is not None and meter.count < promised:
        raise SourceError(f"the download was cut off after {meter.count:,} of {promised:,} bytes. Try again.")
