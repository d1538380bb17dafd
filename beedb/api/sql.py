"""Someone's own SQL."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from beedb.api.transactions import OpenFile
from beedb.read.connection import Reader
from beedb.read.sql import Parameters, Rows, Statement


def sql(file: OpenFile, query: str, parameters: Parameters) -> Rows:
    with stream(file, query, parameters) as statement:
        return Rows(statement.columns, statement)


@contextmanager
def stream(file: OpenFile, query: str, parameters: Parameters) -> Iterator[Statement]:
    file.require_open()
    with closing(Reader(file.path)) as reader, reader.snapshot() as snapshot:
        statement = Statement(snapshot, query, parameters)
        if statement.tables_read & {"honeycombs", "letter_sets", "honeycomb_grades"}:
            file.warn(snapshot.totals_problem)
        yield statement
