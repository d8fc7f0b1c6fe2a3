"""One worker process: the parent's handle on it, and the loop that runs inside it."""

import atexit
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any, TypeAlias, TypeVar, cast

T = TypeVar("T")
_SharedText: TypeAlias = "ctypes.Array[ctypes.c_char]"

_MAX_LABEL_BYTES = 1000
_POLL_SECONDS = 0.5
_EXIT_STATUS_SECONDS = 5  # how long to wait for a process to exit once its pipe has closed

_crash_label: "_SharedText | None" = None  # set in a worker; its parent can read this memory


class WorkerCrashed(Exception):
    """A worker process ended in the middle of a call. The message says how."""


@contextmanager
def crash_label(label: str) -> Iterator[None]:
    """If this worker dies inside the block, the `WorkerCrashed` message starts with `label`.

    Outside a worker it does nothing.
    """
    if _crash_label is None:
        yield
        return
    _crash_label.value = label.encode(errors="replace")[:_MAX_LABEL_BYTES]
    try:
        yield
    finally:
        _crash_label.value = b""


class WorkerProcess:
    """A process that runs one call at a time, ignores Ctrl-C, and exits when its parent does."""

    def __init__(self, initializer: Callable[[], None] | None) -> None:
        # Forking would copy the parent's locks, sockets and secret seeds.
        spawn = multiprocessing.get_context("spawn")
        self._label = spawn.RawArray(ctypes.c_char, _MAX_LABEL_BYTES)
        self._connection, child_end = spawn.Pipe()
        self._process = spawn.Process(target=_serve, args=(child_end, self._label, initializer))
        with child_end, _sigint_blocked():
            self._process.start()
        atexit.register(self._process.kill)  # otherwise Python's exit waits for an unclosed worker

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def call(self, function: Callable[..., T], *arguments: Any, seconds: float | None = None) -> T:
        """Return the function's result, or raise its error or `WorkerCrashed`.

        A call that takes more than `seconds` counts as a crash, and its process is killed.
        """
        started = time.monotonic()
        try:
            self._connection.send((function, arguments))
            # Poll, because a child of the worker can keep the pipe open after the worker has died.
            while not self._connection.poll(_POLL_SECONDS):
                if not self.is_alive():
                    raise EOFError
                if seconds is not None and time.monotonic() - started > seconds:
                    self.kill()
                    raise WorkerCrashed(f"{self._subject()} took more than {seconds:g} s.")
            result, error = self._connection.recv()
        except (EOFError, OSError):
            raise WorkerCrashed(self._describe_crash()) from None
        if error is not None:
            raise error
        return cast(T, result)

    def ask_to_exit(self) -> None:
        """Tell an idle worker to exit normally, which flushes its output."""
        with suppress(OSError):
            self._connection.send(None)

    def kill(self, grace_seconds: float = 0) -> None:
        """Kill the process, unless it exits within `grace_seconds`, and wait until it has gone."""
        self._process.join(grace_seconds)
        self._process.kill()
        self._process.join()
        atexit.unregister(self._process.kill)

    def _describe_crash(self) -> str:
        self._process.join(_EXIT_STATUS_SECONDS)
        return f"{self._subject()} {_describe_exit(self._process.exitcode)}."

    def _subject(self) -> str:
        return self._label.value.decode(errors="replace") or "A worker died: it"


def _describe_exit(status: int | None) -> str:
    """How a process ended. `status` is None if it is still running.

    >>> _describe_exit(3)
    'ended its process, with exit status 3'
    """
    if status is None:
        return "closed its process's link to the command"
    if status >= 0:
        return f"ended its process, with exit status {status}"
    if -status == signal.SIGKILL:
        return "was killed, perhaps because the machine ran out of memory"
    return f"was ended by signal {-status} ({signal.strsignal(-status)})"


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """A process started here inherits the block, so Ctrl-C during its start prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # first, because starting the tracker unblocks SIGINT
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)


def _serve(
    connection: Connection, label: _SharedText, initializer: Callable[[], None] | None
) -> None:
    """The worker's main function: answer calls until the parent sends None or goes away."""
    global _crash_label
    _crash_label = label
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if initializer is not None:
        initializer()
    with suppress(EOFError, ConnectionError):
        for function, arguments in iter(connection.recv, None):
            connection.send(_result_or_error(function, arguments))


def _result_or_error(
    function: Callable[..., T], arguments: Any
) -> tuple[T | None, Exception | None]:
    try:
        return function(*arguments), None
    except Exception as error:
        error.add_note(f"In a worker: {traceback.format_exc()}")  # pickling drops the traceback
        return None, error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
