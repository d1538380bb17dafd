"""`word` and `info`."""

import click

from beedb.cli.base import command, database_path, show_sql_option
from beedb.cli.output import report_format_option, show, show_queries, warn
from beedb.errors import BeedbError
from beedb.read import info as read_info
from beedb.read.connection import reading
from beedb.read.honeycombs import holding_query
from beedb.read.word import word_facts
from beedb.render.facts import info_lines, word_lines
from beedb.render.rows import json_text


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
    with reading(database_path()) as snapshot:
        facts = word_facts(snapshot, text, limit)
    alphabet = snapshot.alphabet
    if show_sql:
        if not facts.is_playable:
            raise BeedbError(f"'{facts.word}' cannot be played, so no honeycomb holds it: {facts.reason}.")
        show_queries(holding_query(alphabet, facts.word, limit))
        return
    has_banned_s = "s" in facts.word and bool(alphabet.banned_mask(snapshot.allow_s))
    show(
        [json_text(facts)] if output == "json" else word_lines(facts, has_banned_s), colour=output == "table"
    )
    if snapshot.totals_problem:
        warn(snapshot.totals_problem)
    if not facts.is_playable:
        raise SystemExit(1)


@command
@report_format_option
def info(output: str) -> None:
    """Describe the file: its source, rules, counts and scores.

    \b
    Example:
      beedb info
    """
    with reading(database_path()) as snapshot:
        found = read_info.info(snapshot)
    show([json_text(found)] if output == "json" else info_lines(found), colour=output == "table")
