"""`migrate`."""

from beedb.cli.base import command, database
from beedb.cli.output import tell


@command
def migrate() -> None:
    """Upgrade a file that an older beedb made.

    Every command that writes does this too, in the same transaction.

    \b
    Example:
      beedb migrate
    """
    db = database(writable=True)
    done = db.migrate()
    if done.before == done.after:
        tell(f"{db.path} is up to date (format {done.after}).")
    else:
        tell(f"Upgraded {db.path} from format {done.before} to {done.after}.")
