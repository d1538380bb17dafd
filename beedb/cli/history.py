"""`history`."""

import datetime
import sys
from collections.abc import Iterator
from operator import attrgetter
from typing import Any

import click
from click.core import ParameterSource

import beedb
from beedb.cli.base import PATH, Group, a_date, database, series_option, whole_number
from beedb.cli.output import (
    format_option,
    report_format_option,
    rows_format_option,
    show,
    show_records,
    show_rows,
    tell,
    warn,
    width_of,
)
from beedb.cli.selection import honeycomb_argument, replace_option
from beedb.errors import UsageError
from beedb.game.summary import Chart
from beedb.phrases import counted, listed
from beedb.render.puzzle import meaning_lines
from beedb.render.rows import anki_lines, json_text, table_lines
from beedb.render.style import Styled, bold, dim, escaped, flowed, gold, width
from beedb.terms import call

_BAR_WIDTH = 20
_SCREENFUL = 20  # words
_only_series = series_option("Only the games of this series.")


@click.group(cls=Group, invoke_without_command=True, subcommand_metavar="[COMMAND [ARGS]...]")
@_only_series
@report_format_option
@click.pass_context
def history(context: click.Context, series: str | None, output: str) -> None:
    """Show your streaks, your ranks and the words that you miss.

    The database keeps the games of 'beedb play' and 'beedb assist --save', and those that you
    import. With no command, this adds them up. It gives away nothing of a game that is still open.

    \b
    Examples:
      beedb history
      beedb history missed
      beedb history import state.json
    """
    if context.invoked_subcommand:
        if series is not None or context.get_parameter_source("output") == ParameterSource.COMMANDLINE:
            raise UsageError(f"Put --series and --format after '{context.invoked_subcommand}'.")
        return
    summary = database().history.summary(series=series)
    if output == "json":
        show([json_text(summary)])
    elif summary.game_count or summary.drill_count:
        show(_summary_lines(summary, width_of(output)), colour=output == "table")
    else:
        tell(_no_games())


def _no_games() -> str:
    return (
        f"There are no games yet. Run {call('play')}, {call('history.save', 'PAGE', save='today')} "
        f"or {call('history.import_', 'FILE')}."
    )


def _answers_wanted(count: int) -> str:
    return (
        f"The answers of {counted(count, 'game')} are not known yet. "
        f"Add them with {call('series.import_', 'FILE')} or, for a day whose hints page you saved, "
        f"{call('history.answers', 'DATE', 'FILE')}."
    )


def _summary_lines(summary: beedb.Summary, size: int) -> Iterator[str]:
    for label, fact in summary.facts().items():
        yield f"{bold(label.ljust(7))} {fact}"
    for chart in summary.charts():
        yield ""
        yield from _chart_lines(chart, size)
    notes = []
    if summary.open_count:
        notes.append("An open game is in no month or length until it is over.")
    if summary.uncertain_count:
        notes.append(_answers_wanted(summary.uncertain_count))
    for note in notes:
        yield ""
        yield from map(dim, flowed(escaped(note).split(), min(size, 100)))


def _chart_lines(chart: Chart, size: int) -> Iterator[str]:
    columns = list(zip(*chart.rows.values(), strict=True))
    figures = [max(len(bar.figure) for bar in column) for column in columns]
    notes = [max(len(bar.note) for bar in column) for column in columns]
    room = size - max(map(width, chart.rows)) - sum(figures) - sum(notes) - 4 * len(columns)
    longest = max(0, min(_BAR_WIDTH, room // len(columns)))
    rows = []
    for label, bars in chart.rows.items():
        cells = []
        for bar, figure in zip(bars, figures, strict=True):
            blocks = round(longest * bar.share)
            drawn = gold("█" * blocks) + dim("·" * (longest - blocks))
            cells.append(Styled(f"{drawn} {bar.figure:>{figure}} {bar.note}".rstrip()))
        rows.append([label, *cells])
    return table_lines(chart.headings, rows)


@history.command("list")
@_only_series
@format_option
def list_games(series: str | None, output: str) -> None:
    """List your games, oldest first.

    \b
    Example:
      beedb history list --format csv
    """
    games = database().history.list(series=series)
    show_records(output, beedb.PlayedGame, games)
    if not games:
        tell(_no_games())


@history.command()
@click.option(
    "--limit",
    type=whole_number(1),
    metavar="N",
    help=f"How many words to list.  [default: {_SCREENFUL} in a table on a terminal, and otherwise all]",
)
@_only_series
@rows_format_option("anki")
def missed(limit: int | None, series: str | None, output: str) -> None:
    """List the words that you miss, with those most worth learning first.

    'missed' counts the games in which you missed a word, and 'seen' those in which it came up.
    A word sinks each time that you find it. The format anki is a CSV file of flash cards.

    \b
    Examples:
      beedb history missed
      beedb history missed --limit 200 --format anki > cards.csv
    """
    games = database().history
    has_more = False
    if limit is None and output == "table" and sys.stdout.isatty():
        words = games.missed(_SCREENFUL + 1, series=series)
        words, has_more = words[:_SCREENFUL], len(words) > _SCREENFUL
    else:
        words = games.missed(limit, series=series)
    is_certain = all(word.is_certain for word in words)
    columns = ["word", "missed", "seen", "last_missed", "definition"]
    if output == "anki":
        show(anki_lines((word.spelled, word.definition) for word in words))
        if blank := sum(not word.definition for word in words):
            warn(f"The back is empty on {counted(blank, 'card')}, because the word has no definition.")
    elif output != "table":
        if not is_certain:
            columns.append("is_certain")
        show_rows(output, columns, map(attrgetter(*columns), words))
    elif words:
        show(_missed_table(columns, words, width_of(output)))
    if has_more:
        tell(f"These are the first {len(words)}. For more, use --limit.")
    if not is_certain:
        marked = "A word with ? is" if output == "table" else "Some words are"
        tell(
            f"{marked} not certain, but a guess from the word list. "
            f"To settle a day, run {call('history.answers', 'DATE', 'FILE')}."
        )
    if not words and (count := games.summary(series=series).uncertain_count):
        tell(_answers_wanted(count))
    elif not words:
        tell("No words are missed yet. A game counts once its day is over, or you give up.")


def _missed_table(columns: list[str], words: list[beedb.MissedWord], size: int) -> Iterator[str]:
    """The table, with each definition wrapped to the screen."""
    room = (
        size
        - max((width(word.spelled) for word in words), default=0)
        - len(" ?  missed  seen  last_missed  ")
    )
    rows: list[list[Any]] = []
    for word in words:
        first, *rest = list(flowed(escaped(word.definition or "").split(), max(20, room))) or [""]
        label = word.spelled if word.is_certain else f"{word.spelled} ?"
        rows.append([label, word.missed, word.seen, word.last_missed, Styled(first)])
        rows += ([None, None, None, None, Styled(line)] for line in rest)
    return table_lines(columns, rows)


@history.command()
@click.argument("date", type=a_date)
@click.argument("path", type=PATH, metavar="FILE")
@series_option("The series of the game, if several have one on that date.")
@replace_option
def answers(date: datetime.date, path: str, series: str | None, replace: bool) -> None:
    """Add a day's official answers, and see what you missed.

    FILE has the answers as you copy them from the game next morning, or use - to paste them. They
    must match the hints page that 'beedb assist --save' kept. The day is stored in its series.

    \b
    Example:
      beedb history answers yesterday answers.txt
    """
    text = beedb.read_text(path)
    game = database(writable=True).history.answers(date, text, series=series, replace=replace)
    standing, puzzle = game.standing, game.puzzle
    tell(f"Stored '{puzzle.honeycomb}' as {date}: {puzzle.summary}.")
    found = f"{counted(standing.word_count, 'word')} and {counted(standing.score, 'point')}"
    show([f"You found {found}: {bold(escaped(standing.rank))}."])
    if game.remaining.answers and date < datetime.date.today():
        lines = meaning_lines(game.remaining, game.definitions, width_of("table"))
        show(["", "You missed:", *lines])


@history.command("import")
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="FILE...")
@series_option("The series of the games.  [default: that of a site's record, or else nyt]")
@replace_option
def import_files(paths: tuple[str, ...], series: str | None, replace: bool) -> None:
    """Add games that you played in a browser.

    FILE is the published game's saved state, as JSON, or the record that a beedb site exports. Any
    puzzle in it is stored too. Importing again only adds, and no account ID is stored.

    \b
    Example:
      beedb history import state.json
    """
    done = database(writable=True, create=True).history.import_(paths, series=series, replace=replace)
    games = f"{counted(done.new, 'new game')}, {done.updated:,} updated, {done.unchanged:,} unchanged"
    tell(f"Imported {games}, and {counted(done.new_puzzles, 'new puzzle')}.")
    for name, dates in done.waiting.items():
        tell(
            f"Series '{name}' lacks the puzzle that you played on {listed(dates, 31)}. Your words are kept "
            f"until you add it with {call('series.import_', 'FILE', series=name)}."
        )


@history.command()
@click.argument("date", type=a_date)
@honeycomb_argument
@series_option("The series of the game.")
def remove(date: datetime.date, letters: tuple[str, ...], series: str | None) -> None:
    """Forget a game.

    If the date has several games, give the series or the honeycomb of one. A stored puzzle stays.

    \b
    Examples:
      beedb history remove 2027-01-05
      beedb history remove today c ahiort
    """
    game = database(writable=True).history.remove(date, " ".join(letters) or None, series=series)
    where = f" in series '{game.series}'" if game.series else ""
    tell(f"Removed your game of {game.date}{where}, with {counted(game.word_count, 'word')}.")
