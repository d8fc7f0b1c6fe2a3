"""The live socket. Each reads for itself what it has not yet sent, so a slow one delays nobody."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from fastapi.security.utils import get_authorization_scheme_param

from sagetable.server.callers import Service
from sagetable.server.problems import STATUSES
from sagetable.tables import outgoing
from sagetable.tables.errors import TableError
from sagetable.tables.service import TableService
from sagetable.tables.table import Table

_SUBPROTOCOL = "sagetable"
_TOKEN_PREFIX = "bearer."
_POLL_SECONDS = 2  # finds what another process on the same database has changed

router = APIRouter()


class Watchers:
    """Wakes a table's sockets, from whichever thread changed it."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._by_table: dict[str, set[asyncio.Event]] = {}

    def notify(self, table: Table) -> None:
        self._loop.call_soon_threadsafe(self._wake, table.id)

    def _wake(self, table_id: str) -> None:
        for changed in self._by_table.get(table_id, ()):
            changed.set()

    @contextmanager
    def watch(self, table_id: str) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        watching = self._by_table.setdefault(table_id, set())
        watching.add(changed)
        try:
            yield changed
        finally:
            watching.remove(changed)
            if not watching:
                del self._by_table[table_id]


@router.websocket("/api/tables/{id}/live")
async def live(
    socket: WebSocket, id: str, service: Service, since: Annotated[int | None, Query(ge=0)] = None
) -> None:
    offered = socket.scope["subprotocols"]
    await socket.accept(_SUBPROTOCOL if _SUBPROTOCOL in offered else None)
    async with asyncio.TaskGroup() as tasks:
        sending = tasks.create_task(_send_changes(socket, service, id, since))
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
        sending.cancel()


async def _send_changes(
    socket: WebSocket, service: TableService, table_id: str, since: int | None
) -> None:
    token, sent_seq = _token(socket), None
    watchers: Watchers = socket.app.state.watchers
    with watchers.watch(table_id) as changed, suppress(WebSocketDisconnect):
        try:
            while True:
                changed.clear()
                table = await run_in_threadpool(service.table, table_id)
                if table.seq != sent_seq:
                    held = table.seats_of(token)
                    await socket.send_json(
                        await run_in_threadpool(outgoing.update, table, held, since)
                    )
                    sent_seq, since = table.seq, len(table.game.steps)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS):
                        await changed.wait()
        except TableError as error:
            await socket.close(4000 + STATUSES[type(error)], str(error)[:120])


def _token(socket: WebSocket) -> str | None:
    scheme, token = get_authorization_scheme_param(socket.headers.get("authorization"))
    if scheme.lower() == "bearer":
        return token
    offered: list[str] = socket.scope["subprotocols"]
    return next(
        (p.removeprefix(_TOKEN_PREFIX) for p in offered if p.startswith(_TOKEN_PREFIX)), None
    )
