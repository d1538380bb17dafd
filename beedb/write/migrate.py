"""Bring a file to the head revision. Alembic is slow to import, so only a file that needs it loads this."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection


def alembic_config() -> Config:
    package = Path(__file__).resolve().parent.parent
    folder = package / "_migrations"
    if not folder.is_dir():  # the package is a checkout, and not installed
        folder = package.parent / "migrations"
    config = Config()
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def upgrade(connection: Connection, revision: str = "head") -> None:
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
