"""From what follows `--db` to a backend."""

from pathlib import Path

import sqlalchemy as sa

from sagetable.tables.backends.base import Backend
from sagetable.tables.backends.sqlite import SqliteBackend
from sagetable.tables.errors import StorageError


def locate(location: str) -> Backend:
    scheme, is_url, rest = location.partition("://")
    if is_url and scheme in ("postgres", "postgresql", "postgresql+psycopg"):
        return _postgres(location)
    if is_url and (scheme != "sqlite" or not rest.startswith("/")):
        raise StorageError("The database must be a file's path, sqlite:///PATH or postgresql://...")
    path = rest[1:] if is_url else location
    if path in ("", ":memory:"):
        raise StorageError("The database must be a file, so that games outlive the server.")
    return SqliteBackend(Path(path))


def _postgres(location: str) -> Backend:
    try:
        from sagetable.tables.backends.postgres import PostgresBackend
    except ImportError:
        raise StorageError(
            "PostgreSQL needs an extra. In the project's folder, run: pip install '.[postgres]'"
        ) from None
    try:
        return PostgresBackend(sa.make_url(location))
    except (sa.exc.ArgumentError, ValueError):
        raise StorageError("Write the URL like postgresql://user:password@host:5432/name") from None
