"""Other processes for the server to hand work to, so that a long piece of it holds up no table."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

Result = TypeVar("Result")


class Workers:
    """They start when first needed, and again if one of them dies."""

    def __init__(self, count: int, niceness: int = 0) -> None:
        self._count, self._niceness = count, niceness
        self._pool: ProcessPoolExecutor | None = None
        self._replacing = threading.Lock()

    def submit(self, work: Callable[..., Result], *arguments: object) -> "Future[Result]":
        with self._replacing:
            if self._pool is not None:
                with suppress(BrokenProcessPool):
                    return self._pool.submit(work, *arguments)
            # Forking would copy the server's threads, sockets and seeds.
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._count, spawn, _settle_in, (self._niceness,))
            return self._pool.submit(work, *arguments)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
