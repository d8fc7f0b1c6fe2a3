"""Closes the sockets of a device that has been signed out, on whichever server that was done."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sagetable.service.club.store import PlayerStore
from sagetable.tables.tokens import hashed


class SignedInSockets:
    """Use it only from the event loop. One query checks every socket, so no move pays for it."""

    def __init__(self, store: PlayerStore) -> None:
        self._store = store
        self._devices: dict[Callable[[], None], str] = {}

    @contextmanager
    def watching(self, token: str, on_signed_out: Callable[[], None]) -> Iterator[None]:
        self._devices[on_signed_out] = hashed(token)
        try:
            yield
        finally:
            del self._devices[on_signed_out]

    async def check(self) -> None:
        if asked := dict(self._devices):
            working = await asyncio.to_thread(self._store.working_devices, set(asked.values()))
            for on_signed_out, device in asked.items():
                if device not in working:
                    on_signed_out()
