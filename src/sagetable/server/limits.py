"""Rate limits and size limits. docs/hosts/hosting.md states them."""

import ipaddress
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from cachetools import LRUCache
from starlette.types import Scope

from sagetable.core.messages import msg
from sagetable.tables.errors import OverLimit

LARGEST_BODY = 64_000  # bytes
LARGEST_MESSAGE = 1000  # bytes, from a client on a WebSocket; the server ignores such messages
UPLOAD_PATH = "/api/records"  # exempt from `LARGEST_BODY`: the record reader has its own limit
BYTES_A_RECORD = 50_000  # a larger upload counts as several records
BOTS_ONLY_COST = 10  # a table of bots alone counts as this many, since the server plays every move
_MOST_SOCKETS = 200
_LOOPBACK_MULTIPLIER = 25
_MOST_CLIENTS_REMEMBERED = 10_000


class Client(NamedTuple):
    """Whom a limit counts against, and how many times the usual limit they are allowed."""

    key: str
    multiplier: int = 1


def client_of(scope: Scope) -> Client:
    """An IPv4 address, an IPv6 /64 network, or the server's own machine."""
    return _client_at((scope.get("client") or [""])[0])


@lru_cache(_MOST_CLIENTS_REMEMBERED)
def _client_at(host: str) -> Client:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return Client(host)
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return Client("local", _LOOPBACK_MULTIPLIER)
    # One household can use any address in its /64, so only the first four groups count.
    return Client(str(address) if address.version == 4 else address.exploded[:19])


class RateLimiter:
    """A token bucket for each client: `capacity` at once, refilled evenly over `seconds`.

    The `limits` package does not fit. It has only windows, which do not refill evenly, and its
    memory storage has no bound.
    """

    def __init__(self, capacity: int, seconds: float, refusal: str) -> None:
        self._capacity, self._seconds, self._refusal = capacity, seconds, refusal
        # A bucket is stored as the time at which it will be full again.
        self._full_at: LRUCache[str, float] = LRUCache(_MOST_CLIENTS_REMEMBERED)
        self._lock = threading.Lock()

    def spend(self, client: Client, cost: int = 1) -> None:
        """Take `cost` tokens, or take none and raise `OverLimit`."""
        seconds_per_token = self._seconds / (self._capacity * client.multiplier)
        with self._lock:
            now = time.monotonic()
            full_at = max(self._full_at.get(client.key, now), now) + cost * seconds_per_token
            # Half a token of slack keeps rounding errors from refusing the last one.
            if full_at - now > self._seconds + seconds_per_token / 2:
                raise OverLimit(self._refusal)
            self._full_at[client.key] = full_at


class Limits:
    """Every rate limit of one server process."""

    def __init__(self) -> None:
        self.requests = RateLimiter(1000, 10, msg("Too many requests. Wait a few seconds."))
        self.tables = RateLimiter(
            200, 3600, msg("Too many new tables. Try again in a few minutes.")
        )
        self.kits = RateLimiter(10, 60, msg("Too many kits at once. Try again in a minute."))
        self.records = RateLimiter(120, 3600, msg("Too many records. Try again in a few minutes."))
        self.walkthroughs = RateLimiter(30, 60, msg("Too many games at once. Wait a few seconds."))
        self.reviews = RateLimiter(30, 3600, msg("Too many reviews. Try again in a few minutes."))
        self.previews = RateLimiter(60, 20, msg("Too many changes at once. Wait a few seconds."))
        self.studies = RateLimiter(20, 3600, msg("Too many studies. Try again in a few minutes."))
        self.aids = RateLimiter(60, 60, msg("That is too much help at once. Wait a few seconds."))
        self.chat = RateLimiter(10, 10, msg("You are chatting too fast. Wait a few seconds."))
        self.overgrown = RateLimiter(
            60, 60, msg("This table is over the server's storage limit. Play more slowly.")
        )
        wait = msg("Too many requests. Try again in a few minutes.")
        self.players = RateLimiter(120, 3600, msg("Too many new players. Try again in a minute."))
        self.actions = RateLimiter(240, 60, msg("Too many requests. Wait a few seconds."))
        self.lists = RateLimiter(3000, 60, msg("Too many requests. Wait a few seconds."))
        self.plans = RateLimiter(300, 60, msg("Too many requests. Wait a few seconds."))
        self.codes = RateLimiter(120, 3600, wait)
        self.challenges = RateLimiter(60, 3600, wait)
        self.tournaments = RateLimiter(20, 3600, wait)
        self.rounds = RateLimiter(120, 3600, wait)
        self.exports = RateLimiter(30, 3600, wait)
        self.scores = RateLimiter(120, 3600, msg("Too many reviews. Try again in a few minutes."))
        self._guesses = RateLimiter(10, 600, msg("Too many wrong tries. Try again in a minute."))
        self._seats = RateLimiter(30, 300, msg("Too many changes of seat. Wait a few seconds."))
        self._sockets: Counter[str] = Counter()

    def spend_on_seat(self, client: Client, table_id: str) -> None:
        """Seat changes are counted for each table, because they disturb only its players."""
        self._seats.spend(Client(f"{client.key} {table_id}"))

    @contextmanager
    def guess(self, client: Client) -> Iterator[None]:
        """An attempt to sign in. One that succeeds is refunded, so a whole class can do so."""
        self._guesses.spend(client := Client(client.key))
        yield
        self._guesses.spend(client, -1)

    @contextmanager
    def socket(self, client: Client) -> Iterator[None]:
        """Count one open WebSocket while the block runs. Call it only from the event loop."""
        if self._sockets[client.key] >= _MOST_SOCKETS * client.multiplier:
            raise OverLimit(msg("Too many tables are open from your address. Close some."))
        self._sockets[client.key] += 1
        try:
            yield
        finally:
            self._sockets[client.key] -= 1
            if not self._sockets[client.key]:
                del self._sockets[client.key]
