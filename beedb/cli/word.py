"""`word`."""

import click

from beedb.cli.base import command, database, show_sql_option
from beedb.cli.output import report_format_option, show, show_statements
from beedb.errors import BeedbError
from beedb.render.rows import json_text
from beedb.render.word import word_lines


@command
@click.argument("text", metavar="WORD")
@click.option(
    "--limit", type=click.IntRange(min=0), default=5, metavar="N", help="Honeycombs to list.  [default: 5]"
)
@report_format_option
@show_sql_option
def word(text: str, limit: int, output: str, show_sql: bool) -> None:
    """Show a word's score, and the best honeycombs that hold it.

    If the word cannot be played, this says why and exits 1.

    \b
    Example:
      beedb word chariot
    """
    db = database()
    with db.trace() as statements:
        facts = db.word(text, limit)
    if show_sql:
        if not facts.is_playable:
            raise BeedbError(f"'{facts.word}' cannot be played, so no honeycomb holds it: {facts.reason}.")
        show_statements(statements)
        return
    show([json_text(facts)] if output == "json" else word_lines(facts), colour=output == "table")
    if not facts.is_playable:
        raise SystemExit(1)
