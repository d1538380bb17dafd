"""`hints`."""

from typing import TYPE_CHECKING

from beedb.cli.base import command, database, show_sql_option
from beedb.cli.output import report_format_option, show, show_statements, width_of
from beedb.cli.selection import (
    Date,
    guesses_option,
    hint_option,
    not_in_sql,
    nudge_options,
    point_to_assist,
    puzzle_options,
    read_guesses,
    selection,
)
from beedb.game.alphabet import Alphabet
from beedb.render.hints import clue_json, clue_line, hints_lines, nudge_json, nudge_line
from beedb.render.rows import json_text

if TYPE_CHECKING:
    from beedb.game.clues import Clue
    from beedb.game.nudges import Nudge


@command()
@puzzle_options
@guesses_option("A file of the words that you have found. The hints leave them out.")
@nudge_options
@report_format_option
@show_sql_option
def hints(
    letters: tuple[str, ...],
    date: Date,
    series: str | None,
    guesses: str | None,
    nudge: bool,
    clue: bool,
    number: int | None,
    step: int | None,
    output: str,
    show_sql: bool,
) -> None:
    """Show hints for a puzzle, without giving away a word.

    The grid counts the answers by first letter and length. The two-letter list counts them by
    their first two letters.

    \b
    Examples:
      beedb hints c ahiort
      beedb hints c ahiort --guesses mine.txt --clue
      beedb hints c ahiort --guesses mine.txt --nudge
      beedb hints c ahiort --guesses mine.txt --nudge --word 2 --step 3
    """
    chosen = selection(letters, date, series)
    single = hint_option(nudge, clue, number, step)
    db = database()
    if show_sql and guesses:
        raise not_in_sql("--guesses")
    if show_sql and single:
        raise not_in_sql(single)
    made = read_guesses(guesses)
    if clue:
        show_clue(db.clue(**chosen, guesses=made, number=number or 1), output)
        return
    if single:
        left = db.hints_left(**chosen, guesses=made, number=number or 1, step=step or 1)
        show_nudge(left.nudge, left.alphabet, output)
        return
    with db.trace() as statements:
        if made:
            found = db.hints_left(**chosen, guesses=made).hints
        else:
            found = db.hints(**chosen)  # the simpler call loads less, which saves 4% of the command
    if show_sql:
        show_statements(statements)
    elif output == "json":
        show([json_text({name: value for name, value in vars(found).items() if name != "alphabet"})])
    else:
        show(hints_lines(found, width_of(output)), colour=output == "table")
        point_to_assist(date, output)


def show_clue(clue: "Clue | None", output: str) -> None:
    if output == "json":
        show([clue_json(clue)])
    else:
        show([clue_line(clue)])


def show_nudge(nudge: "Nudge | None", alphabet: Alphabet, output: str) -> None:
    if output == "json":
        show([nudge_json(nudge)])
    else:
        show([nudge_line(nudge, alphabet)])
