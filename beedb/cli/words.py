"""`words`: editing the word list."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple
from typing import TypedDict, Unpack

import click

import beedb
from beedb.cli.base import PATH, Group, bundled, database, dry_run_option, encoding_option
from beedb.cli.build import FileOptions, file_options, show_sources
from beedb.cli.output import format_option, show, show_records, tell
from beedb.errors import UsageError
from beedb.game.edits import ADD, BAR, BONUS, ORIGINS, REMOVE
from beedb.game.honeycomb import Honeycomb
from beedb.phrases import counted, listed
from beedb.render.style import escaped


class Request(TypedDict):
    words: Iterable[str]
    files: Iterable[str]
    options: beedb.ReadOptions
    reason: str
    dry_run: bool


def _request(
    texts: tuple[str, ...], files: tuple[str, ...], reason: str, dry_run: bool, **file: Unpack[FileOptions]
) -> Request:
    if not (texts or files):
        raise UsageError(f"Give the words to {click.get_current_context().info_name}, or a --file of them.")
    return Request(
        words=texts, files=files, options=beedb.ReadOptions(**file), reason=reason, dry_run=dry_run
    )


_edit_options = bundled(
    "request",
    _request,
    click.argument("texts", nargs=-1, metavar="[WORD]..."),
    click.option(
        "--file", "files", type=PATH, multiple=True, help="A list of words, in any format that ingest reads."
    ),
    click.option("--reason", default="", help="Why, for 'beedb words list' to show."),
    file_options,
    dry_run_option,
)


@click.group(cls=Group)
def words() -> None:
    """Add, remove and bar words, or make them bonus words.

    Edits are kept apart from the ingested list, and survive a new ingest. Each one updates the
    totals of the honeycombs that it touches.

    \b
    Example:
      beedb words add cacio --reason "on every menu"
    """


@words.command()
@_edit_options
def add(request: Request) -> None:
    """Make words answers.

    \b
    Example:
      beedb words add cacio --dry-run
    """
    _report(ADD, database(writable=True).words.add(**request), request["dry_run"])


@words.command()
@_edit_options
def remove(request: Request) -> None:
    """Stop words being answers, in this list and any later one.

    \b
    Example:
      beedb words remove --file unwanted.txt --reason obscure
    """
    _report(REMOVE, database(writable=True).words.remove(**request), request["dry_run"])


@words.command()
@_edit_options
def bar(request: Request) -> None:
    """Keep words as answers, but never as a puzzle's only pangram.

    \b
    Example:
      beedb words bar thoracic
    """
    _report(BAR, database(writable=True).words.bar(**request), request["dry_run"])


@words.command()
@_edit_options
def bonus(request: Request) -> None:
    """Make bonus words, which are thanked but score nothing.

    \b
    Example:
      beedb words bonus trochaic
    """
    _report(BONUS, database(writable=True).words.bonus(**request), request["dry_run"])


@words.command()
@click.argument("texts", nargs=-1, required=True, metavar="WORD...")
@dry_run_option
def reset(texts: tuple[str, ...], dry_run: bool) -> None:
    """Undo your edits of words or, failing those, learned ones.

    \b
    Example:
      beedb words reset thoracic
    """
    show_outcome(database(writable=True).words.reset(texts, dry_run=dry_run), dry_run)


@words.command("list")
@click.option("--origin", type=click.Choice(ORIGINS), help="Only your own edits, or only learned ones.")
@format_option
def list_edits(origin: str | None, output: str) -> None:
    """List the edits, in a form that 'beedb words apply' reads.

    \b
    Example:
      beedb words list --format csv > edits.csv
    """
    show_records(output, beedb.Edit, database().words.list(origin))


@words.command()
@click.argument("file", type=PATH)
@encoding_option
@dry_run_option
def apply(file: str, encoding: str | None, dry_run: bool) -> None:
    """Make the edits that 'beedb words list' printed for another file.

    \b
    Example:
      beedb words apply edits.csv
    """
    outcome = database(writable=True).words.apply(file, encoding=encoding, dry_run=dry_run)
    tell(f"Read {counted(len(outcome.edits), 'edit')}.")
    show_outcome(outcome, dry_run)


def show_outcome(outcome: beedb.Outcome, dry_run: bool) -> None:
    show_sources(outcome.sources)
    show(outcome_lines(outcome), err=True)
    if dry_run:
        tell("Dry run: nothing was written.")


def _report(action: str, outcome: beedb.Outcome, dry_run: bool) -> None:
    show_outcome(outcome, dry_run)
    show(no_change_lines(action, outcome, dry_run), err=True)


_BIGGEST = 5


def outcome_lines(outcome: beedb.Outcome) -> Iterator[str]:
    for verb, words in (("Added", outcome.added), ("Removed", outcome.removed)):
        if words:
            yield f"{verb} {counted(len(words), 'word')}: {listed(words)}."
    for label, words in (
        ("New bonus words", outcome.bonus_added),
        ("No longer bonus words", outcome.bonus_removed),
    ):
        if words:
            yield f"{label}: {listed(words)}."
    if not (outcome.added or outcome.removed or outcome.bonus_added or outcome.bonus_removed):
        yield "The word list stays as it is."
    if outcome.dormant:
        yield escaped(
            f"Without effect, as the rules or the alphabet cannot hold them: {listed(outcome.dormant, 10)}."
        )
    if outcome.totals_problem:
        yield escaped(outcome.totals_problem)
    elif outcome.added or outcome.removed:
        appeared = sum(move.before is None for move in outcome.moves)
        vanished = sum(move.after is None for move in outcome.moves)
        changed = len(outcome.moves) - appeared - vanished
        yield f"Honeycombs: {changed:,} changed, {appeared:,} appeared, {vanished:,} vanished."
        biggest = sorted(
            outcome.moves, key=lambda m: (-abs((m.after or 0) - (m.before or 0)), -(m.after or 0))
        )
        for letters, center, before, after in map(astuple, biggest[:_BIGGEST]):
            move = f"{(after or 0) - (before or 0):+}"
            story = "appeared" if before is None else "vanished" if after is None else f"{before} to {after}"
            yield f"  {Honeycomb(letters, center)}  {move:>5}  {story}"


def no_change_lines(action: str, outcome: beedb.Outcome, dry_run: bool) -> Iterator[str]:
    """What the user's own edits mean where they changed no word."""
    edited = [edit.word for edit in outcome.edits]
    if action == BAR:
        yield (
            f"{'Would bar' if dry_run else 'Barred'} {counted(len(edited), 'word')} from carrying a puzzle: "
            f"{listed(edited)}."
        )
    if already := sorted(
        set(edited if action == ADD else outcome.absent).difference(
            outcome.added, outcome.removed, outcome.bonus_added, outcome.bonus_removed
        )
    ):
        state = {ADD: "Already in the word list", BONUS: "Already bonus words"}.get(
            action, "Not in the word list"
        )
        yield f"{state}, though the edit holds for any later one: {listed(already)}."
