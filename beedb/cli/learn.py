"""`archive compare` and `archive learn`: holding the word list against a series."""

from collections import Counter
from collections.abc import Iterator

import click

import beedb
from beedb.cli.base import (
    command,
    database,
    date_range,
    dry_run_option,
    series_option,
    whole_number,
)
from beedb.cli.outcome import show_outcome
from beedb.cli.output import report_format_option, screen_size, show, tell
from beedb.cli.selection import Date
from beedb.game.puzzle import DEFAULT_SERIES
from beedb.phrases import counted
from beedb.render.rows import json_text
from beedb.render.style import bold, escaped, flowed


@command()
@series_option()
@date_range
@click.option(
    "--limit",
    type=whole_number(0),
    default=20,
    metavar="N",
    help="How many missing and extra words to list.  [default: 20]",
)
@report_format_option
def compare(series: str | None, first: Date, last: Date, limit: int, output: str) -> None:
    """Measure how well the word list matches a series.

    Precision is the share of the list's answers that the series accepted. Recall is the share of
    the series' answers that the list has. F1 combines the two, and 1 is a perfect match.

    \b
    Example:
      beedb archive compare --from 2024-03-26
    """
    days = database().series(series)
    series, found = days.name, days.compare(first, last)
    if output == "json":
        show([_comparison_json(series, found, limit)])
    else:
        show(_comparison_lines(series, found, limit, screen_size().columns), colour=output == "table")


@command()
@series_option("The series of published puzzles.", DEFAULT_SERIES)
@date_range
@click.option("--undo", is_flag=True, help="Forget all that was learned.")
@dry_run_option
def learn(series: str, first: Date, last: Date, undo: bool, dry_run: bool) -> None:
    """Edit the word list to agree with a series.

    Each answer of the series is added to the list. A word that fitted a puzzle but was not an
    answer is removed, unless that day has no pangram and so must be incomplete. If the days
    disagree, the latest one decides, and your own edits always win. Each run replaces what the
    last one learned.

    \b
    Examples:
      beedb archive learn
      beedb archive learn --undo
    """
    outcome = database(writable=True).series(series).learn(first, last, undo=undo, dry_run=dry_run)
    if not undo:
        words = counted(len(outcome.edits), "word")
        tell(f"Learned about {words} from {counted(outcome.days, 'day')} of series '{series}'.")
    show_outcome(outcome, dry_run)


def _commonest(words: Counter[str], count: int) -> list[tuple[str, int]]:
    return sorted(words.items(), key=lambda item: (-item[1], item[0]))[:count]


def _comparison_lines(series: str, comparison: beedb.Comparison, count: int, size: int) -> Iterator[str]:
    yield f"The word list against {counted(comparison.days, 'day')} of {escaped(series)}:"
    yield f"  Precision  {comparison.precision:.3f}"
    yield f"  Recall     {comparison.recall:.3f}"
    yield f"  F1         {comparison.f1:.3f}"
    yield f"  Exact days {comparison.exact_days:,}"
    for title, words in (
        ("Missing from the list", comparison.missing),
        ("Extra in the list", comparison.extra),
    ):
        yield ""
        heading: str = bold(f"{title}: {counted(len(words), 'word')}")
        if words and count:
            heading += " (the most frequent, each with its number of days)"
        yield heading
        items = (f"{escaped(word)} {days}" for word, days in _commonest(words, count))
        yield from ("  " + line for line in flowed(items, size - 2, "  "))


def _comparison_json(series: str, comparison: beedb.Comparison, count: int) -> str:
    words = {
        name: [{"word": word, "days": days} for word, days in _commonest(counts, count)]
        for name, counts in (("missing", comparison.missing), ("extra", comparison.extra))
    }
    return json_text({"series": series, **vars(comparison), **words})
