"""`word`."""

from collections.abc import Iterator

import click

import beedb
from beedb.cli.base import command, database, show_sql_option, whole_number
from beedb.cli.output import report_format_option, show, show_statements
from beedb.cli.top import totals_table
from beedb.errors import BeedbError
from beedb.phrases import counted
from beedb.render.rows import json_text
from beedb.render.style import bold, escaped
from beedb.terms import call


@command()
@click.argument("text", metavar="WORD")
@click.option(
    "--limit",
    type=whole_number(0),
    default=5,
    metavar="N",
    help="How many honeycombs to list.  [default: 5]",
)
@report_format_option
@show_sql_option
def word(text: str, limit: int, output: str, show_sql: bool) -> None:
    """Show a word's score and meaning, and the best honeycombs that have it.

    If the word is not an answer, this says why, and the exit status is 1.

    \b
    Example:
      beedb word chariot
    """
    db = database()
    with db.trace() as statements:
        facts = db.word(text, limit)
    if show_sql:
        if not facts.is_playable:
            raise BeedbError(
                f"'{facts.word}' is not an answer, so there is no query to show: {facts.reason}."
            )
        show_statements(statements)
        return
    if output == "json":
        show([json_text(vars(facts) | {"edits": [edit.columns for edit in facts.edits]})])
    else:
        show(_word_lines(facts), colour=output == "table")
    if not facts.is_playable:
        raise SystemExit(1)


_DONE = {
    "add": "Added",
    "remove": "Removed",
    "bar": "Barred as a pangram",
    "bonus": "Made a bonus word",
    "define": "Defined",
}


def _word_lines(facts: beedb.WordFacts) -> Iterator[str]:
    word = bold(escaped("/".join(facts.spellings) or facts.word))
    if facts.is_bonus:
        yield f"{word} is a bonus word: a game accepts it, but it scores nothing."
    elif facts.score is None:
        yield f"{word} cannot be played: {escaped(str(facts.reason))}."
    elif facts.is_pangram:
        yield f"{word} scores {counted(facts.score, 'point')}, as a pangram."
    else:
        yield f"{word} scores {counted(facts.score, 'point')}."
    if facts.definition:
        label = "Meaning"
        if facts.headword != facts.word:
            label += f", as a form of {facts.headword}"
        yield escaped(f"{label}: {facts.definition}")
    if facts.zipf == 0:
        yield "Its zipf is 0: too rare to count."
    elif facts.zipf is not None:
        uses = float(f"{10**facts.zipf:.1g}")  # to one significant figure
        yield f"Its zipf is {facts.zipf:g}: about {uses:,.0f} uses in a billion words."
    for edit in facts.edits:
        by = call("series.learn") if edit.origin == "archive" else "an edit"
        line = f"{_DONE[edit.action]} by {by}"
        if edit.reason:
            line += f": {escaped(edit.reason)}"
        yield line + "."
    for series, date in facts.last_accepted.items():
        days = counted(facts.times_accepted[series], "day")
        yield f"Last accepted by {escaped(series)} on {date}."
        yield f"It has come up there on {days}."
    if facts.times_found or facts.times_missed:
        found = counted(facts.times_found, "game")
        yield f"You have found it in {found}, and missed it in {facts.times_missed:,}."
    if facts.honeycomb_count:
        yield f"It is an answer in {counted(facts.honeycomb_count, 'honeycomb')}."
    elif facts.unused_because:
        yield f"It is in no valid honeycomb: {facts.unused_because}."
    if facts.honeycombs:
        yield ""
        yield from totals_table(facts.honeycombs)
