"""Reading a query that is too long for an argument."""

from beedb.sources.locate import small_text


def read_query() -> str:
    """The text of standard input."""
    return small_text("-")
