"""Runs the revisions on beedb's own open transaction or, from the `alembic` command, on a new one."""

from alembic import context
from sqlalchemy import Connection

from beedb.api.arguments import database_path
from beedb.write.schema import metadata
from beedb.write.transaction import create_engine, keeping_attachments


def is_ours(name: str | None, kind: str, parents: object) -> bool:
    """People keep their own tables in the file, and `alembic check` must not take them for drift."""
    return kind != "table" or name in metadata.tables


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata, include_name=is_ours)
    with keeping_attachments(connection):
        context.run_migrations()


if (shared := context.config.attributes.get("connection")) is not None:
    run(shared)
else:
    with create_engine(database_path(context.get_x_argument(as_dictionary=True).get("db"))).begin() as own:
        run(own)
