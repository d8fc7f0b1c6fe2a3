"""Runs work in the background at intervals."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from sagetable.tables.errors import StorageError

_log = logging.getLogger(__name__)


class Repeated(NamedTuple):
    work: Callable[[], Awaitable[None]]
    first: float  # seconds before its first turn
    every: float


@asynccontextmanager
async def repeating(*jobs: Repeated) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(_repeat(*job)) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()


async def _repeat(work: Callable[[], Awaitable[None]], first: float, every: float) -> None:
    await asyncio.sleep(first)
    while True:
        try:
            await work()
        except StorageError:
            pass  # the database logs it, and the next turn tries again
        except Exception:
            _log.exception("The server's upkeep failed, and will be tried again.")
        await asyncio.sleep(every)
