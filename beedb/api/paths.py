"""The paths that callers give."""

import os
from collections.abc import Iterable

PathName = str | os.PathLike[str]


def database_path(path: PathName | None) -> str:
    return (os.environ.get("BEEDB_DB") or "bee.db") if path is None else os.fspath(path)


def path_list(paths: PathName | Iterable[PathName]) -> list[str]:
    return [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
