"""`archive`: published puzzles, and the days of a calendar."""

import datetime

import click

from beedb.alphabet import ENGLISH
from beedb.cli.base import PATH, Group, a_date, database_path, date_range, dry_run_option, series_option
from beedb.cli.output import format_option, report_format_option, screen_size, show, show_rows, tell, warn
from beedb.cli.words import change_words
from beedb.errors import BeedbError
from beedb.phrases import counted, listed
from beedb.read import compare as comparing
from beedb.read.connection import reading, stored_settings
from beedb.read.puzzles import Day, days_between, require_series, spans
from beedb.read.verdicts import learned_edits
from beedb.render.curation import commonest, comparison_lines
from beedb.render.facts import span_line
from beedb.render.puzzle import puzzle_totals_line
from beedb.render.rows import json_text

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
def import_files(paths: tuple[str, ...], series: str, replace: bool) -> None:
    """Store puzzles from the published game's JSON.

    PATH holds one object, an array or JSON Lines, or is a folder of such files. Each puzzle has
    printDate, centerLetter, outerLetters and answers.

    \b
    Example:
      beedb archive import days/ --series nyt
    """
    from beedb.sources.puzzles import read_puzzles
    from beedb.write.puzzles import import_puzzles
    from beedb.write.transaction import writing

    settings = stored_settings(database_path())
    puzzles = read_puzzles(paths, settings[1] if settings else ENGLISH)
    with writing(database_path(), create=True) as transaction:
        new, replaced, unchanged = import_puzzles(transaction, series, puzzles, replace)
    tell(f"Series '{series}': {counted(new, 'new puzzle')}, {replaced:,} replaced, {unchanged:,} unchanged.")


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
    with reading(database_path()) as snapshot:
        found = spans(snapshot) if series is None else {series: require_series(snapshot, series)}
        days = days_between(snapshot, series, first, last)
    show_rows(output, Day._fields, days)
    show((span_line(*item) for item in found.items()), err=True)
    if not found:
        tell("There are no puzzles yet. Add some with 'beedb archive import' or 'beedb generate --days'.")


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
    with reading(database_path()) as snapshot:
        found = comparing.compare(snapshot, comparing.comparable_puzzles(snapshot, series, first, last))
    if output != "json":
        show(comparison_lines(series, found, limit, screen_size().columns), colour=output == "table")
        return
    words = {
        name: [{"word": word, "days": days} for word, days in commonest(counts, limit)]
        for name, counts in (("missing", found.missing), ("extra", found.extra))
    }
    show([json_text({"series": series, **found._asdict(), **words})])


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
    from beedb.write.curation import Outcome, replace_learned
    from beedb.write.transaction import Transaction

    def make(transaction: Transaction) -> Outcome:
        if undo:
            return replace_learned(transaction, [])
        puzzles = comparing.comparable_puzzles(transaction, series, first, last)
        edits = learned_edits(transaction, series, puzzles)
        tell(
            f"Series '{series}' has verdicts on {counted(len(edits), 'word')} in "
            f"{counted(len(puzzles), 'day')}."
        )
        return replace_learned(transaction, edits)

    change_words(make, dry_run)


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
    from beedb.write.calendar import set_day
    from beedb.write.transaction import writing

    with writing(database_path()) as transaction:
        puzzle, warnings = set_day(transaction, series, date, " ".join(letters), replace, force)
    warn(*warnings)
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
    from beedb.write.puzzles import remove_days
    from beedb.write.transaction import writing

    with writing(database_path()) as transaction:
        removed = remove_days(transaction, series, dates)
    for puzzle in removed:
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
    from beedb.write.calendar import refresh_days
    from beedb.write.transaction import writing

    with writing(database_path(), dry_run=dry_run) as transaction:
        checked, changed, broken = refresh_days(transaction, series, dates)
    for old, new in changed:
        gained, lost = set(new.words) - set(old.words), set(old.words) - set(new.words)
        moves = [f"+{word}" for word in sorted(gained)] + [f"-{word}" for word in sorted(lost)]
        tell(f"{old.date}  {old.honeycomb}  {old.score} to {new.score} points  {listed(moves)}")
    tell(
        f"{'Would change' if dry_run else 'Changed'} {len(changed):,} of "
        f"{counted(checked, 'day' if dates else 'future day')}."
    )
    if broken:
        raise BeedbError(
            f"No unbarred pangram is left for {listed([str(puzzle.date) for puzzle in broken], 50)}, "
            "so the old answers stay. Choose new letters with 'beedb archive set --replace'."
        )
