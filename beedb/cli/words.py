"""`words`: editing the word list."""

from collections.abc import Iterator
from dataclasses import astuple
from typing import Any

import click

import beedb
from beedb.cli.base import PATH, Group, database, dry_run_option, encoding_option, options
from beedb.cli.build import FILE_OPTIONS, file_options, take_file_options
from beedb.cli.output import format_option, show, show_rows, tell
from beedb.cli.reports import show_sources
from beedb.errors import UsageError
from beedb.game.edits import ADD, BAR, BONUS, ORIGINS, REMOVE, dormant_warning, how_to_refresh
from beedb.game.honeycomb import Honeycomb
from beedb.phrases import counted, listed
from beedb.render.style import escaped

_BIGGEST = 5

_reason_option = click.option("--reason", default="", help="A note of why, which 'beedb words list' shows.")
_edit_options = options(
    click.argument("texts", nargs=-1, metavar="[WORD]..."),
    click.option(
        "--file",
        "files",
        type=PATH,
        multiple=True,
        help="Take the words from this list, in any format that build reads.",
    ),
    _reason_option,
    dry_run_option,
    file_options,
)
_HEADINGS = {"Options": "--file --reason --dry-run", "How to read the file of --file": FILE_OPTIONS}


@click.group(cls=Group)
def words() -> None:
    """Edit the word list.

    Your edits are kept apart from the list itself, so they still apply after a new build. Stored
    puzzles keep their answers until you update them: see 'beedb archive refresh --help'.

    \b
    Example:
      beedb words add cacio --reason "on every menu"
    """


@words.command(headings=_HEADINGS)
@_edit_options
def add(**request: Any) -> None:
    """Add words to the answers.

    \b
    Example:
      beedb words add cacio --dry-run
    """
    _edit(ADD, **request)


@words.command(headings=_HEADINGS)
@_edit_options
def remove(**request: Any) -> None:
    """Remove words, so that games do not accept them.

    \b
    Example:
      beedb words remove --file unwanted.txt --reason obscure
    """
    _edit(REMOVE, **request)


@words.command(headings=_HEADINGS)
@_edit_options
def bar(**request: Any) -> None:
    """Stop words from being a new puzzle's only pangram.

    A barred word is still an answer. But 'beedb generate' chooses only puzzles that also have a
    pangram that is not barred.

    \b
    Example:
      beedb words bar thoracic
    """
    _edit(BAR, **request)


@words.command(headings=_HEADINGS)
@_edit_options
def bonus(**request: Any) -> None:
    """Make bonus words, which are accepted but score nothing.

    \b
    Example:
      beedb words bonus trochaic
    """
    _edit(BONUS, **request)


@words.command()
@click.argument("word")
@click.argument("texts", nargs=-1, required=True, metavar="TEXT")
@_reason_option
@dry_run_option
def define(word: str, texts: tuple[str, ...], reason: str, dry_run: bool) -> None:
    """Say what a word means, in your own words.

    The definition is also the word's clue. If it has the word in it, the clue has a blank there.

    \b
    Example:
      beedb words define taco "A folded tortilla with a filling"
    """
    outcome = database(writable=True).words.define(word, " ".join(texts), reason=reason, dry_run=dry_run)
    show_outcome(outcome, dry_run)


def _edit(action: str, texts: tuple[str, ...], **request: Any) -> None:
    if not (texts or request["files"]):
        raise UsageError(f"No words were given. Type them after '{action}', or use --file to name a list.")
    how_to_read = beedb.ReadOptions(**take_file_options(request))
    edits = database(writable=True).words
    make = {ADD: edits.add, REMOVE: edits.remove, BAR: edits.bar, BONUS: edits.bonus}[action]
    outcome = make(texts, options=how_to_read, **request)
    is_fit_to_print = "offensive" not in request["files"]
    show_outcome(outcome, request["dry_run"], is_fit_to_print)
    if is_fit_to_print:
        show(_no_change_lines(action, outcome, request["dry_run"]), err=True)


@words.command()
@click.argument("texts", nargs=-1, required=True, metavar="WORD...")
@dry_run_option
def reset(texts: tuple[str, ...], dry_run: bool) -> None:
    """Undo your edits of words.

    For a word that you have not edited, this undoes what 'beedb archive learn' did to it.

    \b
    Example:
      beedb words reset thoracic
    """
    show_outcome(database(writable=True).words.reset(texts, dry_run=dry_run), dry_run)


@words.command("list")
@click.option(
    "--origin",
    type=click.Choice(ORIGINS),
    help="Only your own edits (user), or only those of 'beedb archive learn' (archive).",
)
@format_option
def list_edits(origin: str | None, output: str) -> None:
    """List the edits that have been made.

    To copy them to another database, save the list and give it to 'beedb words apply'.

    \b
    Example:
      beedb words list --format csv > edits.csv
    """
    edits = database().words.list(origin)
    # The last columns come only where they are needed, so that other lists stay as programs have had them.
    width = max((6 if edit.definition else 5 if edit.spellings else 4 for edit in edits), default=4)
    rows = ((*edit.columns.values(), [*edit.spellings], edit.definition)[:width] for edit in edits)
    show_rows(output, list(beedb.Edit.__dataclass_fields__)[:width], rows)


@words.command()
@click.argument("file", type=PATH)
@encoding_option
@dry_run_option
def apply(file: str, encoding: str | None, dry_run: bool) -> None:
    """Make the edits in a file from 'beedb words list'.

    \b
    Example:
      beedb words apply edits.csv
    """
    outcome = database(writable=True).words.apply(file, encoding=encoding, dry_run=dry_run)
    tell(f"Read {counted(len(outcome.edits), 'edit')}.")
    show_outcome(outcome, dry_run)


def show_outcome(outcome: beedb.Outcome, dry_run: bool, names_words: bool = True) -> None:
    show_sources(outcome.sources)
    show(_outcome_lines(outcome, dry_run, names_words), err=True)
    if dry_run:
        tell("Dry run: nothing was written.")


def _outcome_lines(outcome: beedb.Outcome, dry_run: bool, names_words: bool) -> Iterator[str]:
    # A word that moved between the answers and the bonus words is named once, where it arrived.
    changes = (
        ("Added", "add", "word", outcome.added),
        ("Removed", "remove", "word", sorted(set(outcome.removed) - set(outcome.bonus_added))),
        ("Made", "make", "bonus word", outcome.bonus_added),
        ("Removed", "remove", "bonus word", sorted(set(outcome.bonus_removed) - set(outcome.added))),
        ("Defined", "define", "word", outcome.defined),
        ("Undid", "undo", "definition", outcome.undefined),
    )
    for done, verb, noun, words in changes:
        if words:
            names = f": {listed(words)}" if names_words else ""
            yield f"{f'Would {verb}' if dry_run else done} {counted(len(words), noun)}{names}."
    if not any(words for *_, words in changes):
        yield "The word list stays as it is."
    yield from _stored_day_lines(outcome, dry_run)
    if outcome.dormant:
        yield escaped(dormant_warning(outcome.dormant))
    if outcome.totals_problem:
        yield escaped(outcome.totals_problem)
    elif outcome.added or outcome.removed:
        appeared = sum(move.before is None for move in outcome.moves)
        vanished = sum(move.after is None for move in outcome.moves)
        changed = len(outcome.moves) - appeared - vanished
        yield f"Honeycombs: {changed:,} changed, {appeared:,} appeared, {vanished:,} vanished."
        # Someone with a calendar has been told of its days, and no one will play these.
        biggest = sorted(
            outcome.moves, key=lambda m: (-abs((m.after or 0) - (m.before or 0)), -(m.after or 0))
        )
        for letters, center, before, after in map(
            astuple, [] if outcome.days_to_refresh else biggest[:_BIGGEST]
        ):
            move = f"{(after or 0) - (before or 0):+}"
            story = "appeared" if before is None else "vanished" if after is None else f"{before} to {after}"
            yield f"  {Honeycomb(letters, center)}  {move:>5}  {story}"


def _stored_day_lines(outcome: beedb.Outcome, dry_run: bool) -> Iterator[str]:
    changing = {series: dates for series, dates in outcome.days_to_refresh.items() if dates}
    for series, dates in changing.items():
        days = counted(len(dates), "stored day")
        yield escaped(f"In series '{series}', {days} from today on would change: {listed(dates)}.")
        start = "After the edit, run" if dry_run else "Run"
        yield escaped(f"{start} {how_to_refresh(series, dates)} to update {'them' if dates[1:] else 'it'}.")
    if outcome.days_to_refresh and not changing and (outcome.added or outcome.removed):
        yield "No stored day from today on would change."


def _no_change_lines(action: str, outcome: beedb.Outcome, dry_run: bool) -> Iterator[str]:
    """What the user's own edits mean where they changed no word."""
    edited = [edit.word for edit in outcome.edits]
    if action == BAR:
        yield (
            f"{'Would bar' if dry_run else 'Barred'} {counted(len(edited), 'word')} from being a puzzle's "
            f"only pangram: {listed(edited)}."
        )
    if already := sorted(
        set(edited if action == ADD else outcome.absent).difference(
            outcome.added, outcome.removed, outcome.bonus_added, outcome.bonus_removed
        )
    ):
        states = {ADD: "Already in the word list", BONUS: "Already bonus words", BAR: "Not among the answers"}
        state = states.get(action, "Not in the word list")
        yield (
            f"{state}: {listed(already)}. "
            f"The edit {'would' if dry_run else 'will'} still apply to any later list."
        )
