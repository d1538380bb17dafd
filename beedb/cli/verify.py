"""`verify`."""

from beedb.cli.base import command, database
from beedb.cli.output import show
from beedb.errors import DatabaseError
from beedb.render.verify import finding_lines


@command
def verify() -> None:
    """Check the file, and exit 1 if anything in it is wrong.

    This checks SQLite's own structures, then every mask, score and stored total, by other code
    than computed them.

    \b
    Example:
      beedb verify
    """
    db = database()
    findings = db.verify()
    show(finding_lines(findings))
    if failed := [finding.subject for finding in findings if finding.problems]:
        raise DatabaseError(f"{db.path} has problems with: {', '.join(failed)}.")
