"""One transaction's changes to tables."""

from collections.abc import Callable
from typing import Generic, TypeVar

from sagetable.service.store import Transaction
from sagetable.tables.change import Change, Command, apply_command
from sagetable.tables.table import Table

TransactionT = TypeVar("TransactionT", bound=Transaction)


class UnitOfWork(Generic[TransactionT]):
    """A transaction, and the tables that it has changed so far."""

    def __init__(self, transaction: TransactionT, now: Callable[[], float]) -> None:
        self.transaction = transaction
        self.changed: list[Table] = []
        self._now = now

    def lock(self, table_id: str, *, with_series: bool = False) -> Table:
        if with_series:
            self.transaction.lock_series(table_id)
        return self.transaction.lock_table(table_id)

    def apply(self, table: Table, command: Command) -> Table:
        change = apply_command(table, command, self._now())
        self.save(change)
        return change.table

    def save(self, change: Change) -> None:
        if change.writes:
            self.transaction.save(change)
            self.changed.append(change.table)
