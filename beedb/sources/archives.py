"""The list inside a gzip or zip file."""

import gzip
import os
import shutil
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from lzma import LZMAError
from zipfile import BadZipFile, ZipFile, ZipInfo

from beedb.errors import SourceError
from beedb.phrases import listed
from beedb.sources import limits
from beedb.sources.streams import TOO_BIG, Content, Meter

_NOT_LISTS = ("readme", "license", "licence", "copying", "copyright", "changelog", "thumbs.db", "hyph_", ".")


@contextmanager
def unpacked(content: Content, packed: Meter) -> Iterator[Content]:
    """The innermost content. A workbook comes as a seekable file."""
    if not content.is_packed:
        yield content
        return
    if len(content.packing) >= 2:
        raise SourceError("it is an archive of archives. Unpack it, and give the word list itself.")

    def refuse_bombs(size: int) -> None:
        if size > limits.MOST_BYTES:
            raise SourceError(TOO_BIG)
        if size > max(limits.RATIO_APPLIES_FROM, packed.count * limits.GREATEST_RATIO):
            raise SourceError(
                f"it unpacks to more than {limits.GREATEST_RATIO} times its size, which no word list does. "
                "Check the file."
            )

    try:
        opening = _gunzipped(content) if content.peek()[0] == 0x1F else _unzipped(content, refuse_bombs)
        with opening as inner:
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
    with gzip.GzipFile(fileobj=content.stream, mode="rb") as stream:
        name = content.name.removesuffix(".gz")
        yield Content(stream, name, packing=(*content.packing, "gzip"))  # type: ignore[arg-type]


@contextmanager
def _unzipped(content: Content, refuse_bombs: Callable[[int], None]) -> Iterator[Content]:
    # A zip is read from its end, and the source may be a pipe.
    with tempfile.SpooledTemporaryFile(16 * limits.MIB) as copy:
        shutil.copyfileobj(content.stream, copy)
        with ZipFile(copy) as archive:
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


def _only_list(archive: ZipFile) -> ZipInfo:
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
