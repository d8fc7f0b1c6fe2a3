"""Keeps each watched table's latest state at hand, and wakes its sockets when that changes.

This process's own changes arrive at once. Another's arrive by the database's notifications where
it has them, and in any case by the patrol, which also shares who is connected.
"""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field

from fastapi.concurrency import run_in_threadpool

from sagetable.tables.errors import TableError
from sagetable.tables.presence import SPECTATOR, Presence
from sagetable.tables.service import TableService
from sagetable.tables.table import Table

_PATROL_SECONDS = 1
_PULSE_SECONDS = 12  # a page cannot see pings, and must still notice a dead line


@dataclass
class Watched:
    table: Table
    sockets: dict[asyncio.Event, str] = field(default_factory=dict)  # each with its holder
    present: Mapping[str, int] = field(default_factory=dict)  # sockets by holder, on every server
    roll_calls: int = 0  # rises whenever the sockets should be told who is present
    next_pulse: float = field(default_factory=lambda: time.monotonic() + _PULSE_SECONDS)
    is_reading: bool = False
    heard_of: int = 0  # the highest seq

    def wake(self) -> None:
        self.next_pulse = time.monotonic() + _PULSE_SECONDS  # any message serves as one
        for changed in self.sockets:
            changed.set()

    def call_roll(self) -> None:
        self.roll_calls += 1
        self.wake()


class Hub:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self._presence = Presence(service.database)
        self._watched: dict[str, Watched] = {}
        self._tasks = asyncio.TaskGroup()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, stopping = asyncio.get_running_loop(), threading.Event()

        def on_change(table: Table) -> None:
            if table.id in self._watched:
                loop.call_soon_threadsafe(self._offer, table)

        def on_notice(message: str) -> None:
            table_id, _, seq = message.partition(" ")
            if table_id in self._watched and seq.isdecimal():
                loop.call_soon_threadsafe(self._hear_of, table_id, int(seq))

        listen = self._service.database.backend.listen
        self._service.listeners.append(on_change)
        async with self._tasks:
            self._tasks.create_task(asyncio.to_thread(listen, on_notice, stopping))
            patrol = self._tasks.create_task(self._patrol())
            try:
                yield
            finally:
                stopping.set()
                patrol.cancel()
                self._service.listeners.remove(on_change)
        with suppress(TableError):
            await run_in_threadpool(self._presence.report, {})

    @contextmanager
    def watch(self, table: Table, holder: str | None) -> Iterator[tuple[Watched, asyncio.Event]]:
        watched, changed = self._watched.setdefault(table.id, Watched(table)), asyncio.Event()
        watched.sockets[changed] = holder or SPECTATOR
        self._offer(table)
        # The table may have changed between its reading and now, with nobody here to be told.
        self._offer(self._service.last_seen(table))
        try:
            yield watched, changed
        finally:
            del watched.sockets[changed]
            if not watched.sockets:
                del self._watched[table.id]

    def _offer(self, table: Table) -> None:
        watched = self._watched.get(table.id)
        if watched and table.seq > watched.table.seq:
            if table.occupants != watched.table.occupants:
                watched.call_roll()
            watched.table = table
            watched.wake()

    def _hear_of(self, table_id: str, seq: int) -> None:
        if watched := self._watched.get(table_id):
            watched.heard_of = max(watched.heard_of, seq)
            if seq > watched.table.seq and not watched.is_reading:
                watched.is_reading = True
                self._tasks.create_task(self._catch_up(watched))

    async def _catch_up(self, watched: Watched) -> None:
        with suppress(TableError):  # the patrol will hear of it again
            while (wanted := watched.heard_of) > watched.table.seq:
                self._offer(await run_in_threadpool(self._service.table, watched.table.id))
                if watched.heard_of == wanted:
                    break
        watched.is_reading = False

    async def _patrol(self) -> None:
        while True:
            await asyncio.sleep(_PATROL_SECONDS)
            sockets = Counter(
                (table_id, holder)
                for table_id, watched in self._watched.items()
                for holder in watched.sockets.values()
            )
            with suppress(TableError):
                await run_in_threadpool(self._presence.report, dict(sockets))
            with suppress(TableError):
                if self._watched:
                    await self._survey()
            now = time.monotonic()
            for watched in self._watched.values():
                if watched.next_pulse <= now:
                    watched.call_roll()

    async def _survey(self) -> None:
        for table_id, (seq, present) in (await run_in_threadpool(self._presence.survey)).items():
            self._hear_of(table_id, seq)
            if (watched := self._watched.get(table_id)) and watched.present != present:
                watched.present = present
                watched.call_roll()
