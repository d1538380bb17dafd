"""Someone's own SQL."""

import os
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager

from beedb.api.arguments import PathName
from beedb.api.transactions import OpenFile
from beedb.errors import DatabaseError, UsageError
from beedb.read.connection import Reader, look_ahead
from beedb.read.sql import Parameters, Rows, Statement
from beedb.terms import arg


def sql(file: OpenFile, query: str, parameters: Parameters, attach: Mapping[str, PathName] | None) -> Rows:
    with stream(file, query, parameters, attach) as statement:
        return Rows(statement.columns, statement)


@contextmanager
def stream(
    file: OpenFile, query: str, parameters: Parameters, attach: Mapping[str, PathName] | None
) -> Iterator[Statement]:
    file.require_open()
    file.require_own_transaction("sql")  # its connection would not see the changes so far
    attached = _paths_by_name(attach or {})
    with closing(Reader(file.path)) as reader, reader.snapshot() as snapshot:
        statement = Statement(snapshot, query, parameters, attached)
        if statement.reads_totals("main"):
            file.warn(snapshot.totals_problem)
        for name, path in attached.items():
            if statement.reads_totals(name):
                file.warn(_totals_problem(path))
        yield statement


def _paths_by_name(attach: Mapping[str, PathName]) -> dict[str, str]:
    if isinstance(attach, Mapping) and all(isinstance(path, str | os.PathLike) for path in attach.values()):
        return {name: os.fspath(path) for name, path in attach.items()}
    raise UsageError(f"{arg('attach')} needs a name and a path for each file, as in {{'other': 'other.db'}}.")


def _totals_problem(path: str) -> str | None:
    """A warning if the totals of an attached file are missing or stale."""
    try:
        totals = look_ahead(path, lambda snapshot: snapshot.totals)
    except DatabaseError:  # it is not beedb's, but has a table of the same name
        return None
    if totals == "current":
        return None
    return f"The totals in {path} are {totals}. Open that file with {arg('path')}, and run precompute."
