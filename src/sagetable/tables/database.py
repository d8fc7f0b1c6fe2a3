"""Opens the database, brings it up to date, and hands out transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from sagetable.tables.errors import StorageError

_BUSY_SECONDS = 10


class Database:
    def __init__(self, location: str) -> None:
        """Open a file's path or an `sqlite:///` URL. Raises `StorageError` with the cause."""
        self.path = _path_of(location)
        self._engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(self.path)),
            # The driver's own transactions leave out reads and schema changes, so we begin them.
            connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
            hide_parameters=True,  # seeds stay out of error logs
        )
        sa.event.listen(self._engine, "connect", _configure)
        try:
            self._prepare()
        except (OSError, sqlite3.Error, StorageError) as error:
            self.close()
            cause = getattr(error.__cause__, "orig", None) or error
            raise StorageError(f"Cannot use the database {self.path}: {cause}") from error

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sa.Connection]:
        """One consistent reading of the database; when `writing`, with other writers held off."""
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
        except sa.exc.DBAPIError as error:
            raise StorageError(
                f"The database did not answer ({error.orig}), so nothing was changed. Try again."
            ) from error

    def close(self) -> None:
        self._engine.dispose()

    def _prepare(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            # It holds the seeds, so it is for its owner's eyes alone.
            os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
        with self.transaction(writing=True) as connection:
            _migrate(connection)
        with self._engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")


def _path_of(location: str) -> Path:
    scheme, is_url, rest = location.partition("://")
    if is_url and (scheme != "sqlite" or not rest.startswith("/")):
        raise StorageError("The database must be a file's path, or a URL like sqlite:///games.db.")
    path = rest[1:] if is_url else location
    if path in ("", ":memory:"):
        raise StorageError("The database must be a file, so that games outlive the server.")
    return Path(path).expanduser().absolute()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")  # an acknowledged move outlives a power cut
    connection.execute("PRAGMA foreign_keys=ON")


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "sagetable.tables:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and sa.inspect(connection).get_table_names():
        raise StorageError("it belongs to another program.")
    if current is not None and current not in known:
        raise StorageError("it was made by a newer Sagetable. Upgrade Sagetable to open it.")
    command.upgrade(config, "head")
