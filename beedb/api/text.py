"""Reading a paste or a query from a file."""

import os

from beedb.api.connection import PathName
from beedb.sources.naming import small_text


def read_text(path: PathName) -> str:
    """The text of a small file, or of standard input for `-`."""
    return small_text(os.fspath(path))
