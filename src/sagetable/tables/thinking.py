"""Processes for bots to think in, so that a slow one holds up no table."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from sagetable.bots.levels import Bot
from sagetable.core.protocol import View

THINKERS = max(2, min(4, os.cpu_count() or 1))


class Thinkers:
    def __init__(self) -> None:
        self._pool = _new_pool()
        self._replacing = threading.Lock()

    def choose(self, level: str, view: View, seed: int) -> str:
        pool = self._pool
        try:
            return pool.submit(_choose, level, view, seed).result()
        except BrokenProcessPool:
            with self._replacing:
                if self._pool is pool:
                    self._pool = _new_pool()
            raise

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    # Forking would copy the server's threads, sockets and seeds.
    spawn = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(THINKERS, spawn, initializer=_live_as_long_as_the_server)


def _choose(level: str, view: View, seed: int) -> str:
    return str(Bot(level, seed).choose(view))


def _live_as_long_as_the_server() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
