"""Keeps the plans of people who are away, and carries them out."""

import random
from collections.abc import Callable
from typing import Any

from sagetable.core.protocol import Pointing
from sagetable.core.steps import Json, Seat
from sagetable.service.club.store import ClubStore, PendingPlan
from sagetable.service.table_service import TableService, TimeSource
from sagetable.tables import plans
from sagetable.tables.plans import Plan
from sagetable.tables.table import Table

_LONGEST_PAUSE = 12  # seconds


class Plans:
    def __init__(self, store: ClubStore, tables: TableService, now: TimeSource) -> None:
        self._store, self._tables, self._now = store, tables, now

    def read(self, table_id: str, token: str | None) -> dict[str, Any]:
        table = self._tables.read(table_id)
        return plans.outgoing(self._store.plan(table_id, plans.planning_seat(table, token)), table)

    def preview(self, table_id: str, token: str | None, pointing: Pointing) -> Json:
        table = self._tables.read(table_id)
        return plans.preview(table, plans.planning_seat(table, token), pointing)

    def set_passing(self, table_id: str, token: str | None, stretch: str | None) -> dict[str, Any]:
        """A stretch that has already ended is ignored."""
        return self._change(table_id, token, lambda plan, _: plan._replace(passing=stretch))

    def set_move(self, table_id: str, token: str | None, action: str | None) -> dict[str, Any]:
        return self._change(table_id, token, lambda plan, at: plans.with_move(plan, at, action))

    def carry_out_due(self) -> None:
        """A host calls this about twice a second. Several servers may do so at once."""
        for table_id, seat in self._store.plans_to_check(self._now()):
            self._check(table_id, seat)

    def _change(
        self, table_id: str, token: str | None, edit: Callable[[Plan, Table], Plan]
    ) -> dict[str, Any]:
        with self._store.transaction() as transaction:
            table = transaction.lock_table(table_id)
            plan, due = transaction.plan(table_id, plans.planning_seat(table, token))
            pending = self._pending(edit(plan, table), table, due)
            transaction.set_plan(table_id, pending, table.seq)
        return plans.outgoing(pending.plan, table)

    def _check(self, table_id: str, seat: Seat) -> None:
        with self._tables.changing(self._store.transaction()) as work:
            table = work.lock(table_id)
            plan, due = work.transaction.plan(table_id, seat)
            if due is not None and due <= self._now():
                table, due = work.apply(table, plans.CarryOut(plan)), None
            work.transaction.set_plan(table_id, self._pending(plan, table, due), table.seq)

    def _pending(self, plan: Plan, table: Table, due: float | None) -> PendingPlan:
        plan = plans.still_valid(plan, table)
        if plans.answer(plan, table) is None:
            return PendingPlan(plan)
        return PendingPlan(plan, due or self._now() + _pause(table))


def _pause(table: Table) -> float:
    """As long as a person might take. An instant answer would show that it had been planned."""
    longest = min(_LONGEST_PAUSE, (table.time_limit or float("inf")) / 3)
    return min(longest, random.lognormvariate(1.1, 0.5))
