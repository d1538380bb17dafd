"""Writing files so that none is overwritten unasked, and none is left half written."""

import glob
import os
import re
import secrets
import stat
import zlib
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, count

from beedb.errors import BeedbError
from beedb.game.puzzle import Puzzle
from beedb.phrases import listed
from beedb.terms import arg


@dataclass(frozen=True)
class Published:
    """The puzzles that were published, with the files that were written, or else the text or the PNG."""

    puzzles: list[Puzzle]
    paths: list[str]
    text: str | None = None  # if no file was asked for
    folder: str | None = None  # if the files fill one
    alt_texts: list[str] = field(default_factory=list)  # of pictures, one for each
    png: bytes | None = field(default=None, repr=False)  # in place of the text, if a PNG was asked for
    removed: list[str] = field(default_factory=list)  # the files that a site no longer has


def write_files(texts: Mapping[str, str | bytes], force: bool, spare: str, folder: str | None = None) -> None:
    """Write each text to its path. `spare` is the database, which not even `force` overwrites."""
    existing = [path for path in texts if os.path.lexists(path)]
    for path in existing:
        if os.path.exists(path) and not os.path.isfile(path):
            raise BeedbError(f"{path} is a folder or a device. Name another file with {arg('out')}.")
        if os.path.exists(path) and os.path.samefile(path, spare):
            raise BeedbError(f"{path} is the database itself. Name another file with {arg('out')}.")
    if existing and not force:
        exist = "exists" if len(existing) == 1 else "exist"
        raise BeedbError(
            f"{listed(existing, 3)} already {exist}. "
            f"Use {arg('force', True)} to overwrite, or choose another {arg('out')}."
        )

    # Every file is complete before the first takes its name, so a full disk changes nothing.
    drafts = {}
    path = folder or ""  # the one that an error names
    try:
        if folder:
            for path in {os.path.dirname(name) for name in texts}:
                os.makedirs(path, exist_ok=True)
        _remove_drafts_of([os.path.realpath(path) for path in texts])
        for path, text in texts.items():
            target = os.path.realpath(path)
            name = f".beedb-{_tag(target)}{secrets.token_hex(4)}.tmp"
            drafts[target] = os.path.join(os.path.dirname(target), name)
            with open(drafts[target], "xb") as file:
                if os.path.exists(target):
                    os.chmod(drafts[target], stat.S_IMODE(os.stat(target).st_mode))
                file.write(_encoded(text))
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            os.replace(draft, path)
    except OSError as error:
        raise BeedbError(
            f"{path} cannot be written ({error.strerror}). Check its folder and the free space."
        ) from error
    finally:
        for draft in drafts.values():
            _remove_file(draft)


def unused_path(database: str, series: str, kind: str) -> str:
    """A name for a new file or folder of a series, beside the database, such as `daily-2-logo.png`."""
    stem = os.path.join(os.path.dirname(database), "-".join(re.findall(r"\w+", series))[:40] or "series")
    paths = chain([f"{stem}-{kind}"], (f"{stem}-{number}-{kind}" for number in count(2)))
    return next(path for path in paths if not os.path.lexists(path))


def _encoded(text: str | bytes) -> bytes:
    if isinstance(text, str):
        return text.encode(errors="replace")
    return text


def differing(texts: Mapping[str, str | bytes]) -> dict[str, str | bytes]:
    """The texts that are not in their files already."""
    return {path: text for path, text in texts.items() if content_of(path) != _encoded(text)}


def content_of(path: str) -> bytes:
    """A file's bytes, or none if it cannot be read."""
    if os.path.isfile(path):
        with suppress(OSError), open(path, "rb") as file:
            return file.read()
    return b""


def _remove_file(path: str) -> None:
    """Remove a file if that can be done. It does no harm if it stays."""
    with suppress(OSError):
        os.remove(path)


def _tag(target: str) -> str:
    """The part of a draft's name that says which file it is a draft of."""
    return f"{zlib.crc32(os.fsencode(os.path.basename(target))):08x}"


def _remove_drafts_of(targets: list[str]) -> None:
    """Remove the drafts of these files only, since another run may be writing others in the folder."""
    tags = set(map(_tag, targets))
    for folder in set(map(os.path.dirname, targets)):
        remove_drafts(folder, tags)


def remove_drafts(folder: str, tags: Container[str] | None = None) -> None:
    """Remove the temporary files that a killed run left: all of them, or those with these tags."""
    for name in glob.glob(".beedb-*.tmp", root_dir=folder):
        draft = re.fullmatch(r"\.beedb-([0-9a-f]{8})[0-9a-f]{8}\.tmp", name)
        if draft and (tags is None or draft[1] in tags):
            _remove_file(os.path.join(folder, name))
