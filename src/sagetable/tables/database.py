"""Opens the database, brings it up to date, and hands out transactions."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from sagetable.tables.backends.base import Backend
from sagetable.tables.backends.locating import locate
from sagetable.tables.errors import StorageError, UnusableDatabase
from sagetable.tables.migrations.running import upgrade
from sagetable.tables.schema import heartbeat

_FAILURES = (sa.exc.DBAPIError, sa.exc.TimeoutError)
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, location: str) -> None:
        """Open a file's path or a URL. Raises `StorageError` with the cause."""
        self.backend = locate(location)
        self._is_failing = False
        with blaming(self.backend), self.backend.exclusively() as connection:
            upgrade(connection)

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sa.Connection]:
        try:
            with self.backend.transaction(writing=writing) as connection:
                yield connection
        except _FAILURES as error:
            cause = _cause(error)
            if not self._is_failing:
                _log.error("The database is failing, so moves are refused: %s", cause)
            self._is_failing = True
            is_full = "disk is full" in cause or "No space left" in cause
            raise StorageError(
                f"The server's {'disk is full' if is_full else 'database did not answer'}, so "
                "that was not confirmed. Send it again in a moment."
            ) from error
        if writing and self._is_failing:
            self._is_failing = False
            _log.info("The database works again.")

    def check(self) -> None:
        with self.transaction() as connection:
            connection.execute(sa.select(heartbeat)).all()

    def close(self) -> None:
        self.backend.engine.dispose()


@contextmanager
def blaming(backend: Backend) -> Iterator[None]:
    """Report a failure as this database's, for the person who named it."""
    try:
        yield
    except UnusableDatabase:
        raise
    except (*_FAILURES, OSError, sqlite3.Error, StorageError) as error:
        backend.engine.dispose()
        raise UnusableDatabase(
            f"Cannot use the database {backend.name}: {_cause(error)}"
        ) from error


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
