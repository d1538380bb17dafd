"""Byte streams that are measured as they are read."""

import hashlib
import io
import os
from collections.abc import Callable
from typing import IO, TYPE_CHECKING, NamedTuple

from beedb.errors import SourceError
from beedb.sources import limits

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

TOO_BIG = (
    f"it holds more than {limits.MOST_BYTES // limits.MIB} MiB, far more than any real list. Check the file."
)


class Content(NamedTuple):
    """Bytes to read, with what is known of where they came from."""

    stream: IO[bytes]
    name: str
    # Reads the file of the same name with another ending, as Hunspell's .aff is; None if there is none.
    sibling: Callable[[str], bytes | None] = lambda suffix: None
    packing: tuple[str, ...] = ()

    @property
    def suffix(self) -> str:
        return os.path.splitext(self.name)[1].lower()

    @property
    def is_packed(self) -> bool:
        return self.peek().startswith((b"\x1f\x8b", b"PK\x03\x04", b"PK\x05\x06"))

    @property
    def is_workbook(self) -> bool:
        return "xlsx" in self.packing

    def peek(self) -> bytes:
        assert isinstance(self.stream, io.BufferedReader)
        return self.stream.peek()


class Meter(io.RawIOBase):
    """Counts, limits and checksums the bytes that pass, and tells `watch` the count."""

    def __init__(
        self, inner: IO[bytes] | io.BufferedIOBase, watch: Callable[[int], None] = lambda count: None
    ) -> None:
        self._inner = inner
        self._watch = watch
        self._digest = hashlib.sha256()
        self.count = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        data = self._inner.read(len(view))
        view[: len(data)] = data
        self._digest.update(data)
        self.count += len(data)
        if self.count > limits.MOST_BYTES:
            raise SourceError(TOO_BIG)
        self._watch(self.count)
        return len(data)

    def buffered(self) -> IO[bytes]:
        return io.BufferedReader(self, limits.CHUNK_BYTES)

    def checksum(self) -> str:
        """The SHA-256 of everything, including what the reader had no use for."""
        while rest := self._inner.read(limits.CHUNK_BYTES):
            self._digest.update(rest)
        return self._digest.hexdigest()
