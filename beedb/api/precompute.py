"""Writes to the whole file: its totals, its grades and its format."""

from beedb import api
from beedb.api.arguments import PathName
from beedb.api.transactions import OpenFile
from beedb.progress import Progress
from beedb.write import precompute as write
from beedb.write.results import Migration


def precompute(file: OpenFile, allow_s: bool | None, progress: Progress) -> int:
    with file.writing() as transaction:
        if allow_s is not None:
            transaction.record(allow_s=bool(allow_s))
        count, warnings = write.precompute(transaction, progress)
        progress("Saving", 0, None)
    file.warn(*warnings)
    return count


def grade(
    file: OpenFile,
    frequencies: PathName | None,
    encoding: str | None,
    count_column: str | int | None,
    decimal_mark: str | None,
    scale: str | None,
    progress: Progress,
) -> int:
    with file.writing() as transaction:
        given = api.build_steps.frequency_list(
            frequencies, transaction.alphabet, encoding, count_column, decimal_mark, scale
        )
        count, warnings = write.regrade(transaction, given, frequencies is None, progress)
    file.warn(*warnings)
    return count


def migrate(file: OpenFile) -> Migration:
    with file.writing() as transaction:
        return Migration(str(transaction.opened_at), transaction.revision)
