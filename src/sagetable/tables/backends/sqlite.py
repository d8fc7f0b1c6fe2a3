"""A file, in write-ahead mode."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from sagetable.tables.backends.base import PATIENCE_SECONDS, Backend


class SqliteBackend(Backend):
    writers = 1

    def __init__(self, path: Path) -> None:
        self._path = path.expanduser().absolute()
        self.name = str(self._path)
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=self.name),
            # The driver's own transactions leave out reads and schema changes, so we begin them.
            connect_args={"timeout": PATIENCE_SECONDS, "isolation_level": None},
            pool_size=8,
            max_overflow=-1,
            pool_use_lifo=True,  # a connection loses its page cache whenever another one writes
            hide_parameters=True,  # seeds stay out of error logs
        )
        sa.event.listen(self.engine, "connect", _configure)
        # SQLite makes a second writer sleep and try again; a lock lets it in at once.
        self._writer = threading.Lock()

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[sa.Connection]:
        if writing and not self._writer.acquire(timeout=PATIENCE_SECONDS):
            raise sa.exc.TimeoutError("the database is locked")
        try:
            with self.engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
        finally:
            if writing:
                self._writer.release()

    @contextmanager
    def exclusively(self) -> Iterator[sa.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._path.exists():
            # It holds the seeds, so it is for its owner's eyes alone.
            os.close(os.open(self._path, os.O_CREAT | os.O_WRONLY, 0o600))
        with self.transaction(writing=True) as connection:
            yield connection
        # Only now is the file known to be ours to change.
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def notify(self, connection: sa.Connection, message: str) -> None:
        """SQLite has no way to."""

    def listen(self, heard: Callable[[str], None], stopping: threading.Event) -> None:
        """Nothing is ever told."""

    def exists(self) -> bool:
        return self._path.exists()


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")  # an acknowledged move outlives a power cut
    connection.execute("PRAGMA foreign_keys=ON")
