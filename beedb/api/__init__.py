"""The only door to a database. It owns every transaction.

Its modules import what a call needs inside the call, so that a query waits for no other feature.
"""

import os
from collections.abc import Iterable

PathName = str | os.PathLike[str]


def database_path(path: PathName | None) -> str:
    return (os.environ.get("BEEDB_DB") or "bee.db") if path is None else os.fspath(path)


def path_list(paths: PathName | Iterable[PathName]) -> list[str]:
    return [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
