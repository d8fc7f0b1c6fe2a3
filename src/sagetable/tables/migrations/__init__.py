"""Alembic migrations, applied at start by `tables.database`."""
