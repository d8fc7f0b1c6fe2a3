"""The service's `Store`, over a database that several server processes may share."""

from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

import sqlalchemy as sa

from sagetable.service.store import Store, TableStore, Transaction
from sagetable.storage.database import Database
from sagetable.storage.sql import identity, listings, presence, rematch_series
from sagetable.storage.sql.job_store import SqlJobStore
from sagetable.storage.sql.record_store import SqlRecordStore
from sagetable.storage.sql.table_cache import TableCache
from sagetable.storage.sql.table_reader import answer_to, read_table
from sagetable.storage.sql.table_writer import write_change
from sagetable.tables.change import Change
from sagetable.tables.table import Listing, Prompt, Table
from sagetable.tables.tokens import PlayerKey

Kind = TypeVar("Kind", bound="SqlTransaction")


class SqlStore(Store):
    def __init__(self, database: Database) -> None:
        self.database = database
        self._tables = SqlTableStore(database)

    @property
    def tables(self) -> "SqlTableStore":
        return self._tables

    @property
    def jobs(self) -> SqlJobStore:
        return SqlJobStore(self.database)

    @property
    def records(self) -> SqlRecordStore:
        return SqlRecordStore(self.database)

    def check(self) -> None:
        self.database.check()


class SqlTableStore(TableStore):
    def __init__(self, database: Database) -> None:
        self.on_stored: Callable[[Change], None] = lambda change: None  # for the metrics
        self._database = database
        self._cache = TableCache()

    def transaction(self) -> AbstractContextManager[Transaction]:
        return self.transaction_of(SqlTransaction)

    @contextmanager
    def transaction_of(self, kind: type[Kind]) -> Iterator[Kind]:
        with self._database.transaction(writing=True) as connection:
            yield (transaction := kind(connection, self._cache))
            for table, _ in transaction.saved:
                self._database.backend.notify(connection, f"{table.id} {table.seq}")
        for change in transaction.saved:
            self._cache.put(change.table)
            self.on_stored(change)

    def read(self, table_id: str) -> Table:
        with self._database.transaction() as connection:
            return read_table(connection, table_id, self._cache)

    def cached(self, table_id: str) -> Table | None:
        return self._cache.get(table_id)

    def listings(self, browser_hash: str) -> list[Listing]:
        with self._database.transaction() as connection:
            return listings.read_listings(connection, browser_hash)

    def unlist(self, table_id: str, browser_hash: str) -> None:
        with self._database.transaction(writing=True) as connection:
            listings.unlist(connection, table_id, browser_hash)


class SqlTransaction(Transaction):
    def __init__(self, connection: sa.Connection, cache: TableCache) -> None:
        self.saved: list[Change] = []
        self._connection, self._cache = connection, cache

    def lock_series(self, table_id: str) -> None:
        rematch_series.lock(self._connection, table_id)

    def lock_table(self, table_id: str) -> Table:
        assert not self.saved, "What is read is cached, so it must not be uncommitted."
        return read_table(self._connection, table_id, self._cache, lock=True)

    def save(self, change: Change) -> None:
        write_change(self._connection, change)
        self.saved.append(change)

    def identify(self, device_token: str) -> PlayerKey:
        return identity.identify(self._connection, device_token)

    def answer_to(self, table_id: str, prompt: Prompt) -> str | None:
        return answer_to(self._connection, table_id, prompt)

    def connected_holders(self, table_id: str, now: float) -> Collection[str]:
        return presence.connected_holders(self._connection, table_id, now)

    def unfinished_in_series(self, table: Table) -> list[str]:
        return rematch_series.unfinished_others(self._connection, table)
