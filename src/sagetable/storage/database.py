"""Opens the database, brings it up to date, and hands out transactions."""

import logging
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from sagetable.core.messages import msg
from sagetable.storage.backends.base import Backend
from sagetable.storage.backends.locating import locate
from sagetable.storage.migrations.runner import upgrade
from sagetable.storage.schema import servers
from sagetable.tables.errors import StorageError, UnusableDatabase

_FAILURES = (sa.exc.DBAPIError, sa.exc.TimeoutError)
# What a player is told, by the signs in the driver's error, which a player must not see.
_REFUSALS = {
    ("disk is full", "No space left"): msg(
        "The server's disk is full, so that was not confirmed. Send it again in a moment."
    ),
    ("readonly", "read-only"): msg(
        "The server's database is read-only, so that was not confirmed. Send it again in a moment."
    ),
    ("is locked", "canceling statement", "QueuePool limit"): msg(
        "The server's database is locked or busy, so that was not confirmed. "
        "Send it again in a moment."
    ),
}
_NO_ANSWER = msg(
    "The server's database did not answer, so that was not confirmed. Send it again in a moment."
)
_log = logging.getLogger(__name__)


class Database:
    """An open database. Its transactions turn any failure into a `StorageError` for a player."""

    def __init__(self, location: str, *, must_exist: bool = False) -> None:
        """Open a file's path or a URL. Raises `StorageError` with the cause."""
        self.backend = locate(location)
        self.is_gone = False
        self._is_failing = False
        with naming_in_errors(self.backend):
            if must_exist and not self.backend.exists():
                raise StorageError("there is no such file.")
            with self.backend.exclusively() as connection:
                upgrade(connection)
                _try_writing(connection)

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sa.Connection]:
        try:
            with self.backend.transaction(writing=writing) as connection:
                yield connection
        except _FAILURES as error:
            if not self._is_failing:
                cause = _cause_for_host(error, self.backend)
                _log.error("The database is failing, so moves are refused: %s", cause)
            self._is_failing = True
            raise StorageError(_refusal_for(_cause(error))) from error
        if writing and self._is_failing:
            self._is_failing = False
            _log.info("The database works again.")

    def rows(self, query: sa.Executable) -> Sequence[sa.Row[*tuple[Any, ...]]]:
        """One query, in a transaction of its own."""
        with self.transaction() as connection:
            return connection.execute(query).all()

    def write(self, *statements: sa.Executable) -> int:
        """A transaction of these statements alone. Returns how many rows the last one changed."""
        with self.transaction(writing=True) as connection:
            return [connection.execute(each).rowcount for each in statements][-1]

    def check(self) -> None:
        """Raises `StorageError` unless a move could be stored."""
        with self.transaction(writing=True) as connection:
            _try_writing(connection)

    def close(self) -> None:
        """Afterwards `is_gone` says whether the games are no longer where they were kept."""
        self.is_gone = self.backend.is_gone()
        self.backend.close()


@contextmanager
def naming_in_errors(backend: Backend) -> Iterator[None]:
    """Report a failure as this database's, for the person who named it."""
    try:
        yield
    except UnusableDatabase:
        raise
    except (*_FAILURES, OSError, sqlite3.Error, StorageError) as error:
        backend.close()
        cause = _cause_for_host(error, backend)
        raise UnusableDatabase(f"Cannot use the database {backend.name}: {cause}") from error


def _try_writing(connection: sa.Connection) -> None:
    """A real write that leaves nothing behind."""
    row = {"id": secrets.token_hex(8), "seen": 0}
    connection.execute(sa.insert(servers).values(row))
    connection.execute(sa.delete(servers).filter_by(**row))


def _refusal_for(cause: str) -> str:
    matches = (text for signs, text in _REFUSALS.items() if any(sign in cause for sign in signs))
    return next(matches, _NO_ANSWER)


def _cause_for_host(error: Exception, backend: Backend) -> str:
    """SQLite blames the database even when only a file beside it is read-only, so name the file."""
    cause = _cause(error)
    if "readonly" in cause and (unwritable := backend.unwritable_files()):
        return f"{cause}. There is no permission to write to {' and '.join(unwritable)}"
    return cause


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
