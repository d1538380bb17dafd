"""`archive`: published puzzles, and the days of a calendar."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator

import click

import beedb
from beedb.api.series import DATE_ORDERS, Span
from beedb.cli.base import (
    PATH,
    Group,
    a_date,
    database,
    date_range,
    dry_run_option,
    encoding_option,
    series_option,
)
from beedb.cli.output import format_option, report_format_option, screen_size, show, show_records, tell
from beedb.cli.words import show_outcome
from beedb.errors import BeedbError
from beedb.game.honeycomb import Honeycomb
from beedb.phrases import counted, listed
from beedb.render.puzzle import puzzle_totals_line
from beedb.render.rows import json_text, table_lines
from beedb.render.style import bold, escaped, flowed, gold

Date = datetime.date | None
_series = series_option("The series of puzzles.")


@click.group(cls=Group)
def archive() -> None:
    """Import, list, change and learn from dated puzzles.

    Puzzles belong to a named series, and each keeps its own answers, whatever later happens to
    the word list.

    \b
    Example:
      beedb archive import puzzles.jsonl
    """


@archive.command("import")
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
@_series
@click.option("--replace", is_flag=True, help="Overwrite stored days that differ.")
@click.option(
    "--rules", default="nyt", metavar="NAME|FILE", help="For puzzles that name none.  [default: nyt]"
)
@encoding_option
@click.option(
    "--date-order", type=click.Choice(list(DATE_ORDERS)), help="Whether 01/02 has its day or month first."
)
def import_files(
    paths: tuple[str, ...],
    series: str,
    replace: bool,
    encoding: str | None,
    date_order: str | None,
    rules: str,
) -> None:
    """Store puzzles from the published game's JSON, or from CSV.

    PATH is a file or a folder of them. Each puzzle has printDate, centerLetter, outerLetters and
    answers, as the game serves them or as 'beedb export' writes them.

    \b
    Example:
      beedb archive import days/ --series nyt
    """
    done = (
        database(writable=True, create=True)
        .series(series)
        .import_(paths, replace=replace, encoding=encoding, date_order=date_order, rules=rules)
    )
    new = counted(done.new, "new puzzle")
    tell(f"Series '{series}': {new}, {done.replaced:,} replaced, {done.unchanged:,} unchanged.")


@archive.command("list")
@series_option("Only this series.", None)
@date_range
@format_option
def list_days(series: str | None, first: Date, last: Date, output: str) -> None:
    """List the days, and say when each series runs out.

    \b
    Example:
      beedb archive list --series site --from today
    """
    found = database().calendar(series, first, last)
    show_records(output, beedb.Day, found.days)
    show((span_line(*item) for item in found.spans.items()), err=True)
    if not found.spans:
        tell("There are no puzzles yet. Add some with 'beedb archive import' or 'beedb generate --days'.")


@archive.command()
@_series
@date_range
@format_option
def review(series: str, first: Date, last: Date, output: str) -> None:
    """Show each day's pangrams, ease, rarest answers and flagged words.

    \b
    Example:
      beedb archive review --series site --from today
    """
    db = database()
    days = db.series(series).review(first, last)
    if output == "table":
        show(review_table(days))
    else:
        show_records(output, beedb.Review, days)
    if not db.is_graded:
        tell("Tip: after 'beedb grade', this shows each day's ease and rarest answers.")


@archive.command()
@_series
@date_range
@click.option(
    "--limit", type=click.IntRange(min=0), default=20, metavar="N", help="Words to list.  [default: 20]"
)
@report_format_option
def compare(series: str, first: Date, last: Date, limit: int, output: str) -> None:
    """Measure the word list against the answers of a series.

    \b
    Example:
      beedb archive compare --from 2024-03-26
    """
    found = database().series(series).compare(first, last)
    if output == "json":
        show([comparison_json(series, found, limit)])
    else:
        show(comparison_lines(series, found, limit, screen_size().columns), colour=output == "table")


@archive.command()
@_series
@date_range
@click.option("--undo", is_flag=True, help="Forget all that was learned.")
@dry_run_option
def learn(series: str, first: Date, last: Date, undo: bool, dry_run: bool) -> None:
    """Edit the word list to agree with a series.

    Answers are added, and words that fitted but were not accepted are removed. The latest verdict
    wins, and your own edits outrank them all. Each run replaces what the last one learned.

    \b
    Examples:
      beedb archive learn
      beedb archive learn --undo
    """
    outcome = database(writable=True).series(series).learn(first, last, undo=undo, dry_run=dry_run)
    if not undo:
        verdicts = counted(len(outcome.edits), "word")
        tell(f"Series '{series}' has verdicts on {verdicts} in {counted(outcome.days, 'day')}.")
    show_outcome(outcome, dry_run)


@archive.command("set")
@click.argument("date", type=a_date)
@click.argument("letters", nargs=-1, required=True, metavar="HONEYCOMB")
@_series
@click.option("--replace", is_flag=True, help="Overwrite the day's puzzle.")
@click.option(
    "--force", is_flag=True, help="Allow letters that the series has used, or only barred pangrams."
)
def set_by_hand(
    date: datetime.date, letters: tuple[str, ...], series: str, replace: bool, force: bool
) -> None:
    """Give a day the honeycomb of your choice.

    \b
    Example:
      beedb archive set 2027-02-14 l aeintv --series site --replace
    """
    puzzle = database(writable=True).series(series).set(date, " ".join(letters), replace=replace, force=force)
    totals = puzzle_totals_line(puzzle)
    tell(f"Series '{series}' has '{puzzle.honeycomb}' on {date}: {totals}.")


@archive.command()
@click.argument("dates", nargs=-1, required=True, type=a_date, metavar="DATE...")
@_series
def remove(dates: tuple[datetime.date, ...], series: str) -> None:
    """Remove days from a series.

    \b
    Example:
      beedb archive remove 2027-12-25 --series site
    """
    for puzzle in database(writable=True).series(series).remove(dates):
        tell(f"Removed '{puzzle.honeycomb}' of {puzzle.date} from series '{series}'.")


@archive.command()
@click.argument("dates", nargs=-1, type=a_date, metavar="[DATE]...")
@_series
@dry_run_option
def refresh(dates: tuple[datetime.date, ...], series: str, dry_run: bool) -> None:
    """Bring the answers of future days up to date with the word list.

    Today and past days change only when they are named. A day that would lose its last pangram
    is left as it is and reported, with exit status 1.

    \b
    Example:
      beedb archive refresh --series site
    """
    done = database(writable=True).series(series).refresh(dates, dry_run=dry_run)
    show(refreshed_lines(done), err=True)
    tell(
        f"{'Would change' if dry_run else 'Changed'} {len(done.changed):,} of "
        f"{counted(done.checked, 'day' if dates else 'future day')}."
    )
    if done.broken:
        raise BeedbError(
            f"No unbarred pangram is left for {listed([str(puzzle.date) for puzzle in done.broken], 50)}, "
            "so the old answers stay. Choose new letters with 'beedb archive set --replace'."
        )


def span_line(series: str, span: Span) -> str:
    left = (span.last - datetime.date.today()).days
    gaps = (span.last - span.first).days + 1 - span.days
    line = f"{escaped(series)}: {counted(span.days, 'day')} from {span.first}"
    line += f", with {counted(gaps, 'day')} missing" if gaps else ""
    return line + (
        f"; runs out after {span.last}, in {counted(left, 'day')}"
        if left >= 0
        else f"; ran out after {span.last}"
    )


def review_table(days: Iterable[beedb.Review]) -> Iterator[str]:
    def cells(day: beedb.Review) -> tuple[object, ...]:
        ease = "" if day.ease is None else f"{day.ease:.2f}"
        marked = gold(escaped(" ".join(day.flagged))) if day.flagged else ""
        return (
            day.date,
            str(Honeycomb(day.letters, day.center)),
            day.word_count,
            ease,
            day.pangrams,
            day.rarest,
            marked,
        )

    return table_lines(
        ("date", "letters", "words", "ease", "pangrams", "rarest", "flagged"), map(cells, days)
    )


def refreshed_lines(refreshed: beedb.Refreshed) -> Iterator[str]:
    for old, new in refreshed.changed:
        gained, lost = set(new.words) - set(old.words), set(old.words) - set(new.words)
        moves = [f"+{word}" for word in sorted(gained)] + [f"-{word}" for word in sorted(lost)]
        yield escaped(
            f"{old.date}  {old.honeycomb}  {old.score} to {new.score} points  {listed(moves)}".rstrip()
        )


def _commonest(words: Counter[str], count: int) -> list[tuple[str, int]]:
    return sorted(words.items(), key=lambda item: (-item[1], item[0]))[:count]


def comparison_lines(series: str, comparison: beedb.Comparison, count: int, size: int) -> Iterator[str]:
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
        yield bold(f"{title}: {counted(len(words), 'word')}") + (
            " (most often, with days)" if words and count else ""
        )
        items = (f"{escaped(word)} {days}" for word, days in _commonest(words, count))
        yield from ("  " + line for line in flowed(items, size - 2, "  "))


def comparison_json(series: str, comparison: beedb.Comparison, count: int) -> str:
    words = {
        name: [{"word": word, "days": days} for word, days in _commonest(counts, count)]
        for name, counts in (("missing", comparison.missing), ("extra", comparison.extra))
    }
    return json_text({"series": series, **vars(comparison), **words})
