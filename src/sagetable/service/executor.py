"""Where the service's slow work runs. `sagetable.server.executors` has threads and processes."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any, NamedTuple, Protocol, TypeVar

from sagetable.core.protocol import View

T = TypeVar("T")


class Executor(Protocol):
    def submit(self, function: Callable[..., T], /, *arguments: Any) -> Future[T]:
        """Have the function called, now or later. The future gets its result or its error."""


class ServedBot(Protocol):
    """A bot that the server's host supplied. It may be slow, and it may fail."""

    @property
    def thread(self) -> Executor:
        """Where to call `choose`, so that only this bot's own tables wait for it."""

    def choose(self, player: str, view: View, seed: int) -> str:
        """An action for the `player`, which stands for one seat of one game. Raises `BotError`."""


class Executors(NamedTuple):
    """One executor for each kind of work, so that no kind waits behind another.

    All but `threads` are given only functions from `tasks`, so they may be other processes.
    """

    threads: Executor  # in this process: calls that wait for the store or for another executor
    bots: Executor  # bots' moves and hints
    short_records: Executor
    long_records: Executor
    reviews: Executor
    bot_workers: int  # how many calls `bots` runs at once
    served_bots: Mapping[str, ServedBot] = {}  # by the name that each is offered under


class InlineExecutor:
    """Makes each call at once, in the caller's thread."""

    def submit(self, function: Callable[..., T], /, *arguments: Any) -> Future[T]:
        return _settle(Future(), function, arguments)


class QueueExecutor:
    """Keeps each call until `run_next`, so that a host with one thread can answer in between."""

    def __init__(self) -> None:
        self._calls: deque[tuple[Future[Any], Callable[..., Any], tuple[Any, ...]]] = deque()

    def submit(self, function: Callable[..., T], /, *arguments: Any) -> Future[T]:
        future: Future[T] = Future()
        self._calls.append((future, function, arguments))
        return future

    def run_next(self) -> bool:
        """Returns whether there was a call to make."""
        if not self._calls:
            return False
        _settle(*self._calls.popleft())
        return True


def _settle(future: Future[T], function: Callable[..., T], arguments: tuple[Any, ...]) -> Future[T]:
    try:
        future.set_result(function(*arguments))
    except Exception as error:
        future.set_exception(error)
    return future


def inline_executors() -> Executors:
    """For a host with one thread and no processes."""
    inline = InlineExecutor()
    return Executors(inline, inline, inline, inline, inline, bot_workers=1)


async def run_in(executor: Executor, function: Callable[..., T], *arguments: Any) -> T:
    """Wait for a call without blocking the event loop. With an inline executor, none is needed."""
    future = executor.submit(function, *arguments)
    return future.result() if future.done() else await asyncio.wrap_future(future)
