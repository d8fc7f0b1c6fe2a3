"""The limit on what strangers can store. It refuses new tables and records, and deletes nothing."""

import logging
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from sagetable.core.messages import msg
from sagetable.service.table_service import TimeSource
from sagetable.service.upkeep.errors import StorageFull
from sagetable.service.upkeep.store import ChargeStore
from sagetable.tables.errors import StorageError

MEGABYTE = 1_000_000
_PARTS = 20  # one address may fill one of this many parts of the limit
_PART_DAYS = 30  # and that part is renewed over this time
_PART_SECONDS = _PART_DAYS * 24 * 3600
_MARGIN = 20 * MEGABYTE  # by which games in progress may pass a limit before they are slowed
_OTHER_BYTES, _ROW_BYTES = 10_000, 300
_log = logging.getLogger(__name__)


class Stranger(NamedTuple):
    """Someone who is not at the server's own machine."""

    client: str  # a hash of their address; empty if a proxy hides it, so it has no limit of its own


class StorageLimit:
    """In each method, `None` in place of a stranger is the host, who has no limit."""

    def __init__(self, store: ChargeStore, megabytes: int, now: TimeSource) -> None:
        """With 0 megabytes nothing is refused. Sizes are still counted, for a later limit."""
        self.bytes = megabytes * MEGABYTE
        self.refusals: Counter[str] = Counter(server_full=0, address_full=0)
        # The tables that have carried their maker or the server well past a limit, by id, each
        # with its maker. Their games may go on, but the host must slow them.
        self.overgrown: Mapping[str, str] = {}
        self._store, self._now = store, now

    def check(self, stranger: Stranger | None) -> None:
        """Raises `StorageFull` unless they may store something new."""
        if cause := self.cause_to_refuse(stranger):
            raise self.refusal(cause)

    def cause_to_refuse(self, stranger: Stranger | None) -> str | None:
        if stranger is None or not self.bytes:
            return None
        usage = self._store.usage(stranger.client, self._now() - _PART_SECONDS)
        if usage.total >= self.bytes:
            return "server_full"
        if usage.by_client >= self.bytes // _PARTS:
            return "address_full"
        return None

    def refusal(self, cause: str) -> StorageFull:
        self.refusals[cause] += 1
        if cause == "server_full":
            _log.warning(
                "A visitor was refused, because the storage limit of %d MB is reached. To make "
                "room, raise --storage-limit, or delete abandoned tables with --keep-abandoned.",
                self.bytes // MEGABYTE,
            )
            reason = msg(
                "This server has reached its storage limit, so it takes no new tables or records. "
                "Games in progress can still be finished. Tell the person who runs it."
            )
        else:
            reason = msg(
                "Your address has stored as much as this server allows in {days} days, so it takes "
                "no new tables or records from you for now. Games in progress can still be "
                "finished.",
                days=_PART_DAYS,
            )
        return StorageFull(reason)

    def check_chat(self, table_id: str) -> None:
        if table_id in self.overgrown:
            raise StorageFull(
                msg("This table is over the server's storage limit, so its chat is closed.")
            )

    def charge_for_table(self, table_id: str, stranger: Stranger | None) -> None:
        self.charge_for_tables([table_id], stranger)

    def charge_for_tables(self, ids: Collection[str], stranger: Stranger | None) -> None:
        if stranger is not None and ids:
            with suppress(StorageError):  # they are made, so their maker must be told of it
                self._store.add_tables(ids, stranger.client, self._now())

    def charge_for_other(self, its_id: str, stranger: Stranger | None, rows: int = 0) -> None:
        """For a player, a tournament, or a round with this many pairings."""
        if stranger is not None:
            with suppress(StorageError):
                size = _OTHER_BYTES + _ROW_BYTES * rows
                self._store.add_other(its_id, size, stranger.client, self._now())

    def recount(self) -> Iterator[None]:
        """Measure the tables that have changed, which spares each move that work."""
        now = self._now()
        yield from self._store.measure_changed_tables(now)
        if self.bytes:
            since = now - _PART_SECONDS
            is_far_over = self._store.usage("", since).total > self.bytes + _MARGIN
            client_over = 0 if is_far_over else self.bytes // _PARTS + _MARGIN
            self.overgrown = self._store.grown_tables(since, client_over)

    def forget_old_clients(self) -> Iterator[None]:
        return self._store.forget_clients(self._now() - _PART_SECONDS)
