"""Who plays the games: this process, or others on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from sagetable.lab.errors import Stopped

T = TypeVar("T")

_THREAD_SETTINGS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)
_MOST_ON_WINDOWS = 61


def keep_libraries_to_one_thread() -> None:
    """Every core has a worker already. Call this before NumPy is imported; workers inherit it."""
    for name in _THREAD_SETTINGS:
        os.environ.setdefault(name, "1")


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Crew:
    """This process alone. Other crews hand the work on."""

    def room(self) -> int:
        """How many chunks of games it should have in hand, so that no worker waits for one."""
        return 1

    def submit(self, work: Callable[..., T], *arguments: Any) -> "Future[T]":
        future: Future[T] = Future()
        future.set_result(work(*arguments))
        return future

    def result(self, future: "Future[T]") -> T:
        return future.result()

    def expect(self, seconds: float) -> None:
        """Hear how long one core would need for the games that are left."""

    def close(self) -> None:
        """Stop at once, and leave nothing running."""


class LocalCrew(Crew):
    def __init__(self, workers: int) -> None:
        self._workers = min(workers, _MOST_ON_WINDOWS) if os.name == "nt" else workers
        self._others = set(multiprocessing.active_children())
        spawn = multiprocessing.get_context("spawn")  # forking would copy our threads' locks
        self._pool = ProcessPoolExecutor(self._workers, spawn, initializer=_follow_parent)

    def room(self) -> int:
        return 4 * self._workers

    def submit(self, work: Callable[..., T], *arguments: Any) -> "Future[T]":
        with _noticing_deaths(), _interrupts_held():
            return self._pool.submit(work, *arguments)

    def result(self, future: "Future[T]") -> T:
        with _noticing_deaths():
            return future.result()

    def close(self) -> None:
        with _interrupts_held():
            for worker in set(multiprocessing.active_children()) - self._others:
                worker.kill()
            self._pool.shutdown()


class GrowingCrew(Crew):
    """Starts alone, and takes on a worker for each core once they would repay their start."""

    _WORTH_WORKERS = 4  # seconds

    def __init__(self) -> None:
        self._crew = Crew()

    def room(self) -> int:
        return self._crew.room()

    def submit(self, work: Callable[..., T], *arguments: Any) -> "Future[T]":
        return self._crew.submit(work, *arguments)

    def result(self, future: "Future[T]") -> T:
        return self._crew.result(future)

    def expect(self, seconds: float) -> None:
        if seconds > self._WORTH_WORKERS and self.room() == 1 and usable_cores() > 1:
            self._crew = LocalCrew(usable_cores())

    def close(self) -> None:
        self._crew.close()


@contextmanager
def _noticing_deaths() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        raise Stopped("A worker died: it was killed, ran out of memory or crashed.") from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started in here is deaf to Ctrl-C from birth, so it prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
