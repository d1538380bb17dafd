"""`sql`."""

import os

import click

import beedb
from beedb.cli.base import command, database
from beedb.cli.output import format_option, show_rows


def _paths_by_name(
    context: click.Context, parameter: click.Parameter, values: tuple[str, ...]
) -> dict[str, str]:
    paths = {}
    for value in values:
        name, _, path = value.partition("=")
        if not (name and path):
            raise click.BadParameter(f"{value!r} is not NAME=FILE. Write it as in other=other.db.")
        if name in paths:
            raise click.BadParameter(f"two databases are called {name!r}. Give each a name of its own.")
        paths[name] = os.path.expanduser(path)  # not every shell expands a ~ that follows =
    return paths


# A query may start with a -- comment, which is no option.
@command(context_settings={"ignore_unknown_options": True})
@click.argument("query")
@click.option(
    "--attach",
    metavar="NAME=FILE",
    multiple=True,
    callback=_paths_by_name,
    help="Open another database, read-only. Its tables are NAME.words and so on. Can be repeated.",
)
@format_option
def sql(query: str, attach: dict[str, str], output: str) -> None:
    """Run an SQL query of your own.

    The query cannot change the database. Use - to read it from standard input. These are the
    tables and views, with their columns:

    \b
    words             word, mask, length, score, is_pangram
    honeycombs        letters, center, score, word_count, pangram_count, perfect_count, is_bingo
    solutions         letters, center, word, length, score, is_pangram
    hint_grid         letters, center, first_letter, length, word_count
    hint_pairs        letters, center, prefix, word_count
    ranks             letters, center, rank, percent, score
    puzzles           series, date, letters, center, score, word_count, pangram_count, rules, alphabet
    puzzle_answers    series, date, word, score, is_pangram
    puzzle_ranks      series, date, rank, percent, score
    word_edits        word, action, origin, reason, in_list
    alphabet          letter, bit
    bonus_words       word, mask
    spellings         word, spelling
    word_frequencies  word, zipf
    honeycomb_grades  letters, center, ease, pangram_zipf
    definitions       word, headword, definition
    found_words       game_id, played_on, word, score, is_pangram
    missed_words      game_id, series, date, word, score, is_pangram, is_certain
    games             id, series, date, letters, center, score, word_count, rank, and more

    \b
    Examples:
      beedb sql "SELECT center, max(score) FROM honeycombs GROUP BY center"
      beedb sql --attach old=old.db "SELECT word FROM words EXCEPT SELECT word FROM old.words"
    """
    text = beedb.read_text("-") if query == "-" else query
    with database().stream(text, attach=attach) as statement:
        show_rows(output, statement.columns, statement)
