"""The whole service, assembled from a store, executors and a source of time.

In a single thread, with no server:

>>> from sagetable.service.executor import inline_executors
>>> from sagetable.storage.memory import MemoryStore
>>> from sagetable.tables.new_tables import TableRequest
>>> service = Service(MemoryStore(), inline_executors())
>>> table, _ = service.tables.create(TableRequest("stones", ["random"] * 2, [None] * 2, {}))
>>> while not service.tables.read(table.id).is_over:
...     service.run_due_work()
"""

import time
from collections.abc import Callable

from sagetable.service.executor import Executor, Executors
from sagetable.service.hint_service import HintService
from sagetable.service.job_runner import JobRunner
from sagetable.service.record_service import RecordService
from sagetable.service.review_service import ReviewService
from sagetable.service.store import Store
from sagetable.service.table_service import TableService, TimeSource


class Service:
    """The use cases that need a store. Those in `lesson_service` and `catalogue` need none."""

    def __init__(
        self,
        store: Store,
        executors: Executors,
        now: TimeSource = time.time,
        due_work: Executor | None = None,
    ) -> None:
        """`due_work` takes the place of `executors.threads` for what `run_due_work` starts."""
        self.store = store
        # Called, from any thread, when `run_due_work` has something new to do.
        self.on_work_due: Callable[[], None] = lambda: None
        self.tables = TableService(store, now, tuple(executors.served_bots))
        self.hints = HintService(self.tables, executors)
        self.records = RecordService(store.records, executors)
        background = executors._replace(threads=due_work or executors.threads)
        self.jobs = JobRunner(self.tables, store.jobs, background, now, self._wake)
        self.reviews = ReviewService(store.records, background, now, self._wake)

    def run_due_work(self) -> None:
        """Start the bots' moves and time-outs that are due, and the next piece of each review.

        The host calls this from one thread, about twice a second and after `on_work_due`.
        """
        self.reviews.start_next_pieces()
        self.jobs.start_due_jobs()

    def _wake(self) -> None:
        self.on_work_due()
