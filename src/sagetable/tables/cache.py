"""The tables read most lately, so that a move costs no more in a long game than in a short one."""

import threading
from collections import OrderedDict

from sagetable.tables.table import Table

_CAPACITY = 2000


class TableCache:
    def __init__(self) -> None:
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, table_id: str) -> Table | None:
        return self._tables.get(table_id)

    def put(self, table: Table) -> None:
        """Keep a committed table, unless a later reading of it is already here."""
        with self._lock:
            kept = self._tables.setdefault(table.id, table)
            if kept.seq < table.seq:
                self._tables[table.id] = table
            self._tables.move_to_end(table.id)
            if len(self._tables) > _CAPACITY:
                self._tables.popitem(last=False)
