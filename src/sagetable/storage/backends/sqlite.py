"""SQLite: one file, in write-ahead log (WAL) mode."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from sagetable.storage.backends.base import Backend
from sagetable.storage.backends.deadlines import SCHEMA_WAIT_SECONDS, Deadline
from sagetable.storage.backends.sqlite_files import OpenFiles, files_of
from sagetable.tables.errors import DatabaseGone

_LARGEST_IDLE_LOG = 8_000_000  # bytes; twice the size at which SQLite empties it


class SqliteBackend(Backend):
    writers = 1

    def __init__(self, path: Path) -> None:
        self.file: Path = path.expanduser().absolute()
        self.name = str(self.file)
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=self.name),
            # The driver's own transactions leave out reads and schema changes, so we begin them.
            connect_args={"isolation_level": None},
            pool_size=8,
            max_overflow=-1,
            pool_use_lifo=True,  # a connection loses its page cache whenever another one writes
            hide_parameters=True,  # seeds stay out of error logs
        )
        sa.event.listen(self.engine, "connect", _configure)
        sa.event.listen(self.engine, "handle_error", _on_error)
        # SQLite makes a second writer sleep and try again; a lock lets it in at once.
        self._writer = threading.Lock()
        self._files: OpenFiles | None = None

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[sa.Connection]:
        self._check_files()
        with self._writing(Deadline()) if writing else self._reading() as connection:
            yield connection
        if writing:
            self._check_files()

    @contextmanager
    def _reading(self) -> Iterator[sa.Connection]:
        with self.engine.begin() as connection:
            _begin(connection, "BEGIN", Deadline())
            yield connection

    @contextmanager
    def _writing(self, deadline: Deadline) -> Iterator[sa.Connection]:
        while not self._writer.acquire(timeout=deadline.milliseconds_left() / 1000):
            pass  # until the deadline raises
        try:
            with self.engine.begin() as connection:
                _begin(connection, "BEGIN IMMEDIATE", deadline)
                yield connection
        finally:
            self._writer.release()

    def _check_files(self) -> None:
        if self.is_gone():
            raise DatabaseGone

    @contextmanager
    def exclusively(self) -> Iterator[sa.Connection]:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        if not self.file.exists():
            # It holds the seeds, so it is for its owner's eyes alone.
            os.close(os.open(self.file, os.O_CREAT | os.O_WRONLY, 0o600))
        with self._writing(Deadline(SCHEMA_WAIT_SECONDS)) as connection:
            yield connection
        # Only now is the file known to be ours to change.
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        self._files = OpenFiles(self.file)

    def notify(self, connection: sa.Connection, message: str) -> None:
        """SQLite has no notifications. Other servers find changes by polling."""

    def listen(self, heard: Callable[[str], None], stopping: threading.Event) -> None:
        """SQLite has no notifications, so this returns at once."""

    def size(self, connection: sa.Connection) -> int:
        return sum(path.stat().st_size for path in files_of(self.file) if path.exists())

    def exists(self) -> bool:
        return self.file.exists()

    def unwritable_files(self) -> list[str]:
        paths = [*files_of(self.file), self.file.resolve().parent]
        return [
            str(path) for path in paths if os.access(path, os.F_OK) and not os.access(path, os.W_OK)
        ]

    def is_gone(self) -> bool:
        return self._files is not None and self._files.are_gone()

    def close(self) -> None:
        super().close()
        if self._files:
            self._files.close()
            self._files = None


def _begin(connection: sa.Connection, statement: str, deadline: Deadline) -> None:
    # Straight to the driver, which costs a move far less.
    connection.connection.execute(f"PRAGMA busy_timeout={deadline.milliseconds_left()}")
    connection.exec_driver_sql(statement)


def _on_error(context: sa.engine.ExceptionContext) -> None:
    if getattr(context.original_exception, "sqlite_errorcode", None) == sqlite3.SQLITE_READONLY:
        context.is_disconnect = True  # a connection that opened the file read-only stays so


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")  # an acknowledged move outlives a power cut
    connection.execute("PRAGMA fullfsync=ON")  # on macOS, fsync leaves it in the drive's cache
    connection.execute("PRAGMA foreign_keys=ON")
    # The log grows while a backup reads, and would otherwise never shrink again.
    connection.execute(f"PRAGMA journal_size_limit={_LARGEST_IDLE_LOG}")
