"""PostgreSQL, which several server processes can share."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import psycopg
import sqlalchemy as sa

from sagetable.tables.backends.base import PATIENCE_SECONDS, Backend

_CHANNEL = "sagetable"
_SCHEMA_LOCK = 0x5A6E7AB1E
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("message")))
_LISTEN_SECONDS = 0.5
_PATIENCE_MS = 1000 * PATIENCE_SECONDS


class PostgresBackend(Backend):
    writers = 16

    def __init__(self, url: sa.URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self.engine = sa.create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            pool_size=10,
            max_overflow=10,
            pool_timeout=PATIENCE_SECONDS,
            pool_pre_ping=True,  # after a restart of the database, the first move still works
            hide_parameters=True,
        )
        self._readers = self.engine.execution_options(isolation_level="REPEATABLE READ")

    def _connect(self) -> psycopg.Connection:
        connection = psycopg.connect(
            self._address, autocommit=True, connect_timeout=3, tcp_user_timeout=_PATIENCE_MS
        )
        # A server that hangs in a transaction must not hold its table's lock for ever.
        connection.execute(f"SET lock_timeout = {_PATIENCE_MS}")
        connection.execute(f"SET idle_in_transaction_session_timeout = {3 * _PATIENCE_MS}")
        # A confirmed move must be on disk. Any other setting already waits for that, or more.
        connection.execute(
            "SELECT set_config('synchronous_commit', 'on', false) "
            "WHERE current_setting('synchronous_commit') = 'off'"
        )
        connection.autocommit = False
        return connection

    def transaction(self, *, writing: bool) -> AbstractContextManager[sa.Connection]:
        return (self.engine if writing else self._readers).begin()

    @contextmanager
    def exclusively(self) -> Iterator[sa.Connection]:
        with self.engine.begin() as connection:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
            yield connection

    def notify(self, connection: sa.Connection, message: str) -> None:
        connection.execute(_NOTIFY, {"message": message})

    def listen(self, heard: Callable[[str], None], stopping: threading.Event) -> None:
        while not stopping.is_set():
            try:
                with self._connect() as connection:
                    connection.autocommit = True
                    connection.execute(f"LISTEN {_CHANNEL}")
                    while not stopping.is_set():
                        for notice in connection.notifies(timeout=_LISTEN_SECONDS):
                            heard(notice.payload)
            except psycopg.Error:
                stopping.wait(_LISTEN_SECONDS)
