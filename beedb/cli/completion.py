"""`completion`."""

import click

from beedb.cli.base import command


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
