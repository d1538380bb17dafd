"""From a named file, in any format, to its tables."""

from collections.abc import Callable

from beedb.progress import unwatched
from beedb.sources import limits
from beedb.sources.entries import Reading
from beedb.sources.locate import located
from beedb.sources.tables.anki import anki_table
from beedb.sources.tables.header import table_of
from beedb.sources.tables.json_rows import json_table
from beedb.sources.tables.table import Table
from beedb.sources.tables.text import Text, text_of, text_table
from beedb.sources.tables.xlsx import sheets_of

Reader = Callable[[Text, Reading], Table]


def read_tables(
    path: str,
    reading: Reading,
    from_text: Reader = text_table,
    from_json: Reader = json_table,
    most: int | None = None,
) -> list[Table]:
    """A file's table, or those of a workbook, with all their rows loaded."""
    with located(path, reading.options.refresh, unwatched, reading.remarks) as (content, _):
        if content.is_workbook:
            sheets = sheets_of(content.stream, reading)
            tables = [table_of(rows, f"xlsx, sheet {name!r}", reading) for name, rows in sheets.items()]
        else:
            text = text_of(content, reading)
            read = from_json if text.is_json else from_text
            tables = [anki_table(text, reading) or read(text, reading)]
        for table in tables:
            table.load(most or limits.MOST_ROWS)
    del reading.counts["blank line"], reading.counts["header"]
    return tables
