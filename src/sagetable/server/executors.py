"""The server's threads and process pools, which keep slow work from holding up any table."""

import logging
import os
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from sagetable.processes.pool import PoolClosed, ProcessPool
from sagetable.processes.priority import lower_priority
from sagetable.processes.worker import WorkerCrashed
from sagetable.server.served_bots import HostsBot
from sagetable.service.executor import Executors
from sagetable.tables.errors import ServerStopping, WorkerDied
from sagetable.user_bots.bot_process import BotProcess

Result = TypeVar("Result")

_BOT_WORKERS = max(2, min(4, os.cpu_count() or 1))
_THREADS = 56  # up to 16 wait for bots and reviews, and the rest serve requests
_LOW_PRIORITY = 5  # a niceness
_ATTEMPTS = 2
_log = logging.getLogger(__name__)


class ServerExecutors:
    """Threads and processes start when they are first needed."""

    def __init__(self, bots: Mapping[str, BotProcess] | None = None) -> None:
        self._served = {name: HostsBot(process) for name, process in (bots or {}).items()}
        self._threads = ThreadPoolExecutor(_THREADS, "service")
        self._pools = {
            "bots": RetryingPool(_BOT_WORKERS),
            "short_records": RetryingPool(1),
            "long_records": RetryingPool(1, _LOW_PRIORITY),
            "reviews": RetryingPool(_BOT_WORKERS // 2, _LOW_PRIORITY),
        }
        self.executors = Executors(
            self._threads, **self._pools, bot_workers=_BOT_WORKERS, served_bots=self._served
        )

    def close(self) -> None:
        """Abandons what the processes are doing, so that nobody waits for a long record."""
        for pool in self._pools.values():
            pool.close()
        for bot in self._served.values():
            bot.close()
        self._threads.shutdown()  # last, because threads may be waiting for the processes
        for bot in self._served.values():
            bot.thread.shutdown(cancel_futures=True)


class RetryingPool(ProcessPool):
    """A pool that repeats a call if its process dies, so the work must have no side effects."""

    def __init__(self, count: int, niceness: int = 0) -> None:
        super().__init__(count, partial(lower_priority, niceness))

    def submit(self, work: Callable[..., Result], *arguments: object) -> Future[Result]:
        """The future fails with `WorkerDied` or `ServerStopping` if the work cannot be finished."""
        try:
            return super().submit(work, *arguments)
        except PoolClosed:
            raise ServerStopping from None

    def _run(self, work: Callable[..., Result], *arguments: object) -> Result:
        for _ in range(_ATTEMPTS):
            try:
                return super()._run(work, *arguments)
            except PoolClosed:
                raise ServerStopping from None
            except WorkerCrashed:
                _log.warning("A worker process died.")
        raise WorkerDied
