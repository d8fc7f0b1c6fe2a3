"""The bots that a server's host offers beside the built-in levels."""

from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from sagetable.core.errors import BotError
from sagetable.core.protocol import View
from sagetable.tables.errors import ServerStopping
from sagetable.user_bots.bot_process import BotProcess, BotStopped

_MOST_STOPS = 3  # in one seat, since each keeps that table and the bot's other tables waiting
_MOST_SEATS_REMEMBERED = 10_000


class HostsBot:
    """A `ServedBot`. It has one process, so a model is loaded once and a seat keeps its bot."""

    def __init__(self, process: BotProcess) -> None:
        self.thread = ThreadPoolExecutor(1, "served-bot")
        self._process = process
        self._stops: LRUCache[str, int] = LRUCache(_MOST_SEATS_REMEMBERED)
        self._is_closed = False

    def choose(self, player: str, view: View, seed: int) -> str:
        stops = self._stops.get(player, 0)
        if stops >= _MOST_STOPS:
            raise BotError(f"{self._process.name} has crashed or hung {stops} times in that seat.")
        try:
            return self._process.choose(player, view, seed)
        except BotStopped:
            if self._is_closed:
                raise ServerStopping from None  # the move is still the bot's, after the next start
            self._stops[player] = stops + 1
            raise

    def close(self) -> None:
        self._is_closed = True
        self._process.close()
