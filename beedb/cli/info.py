"""`info`."""

from beedb.cli.base import command, database
from beedb.cli.output import report_format_option, show
from beedb.render.info import info_lines
from beedb.render.rows import json_text


@command
@report_format_option
def info(output: str) -> None:
    """Describe the file: its source, rules, counts and scores.

    \b
    Example:
      beedb info
    """
    found = database().info()
    show([json_text(found)] if output == "json" else info_lines(found), colour=output == "table")
