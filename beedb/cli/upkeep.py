"""`verify`, `migrate` and `completion`."""

import click

from beedb.cli.base import command, database_path
from beedb.cli.output import show, tell
from beedb.errors import DatabaseError
from beedb.phrases import counted
from beedb.read import verify as checks
from beedb.read.connection import reading
from beedb.read.snapshot import HEAD
from beedb.render.style import escaped

_PROBLEMS_SHOWN = 20


@command
def verify() -> None:
    """Check the file, and exit 1 if anything in it is wrong.

    This checks SQLite's own structures, then every mask, score and stored total, by other code
    than computed them.

    \b
    Example:
      beedb verify
    """
    with reading(database_path()) as snapshot:
        findings = checks.verify(snapshot)
    for subject, problems, remedy in findings:
        show([f"{subject}: {counted(len(problems), 'problem') if problems else 'ok'}"])
        show(f"  {escaped(problem)}" for problem in problems[:_PROBLEMS_SHOWN])
        if len(problems) > _PROBLEMS_SHOWN:
            show([f"  and {len(problems) - _PROBLEMS_SHOWN:,} more"])
        show([f"  {remedy}"] if problems else [])
    if failed := [finding.subject for finding in findings if finding.problems]:
        raise DatabaseError(f"{database_path()} has problems with: {', '.join(failed)}.")


@command
def migrate() -> None:
    """Upgrade a file that an older beedb made.

    Every command that writes does this too, in the same transaction.

    \b
    Example:
      beedb migrate
    """
    from beedb.write.transaction import migrate

    path = database_path()
    before = migrate(path)
    tell(
        f"{path} is up to date (format {HEAD})."
        if before == HEAD
        else f"Upgraded {path} from format {before} to {HEAD}."
    )


@command
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def completion(shell: str) -> None:
    """Print the script that completes commands in a shell.

    \b
    Examples, for the shell's start-up file:
      eval "$(beedb completion bash)"
      beedb completion fish | source
    """
    from click.shell_completion import shell_complete

    shell_complete(
        click.get_current_context().find_root().command, {}, "beedb", "_BEEDB_COMPLETE", f"{shell}_source"
    )
