"""Executors that play on this machine."""

import faulthandler
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from sagetable.lab.execution.match_executor import MatchExecutor
from sagetable.processes.pool import ProcessPool

T = TypeVar("T")

_THREAD_COUNT_VARIABLES = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


def limit_library_threads() -> None:
    """Keep NumPy and its libraries to one thread, because every core already has a worker.

    Call this before NumPy is imported. Workers inherit the setting.
    """
    for name in _THREAD_COUNT_VARIABLES:
        os.environ.setdefault(name, "1")


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class SerialExecutor(MatchExecutor):
    """Runs each call in this process, as it is submitted."""

    def capacity(self) -> int:
        return 1

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(work(*arguments))
        return future

    def close(self) -> None:
        """Nothing runs between calls, so there is nothing to stop."""


class MultiprocessExecutor(MatchExecutor):
    """Worker processes on this machine, started as they are needed."""

    _EXIT_SECONDS = 5  # for idle workers to flush what their bots printed

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool = ProcessPool(workers, prepare_for_user_bots)

    def capacity(self) -> int:
        return 4 * self._workers

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._pool.submit(work, *arguments)

    def close(self) -> None:
        self._pool.close(self._EXIT_SECONDS)


def prepare_for_user_bots() -> None:
    """Keep a bot's prints out of the command's results, and make the bot easy to debug."""
    os.dup2(2, 1)  # by descriptor, so that C code and child processes print to stderr too
    # The original too, since its buffer would be lost if the worker were killed.
    sys.stdout = sys.__stdout__ = sys.stderr  # type: ignore[assignment,misc]
    sys.stdin = os.fdopen(0, closefd=False)  # for a bot's `breakpoint()`
    faulthandler.enable(all_threads=False)  # a segfault then shows the bot's line


class AutoscalingExecutor(MatchExecutor):
    """Starts with `initial`, and moves to a process per core if the match turns out to be long.

    A short match would be over before the processes had started.
    """

    _SCALE_UP_SECONDS = 4

    def __init__(self, initial: MatchExecutor | None = None, most: int | None = None) -> None:
        self._workers = min(usable_cores(), most or usable_cores())
        self._current = self._initial = initial or SerialExecutor()

    def capacity(self) -> int:
        return self._current.capacity()

    def submit(self, work: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._current.submit(work, *arguments)

    def scale_for(self, seconds: float) -> None:
        if (
            seconds > self._SCALE_UP_SECONDS
            and self._current is self._initial
            and self._workers > 1
        ):
            self._current = MultiprocessExecutor(self._workers)

    def close(self) -> None:
        for executor in {self._initial, self._current}:
            executor.close()
