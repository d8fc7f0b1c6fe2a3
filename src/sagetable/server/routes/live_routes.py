"""The live socket. Each sends for itself what it has not yet sent, so a slow one delays nobody."""

import asyncio
from contextlib import ExitStack, suppress
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from fastapi.security.utils import get_authorization_scheme_param
from pydantic_core import to_json

from sagetable.core.messages import reason_of
from sagetable.server.callers import context_of
from sagetable.server.hub import Channel
from sagetable.server.language import translator_of
from sagetable.server.limits import client_of
from sagetable.service.feed import Feed, token_among
from sagetable.service.refusals import close_code_of
from sagetable.tables import outgoing
from sagetable.tables.errors import SignedOut, TableError
from sagetable.tables.table import Table
from sagetable.tables.tokens import is_device_token

_SUBPROTOCOL = "sagetable"
_LONGEST_REASON = 120  # bytes; a close frame has room for 123

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(
    socket: WebSocket,
    id: str,
    since: Annotated[int | None, Query(ge=0)] = None,
    presence: bool = False,
) -> None:
    offered = socket.scope["subprotocols"]
    await socket.accept(_SUBPROTOCOL if _SUBPROTOCOL in offered else None)
    async with asyncio.TaskGroup() as tasks:
        sending = tasks.create_task(_Sender(socket, since, presence).run(id))
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
        sending.cancel()


class _Sender:
    """Sends one socket its table's news."""

    def __init__(self, socket: WebSocket, since: int | None, wants_presence: bool) -> None:
        self._socket = socket
        self._tables = context_of(socket).service.tables
        self._feed = Feed(self._tables, _token(socket), since)
        self._is_signed_out = False
        self._translator = translator_of(socket)
        self._wants_presence = wants_presence
        self._presence_version = -1

    async def run(self, table_id: str) -> None:
        with suppress(WebSocketDisconnect):
            try:
                await self._follow(table_id)
            except TableError as error:
                reason = self._translator.text(reason_of(error)).encode()[:_LONGEST_REASON]
                await self._socket.close(close_code_of(error), reason.decode(errors="ignore"))

    async def _follow(self, table_id: str) -> None:
        context = context_of(self._socket)
        with context.limits.socket(client_of(self._socket.scope)), ExitStack() as stack:
            token = self._feed.token or ""
            if is_players := is_device_token(token):
                player = await run_in_threadpool(context.club.accounts.identify, token)
                self._feed.token = player.key
            table = await run_in_threadpool(self._tables.read, table_id)
            holder = table.caller(self._feed.token).holder
            channel, changed = stack.enter_context(context.hub.watch(table, holder))
            if is_players:
                stack.enter_context(context.sockets.watching(token, lambda: self._stop(changed)))
            while not self._is_signed_out:
                changed.clear()
                await self._send_news(channel)
                await changed.wait()
            raise SignedOut

    def _stop(self, changed: asyncio.Event) -> None:
        self._is_signed_out = True
        changed.set()

    async def _send_news(self, channel: Channel) -> None:
        table = channel.table
        if self._feed.is_behind(table):
            if self._feed.needs_replay(table):
                text = await run_in_threadpool(self._update, table)
            else:
                text = self._update(table)
            await self._socket.send_text(text)
        if self._wants_presence and self._presence_version != channel.presence_version:
            self._presence_version = channel.presence_version
            present = outgoing.presence(table, channel.present, channel.sockets.values())
            await self._socket.send_json({"presence": present})

    def _update(self, table: Table) -> str:
        update = self._feed.next_update(table)
        return to_json(self._translator.data(update)).decode()


def _token(socket: WebSocket) -> str | None:
    scheme, token = get_authorization_scheme_param(socket.headers.get("authorization"))
    return token if scheme.lower() == "bearer" else token_among(socket.scope["subprotocols"])
