"""What can be wrong with a database file, each in its own words."""

import os
import sqlite3

from beedb.errors import DatabaseError, NoDatabase, UsageError
from beedb.terms import arg, call


def missing(path: str) -> DatabaseError:
    return NoDatabase(
        f"There is no database at {path}. Run {call('build', path=path)} (or {call('ingest', path=path)}) "
        f"to make one, or use {arg('path')} to name another file."
    )


def foreign(path: str) -> DatabaseError:
    return DatabaseError(
        f"{path} is another program's SQLite file, not a beedb database. "
        f"Name another file with {arg('path')}."
    )


def older(path: str) -> DatabaseError:
    return DatabaseError(f"{path} was made by an older beedb. Run {call('migrate')} to upgrade it.")


def newer(path: str, revision: str) -> DatabaseError:
    return DatabaseError(f"{path} was made by a newer beedb (format {revision}). Upgrade beedb to use it.")


def damaged(path: str, detail: object) -> DatabaseError:
    return DatabaseError(f"{path} is damaged ({detail}). Restore it from a copy, or build a new file.")


def require_file(path: str) -> None:
    if os.path.exists(path) and not os.path.isfile(path):
        kind = "a folder" if os.path.isdir(path) else "a device or a pipe"
        raise DatabaseError(f"{path} is {kind}, not a database. Name a file with {arg('path')}.")


def require_writable(path: str) -> None:
    """Refuse a path that cannot be written. SQLite would say only "unable to open", and late in a build."""
    require_file(path)
    if path == ":memory:" and not os.path.exists(path):
        raise UsageError(
            "A beedb database is always a file, and cannot be kept in memory. Use a file in a temporary "
            "folder, or write ./:memory: if you want a file of that name."
        )
    folder = os.path.dirname(os.path.realpath(path))
    if not os.path.isdir(folder):
        raise DatabaseError(
            f"The folder {folder} does not exist. Create it, or name another file with {arg('path')}."
        )
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise _read_only(path)
    if not os.access(folder, os.W_OK):
        raise DatabaseError(
            f"The folder {folder} is read-only. Make it writable, "
            f"or name a file elsewhere with {arg('path')}."
        )


def _read_only(path: str) -> DatabaseError:
    return DatabaseError(f"{path} is read-only. Make it writable, or work on a copy with {arg('path')}.")


def code_of(error: sqlite3.Error) -> int:
    """SQLite's extended result code, or 0 for an error of the driver's own."""
    return getattr(error, "sqlite_errorcode", None) or 0


def explain(error: sqlite3.Error, path: str, *, writing: bool = False) -> DatabaseError:
    match code_of(error) & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return DatabaseError(
                f"{path} is not a SQLite file. Use {arg('path')} for a beedb database only. "
                f"If this is a word list, run {call('build', path, path=None)}."
            )
        case sqlite3.SQLITE_CORRUPT:
            return damaged(path, error)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return DatabaseError(
                f"{path} is busy: another program is using it. Try again when that has finished, "
                "or set BEEDB_TIMEOUT to wait more seconds."
            )
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR if writing:
            return DatabaseError(
                f"{path} could not be written ({error}): the disk may be full, or the file at a size limit. "
                "Nothing was changed. Free some space and try again."
            )
        case sqlite3.SQLITE_CONSTRAINT:
            return DatabaseError(
                f"A constraint or trigger in {path} refused the change ({error}). Nothing was changed. "
                "Remove that constraint or trigger, and try again."
            )
        case sqlite3.SQLITE_READONLY if writing:
            return _read_only(path)
        case sqlite3.SQLITE_READONLY:
            return DatabaseError(
                f"{path} cannot be read until an unfinished write is cleared from it. "
                "Run any beedb command as a user who may write to the file and its folder."
            )
        case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM | sqlite3.SQLITE_IOERR:
            return DatabaseError(f"{path} cannot be opened ({error}). Check its permissions and its disk.")
    cause = "is damaged"
    if writing:
        cause = "has a trigger that fails, or is damaged"
    return DatabaseError(
        f"{path} {cause}, or its tables were altered ({error}). Run {call('verify')} to see what is wrong."
    )
