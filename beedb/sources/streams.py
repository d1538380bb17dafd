"""Byte streams that are measured as they are read, and unpacked if they are packed."""

import hashlib
import io
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING, NamedTuple

from beedb.errors import SourceError
from beedb.phrases import listed
from beedb.sources import limits

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

    from _typeshed import WriteableBuffer

_TOO_BIG = (
    f"it holds more than {limits.MOST_BYTES // limits.MIB} MiB, far more than any real list. Check the file."
)
_NOT_LISTS = ("readme", "license", "licence", "copying", "copyright", "changelog", "thumbs.db", "hyph_", ".")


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
            raise SourceError(_TOO_BIG)
        self._watch(self.count)
        return len(data)

    def buffered(self) -> IO[bytes]:
        return io.BufferedReader(self, limits.CHUNK_BYTES)

    def checksum(self) -> str:
        """The SHA-256 of everything, including what the reader had no use for."""
        while rest := self._inner.read(limits.CHUNK_BYTES):
            self._digest.update(rest)
        return self._digest.hexdigest()


@contextmanager
def unpacked(content: Content, packed: Meter) -> Iterator[Content]:
    """The list inside a gzip or zip file, or the content itself. A workbook comes as a seekable file."""
    head = content.peek()
    if not head.startswith((b"\x1f\x8b", b"PK\x03\x04", b"PK\x05\x06")):
        yield content
        return
    if len(content.packing) >= 2:
        raise SourceError("it is an archive of archives. Unpack it, and give the word list itself.")

    def refuse_bombs(size: int) -> None:
        if size > limits.MOST_BYTES:
            raise SourceError(_TOO_BIG)
        if size > max(limits.RATIO_APPLIES_FROM, packed.count * limits.GREATEST_RATIO):
            raise SourceError(
                f"it unpacks to more than {limits.GREATEST_RATIO} times its size, which no word list does. "
                "Check the file."
            )

    import zlib
    from lzma import LZMAError
    from zipfile import BadZipFile

    try:
        with _gunzipped(content) if head.startswith(b"\x1f") else _unzipped(content, refuse_bombs) as inner:
            if inner.is_workbook:
                yield inner
            else:
                measured = inner._replace(stream=Meter(inner.stream, refuse_bombs).buffered())
                with unpacked(measured, packed) as innermost:
                    yield innermost
    # Damage shows only when the bytes are read, which the caller does. zipfile has many ways to say so.
    except (OSError, EOFError, ValueError, NotImplementedError, zlib.error, LZMAError, BadZipFile) as error:
        raise SourceError(f"the archive is damaged or cut off ({error}). Fetch or pack it again.") from error


@contextmanager
def _gunzipped(content: Content) -> Iterator[Content]:
    import gzip

    with gzip.GzipFile(fileobj=content.stream, mode="rb") as stream:
        name = content.name.removesuffix(".gz")
        yield Content(stream, name, packing=(*content.packing, "gzip"))  # type: ignore[arg-type]


@contextmanager
def _unzipped(content: Content, refuse_bombs: Callable[[int], None]) -> Iterator[Content]:
    import tempfile
    import zipfile

    # A zip is read from its end, and the source may be a pipe.
    with tempfile.SpooledTemporaryFile(16 * limits.MIB) as copy:
        shutil.copyfileobj(content.stream, copy)
        with zipfile.ZipFile(copy) as archive:
            refuse_bombs(sum(member.file_size for member in archive.infolist()))
            names = archive.namelist()
            if "xl/workbook.xml" in names:
                yield Content(copy, content.name, packing=(*content.packing, "xlsx"))
                return
            member = _only_list(archive)

            def sibling(suffix: str) -> bytes | None:
                name = os.path.splitext(member.filename)[0] + suffix
                return archive.read(name) if name in names else None

            with archive.open(member) as stream:
                yield Content(stream, member.filename, sibling, (*content.packing, "zip"))


def _only_list(archive: "ZipFile") -> "ZipInfo":
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
        raise SourceError("it is an office document, not a word list. Save it as text, CSV or .xlsx.")
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise SourceError("the zip file has a password. Unpack it, and give the word list itself.")
    members = [
        member
        for member in archive.infolist()
        if member.filename[-1:] != "/"
        and not os.path.basename(member.filename).lower().startswith(_NOT_LISTS)
    ]
    # A dictionary has its .aff beside it, and an extension a manifest and icons too.
    members = [member for member in members if member.filename.endswith(".dic")] or members
    if not members:
        raise SourceError("the zip file holds no word list. Check the file.")
    if len(members) > 1:
        raise SourceError(
            f"the zip file holds {len(members)} files ({listed([m.filename for m in members])}). "
            "Unpack it, and name the lists that you want."
        )
    return members[0]
