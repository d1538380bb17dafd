"""`words`: editing the word list."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from beedb.cli.base import PATH, Group, database_path, dry_run_option, options
from beedb.cli.build import file_options, show_sources
from beedb.cli.output import format_option, show, show_rows, tell, warn
from beedb.edits import ADD, BAR, ORIGINS, REMOVE, USER, Edit
from beedb.errors import BeedbError, UsageError
from beedb.phrases import counted, listed
from beedb.read.connection import reading
from beedb.read.edits import histories
from beedb.read.snapshot import Snapshot
from beedb.render.curation import outcome_lines
from beedb.sources.options import ReadOptions

if TYPE_CHECKING:
    from beedb.write.curation import Outcome
    from beedb.write.transaction import Transaction

_edit_options = options(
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
    """Add, remove and bar words.

    Edits are kept apart from the ingested list, and survive a new ingest. Each one updates the
    totals of the honeycombs that it touches.

    \b
    Example:
      beedb words add arancini --reason "on every menu"
    """


@words.command()
@_edit_options
def add(**settings: Any) -> None:
    """Make words answers.

    \b
    Example:
      beedb words add arancini --dry-run
    """
    _edit(ADD, **settings)


@words.command()
@_edit_options
def remove(**settings: Any) -> None:
    """Stop words being answers, in this list and any later one.

    \b
    Example:
      beedb words remove --file unwanted.txt --reason obscure
    """
    _edit(REMOVE, **settings)


@words.command()
@_edit_options
def bar(**settings: Any) -> None:
    """Keep words as answers, but never as a puzzle's only pangram.

    \b
    Example:
      beedb words bar thoracic
    """
    _edit(BAR, **settings)


@words.command()
@click.argument("texts", nargs=-1, required=True, metavar="WORD...")
@dry_run_option
def reset(texts: tuple[str, ...], dry_run: bool) -> None:
    """Undo your edits of words or, failing those, learned ones.

    \b
    Example:
      beedb words reset thoracic
    """
    from beedb.write.curation import reset_words

    change_words(lambda transaction: reset_words(transaction, texts), dry_run)


@words.command("list")
@click.option("--origin", type=click.Choice(ORIGINS), help="Only your own edits, or only learned ones.")
@format_option
def list_edits(origin: str | None, output: str) -> None:
    """List the edits, in a form that 'beedb words apply' reads.

    \b
    Example:
      beedb words list --format csv > edits.csv
    """
    with reading(database_path()) as snapshot:
        edited = histories(snapshot)
    in_order = sorted(edited, key=snapshot.alphabet.sort_key)
    edits = [edit for word in in_order for edit in edited[word].edits if origin in (None, edit.origin)]
    show_rows(output, Edit._fields, edits)
    if dormant := sorted({edit.word for edit in edits if snapshot.rules.fault(edit.word, snapshot.alphabet)}):
        warn(
            "These edits have no effect, as the rules or the alphabet cannot hold them: "
            f"{listed(dormant, 10)}."
        )


@words.command()
@click.argument("file", type=PATH)
@dry_run_option
def apply(file: str, dry_run: bool) -> None:
    """Make the edits that 'beedb words list' printed for another file.

    \b
    Example:
      beedb words apply edits.csv
    """
    from beedb.sources.edits import read_edits
    from beedb.write.curation import apply_edits

    edits = read_edits(file)
    tell(f"Read {counted(len(edits), 'edit')}.")

    def make(transaction: "Transaction") -> "Outcome":
        # Not folded: año, from a Spanish file, is no edit of the English list's ano.
        return apply_edits(
            transaction, (edit._replace(word=transaction.alphabet.lower(edit.word)) for edit in edits)
        )

    change_words(make, dry_run)


def change_words(change: Callable[["Transaction"], "Outcome"], dry_run: bool) -> "Outcome":
    """Make a change in one transaction, and report on it."""
    from beedb.write.transaction import writing

    with writing(database_path(), dry_run=dry_run) as transaction:
        outcome = change(transaction)
    show(outcome_lines(outcome), err=True)
    if dry_run:
        tell("Dry run: nothing was written.")
    return outcome


def _edit(
    action: str, texts: Sequence[str], files: Sequence[str], reason: str, dry_run: bool, **read: Any
) -> None:
    from beedb.write.curation import apply_edits

    if not (texts or files):
        raise UsageError(f"Give the words to {action}, or a --file of them.")
    edits: list[Edit] = []

    def make(transaction: "Transaction") -> "Outcome":
        transaction.require_words()
        found = _named(transaction, texts) + _filed(transaction, files, ReadOptions(capitals="keep", **read))
        edits.extend(Edit(word, action, USER, " ".join(reason.split())) for word in dict.fromkeys(found))
        return apply_edits(transaction, edits)

    outcome = change_words(make, dry_run)
    edited = [edit.word for edit in edits]
    if action == BAR:
        tell(
            f"{'Would bar' if dry_run else 'Barred'} {counted(len(edited), 'word')} from carrying a puzzle: "
            f"{listed(edited)}."
        )
    already = sorted(
        set(edited if action == ADD else outcome.absent).difference(outcome.added, outcome.removed)
    )
    if already:
        state = "Already in" if action == ADD else "Not in"
        tell(f"{state} the word list, though the edit holds for any later one: {listed(already)}.")


def _named(snapshot: Snapshot, texts: Sequence[str]) -> list[str]:
    found = [snapshot.alphabet.normalise(text.strip()) for text in texts]
    for text, word in zip(texts, found, strict=True):
        if fault := snapshot.rules.fault(word, snapshot.alphabet):
            raise BeedbError(f"'{text}' can never be an answer: {fault}. Leave it out; nothing was changed.")
    return found


def _filed(snapshot: Snapshot, files: Sequence[str], settings: ReadOptions) -> list[str]:
    if not files:
        return []
    from beedb.sources.wordlist import read_word_list

    found = read_word_list(files, snapshot.alphabet, snapshot.rules, settings)
    show_sources(found.reports)
    return found.words
