"""Writing files so that none is overwritten unasked, and none is left half written."""

import os
import secrets
from collections.abc import Mapping
from contextlib import suppress

from beedb.errors import BeedbError
from beedb.phrases import listed


def write_files(texts: Mapping[str, str], force: bool, spare: str) -> None:
    """Write each text to its path. `spare` is the database, which not even `force` overwrites."""
    existing = [path for path in texts if os.path.lexists(path)]
    for path in existing:
        if os.path.exists(path) and (not os.path.isfile(path) or os.path.samefile(path, spare)):
            kind = "the database itself" if os.path.isfile(path) else "not a regular file"
            raise BeedbError(f"{path} is {kind}. Name another file with --out.")
    if existing and not force:
        exist = "exists" if len(existing) == 1 else "exist"
        raise BeedbError(
            f"{listed(existing, 3)} already {exist}. Say --force to overwrite, or choose another --out."
        )

    # Every file is complete before the first takes its name, so a full disk changes nothing.
    drafts = {}
    try:
        for path, text in texts.items():
            target = os.path.realpath(path)
            drafts[target] = os.path.join(os.path.dirname(target), f".beedb-{secrets.token_hex(8)}.tmp")
            with open(drafts[target], "x", encoding="utf-8", errors="replace", newline="") as file:
                file.write(text)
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
            with suppress(OSError):
                os.remove(draft)
