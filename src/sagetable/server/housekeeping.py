"""Does the server's upkeep in the background, a short step at a time."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from sagetable.server.repeating import Repeated, repeating
from sagetable.service.application import Service
from sagetable.service.upkeep.upkeep import Upkeep

_FORGET_SECONDS = 2
_RECOUNT_SECONDS = 60
_FIRST_SWEEP_SECONDS = 15  # after a restart, the pages that are open have reconnected by then
_SWEEP_SECONDS = 3600
_REST = 4  # after each step, for this many times as long as it took, so that moves come first
_log = logging.getLogger(__name__)


@asynccontextmanager
async def housekeeping(upkeep: Upkeep, service: Service) -> AsyncIterator[None]:
    async def forget_withdrawn() -> None:
        for record_id in await asyncio.to_thread(upkeep.newly_withdrawn):
            forget_record(service, record_id)

    async def sweep() -> None:
        before = upkeep.tables_deleted
        await _in_steps(upkeep.sweep())
        if deleted := upkeep.tables_deleted - before:
            _log.info("Abandoned tables deleted: %d", deleted)

    async def recount() -> None:
        await _in_steps(upkeep.limit.recount())

    async with repeating(
        Repeated(forget_withdrawn, _FORGET_SECONDS, _FORGET_SECONDS),
        Repeated(recount, _FIRST_SWEEP_SECONDS, _RECOUNT_SECONDS),
        Repeated(sweep, _FIRST_SWEEP_SECONDS, _SWEEP_SECONDS),
    ):
        yield


def forget_record(service: Service, record_id: str) -> None:
    """Drop what this process holds of a withdrawn record. Call it from the event loop."""
    service.records.forget(record_id)
    service.reviews.forget(record_id)


async def _in_steps(steps: Iterator[None]) -> None:
    while True:
        began = time.monotonic()
        if await asyncio.to_thread(next, steps, "done"):
            return
        await asyncio.sleep(_REST * (time.monotonic() - began))
