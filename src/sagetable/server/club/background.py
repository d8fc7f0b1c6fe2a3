"""What a club does unasked: plans, notifications, and clearing up."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager

from sagetable.server.club.signed_in_sockets import SignedInSockets
from sagetable.server.club.web_push import WebPush
from sagetable.server.repeating import Repeated, repeating
from sagetable.service.club.club import Club
from sagetable.service.club.notifications import Notifications
from sagetable.tables.errors import StorageError

_SENDERS = 8  # threads of their own, so that a push service which hangs delays no table
_log = logging.getLogger(__name__)


@asynccontextmanager
async def club_work(club: Club, push: WebPush, sockets: SignedInSockets) -> AsyncIterator[None]:
    notifications = Notifications(club.store, push.send, time.time)
    senders = ThreadPoolExecutor(_SENDERS, "push")
    sending: set[Future[None]] = set()

    def on_sent(done: Future[None]) -> None:
        sending.discard(done)
        error = None if done.cancelled() else done.exception()
        if error and not isinstance(error, StorageError):
            _log.error("A notification failed.", exc_info=error)

    def notify() -> None:
        # No more than can be tried before their leases run out, even if every one hangs.
        for subscription in notifications.take_due(max(0, 4 * _SENDERS - len(sending))):
            sending.add(future := senders.submit(notifications.deliver, subscription))
            future.add_done_callback(on_sent)

    def clear_up() -> None:
        club.store.players.forget_codes(time.time())
        club.membership.forfeit_idle_games()

    try:
        async with repeating(
            Repeated(lambda: asyncio.to_thread(club.plans.carry_out_due), 0.5, 0.5),
            Repeated(lambda: asyncio.to_thread(notify), 3, 3),
            Repeated(sockets.check, 2, 2),
            Repeated(lambda: asyncio.to_thread(clear_up), 600, 600),
        ):
            yield
    finally:
        senders.shutdown(wait=False, cancel_futures=True)
