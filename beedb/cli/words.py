"""`words`: editing the word list."""

from typing import Any

import click

import beedb
from beedb.cli.base import PATH, Group, database, dry_run_option, encoding_option, options
from beedb.cli.build import FILE_OPTIONS, file_options, take_file_options
from beedb.cli.outcome import no_change_lines, show_outcome
from beedb.cli.output import format_option, show, show_rows, tell
from beedb.errors import UsageError
from beedb.game.edits import ADD, BAR, BONUS, ORIGINS, REMOVE
from beedb.phrases import counted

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
        show(no_change_lines(action, outcome, request["dry_run"]), err=True)


@words.command()
@click.argument("texts", nargs=-1, required=True, metavar="WORD...")
@dry_run_option
def reset(texts: tuple[str, ...], dry_run: bool) -> None:
    """Undo your edits of words.

    If you have defined a word, this undoes just that, and a second reset undoes your other edits.
    For a word that you have not edited, it undoes what 'beedb archive learn' did to it.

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
    rows = [(*edit.columns.values(), [*edit.spellings], edit.definition, edit.from_file) for edit in edits]
    # Most lists have no use for the last columns.
    width = max([4, *(place for row in rows for place, cell in enumerate(row, 1) if cell)])
    show_rows(output, list(beedb.Edit.__dataclass_fields__)[:width], (row[:width] for row in rows))


@words.command()
@click.argument("file", type=PATH)
@encoding_option
@dry_run_option
def apply(file: str, encoding: str | None, dry_run: bool) -> None:
    """Make the edits in a file from 'beedb words list' or 'beedb archive words'.

    \b
    Example:
      beedb words apply edits.csv
    """
    outcome = database(writable=True).words.apply(file, encoding=encoding, dry_run=dry_run)
    said = f"Read {counted(len(outcome.edits), 'edit')}"
    if outcome.passed_over:
        said += f", and passed over {counted(outcome.passed_over, 'row')} with no action"
    tell(said + ".")
    show_outcome(outcome, dry_run)
