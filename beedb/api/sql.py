"""Reading a query that is too long for an argument."""

from beedb.sources.locate import label_of, small_text
from beedb.sources.naming import naming


def read_query() -> str:
    """The text of standard input."""
    with naming(label_of("-")):
        return small_text("-")
