"""Everything that changes the file, on SQLAlchemy Core and Alembic. Each write is one transaction."""
