"""Runs the page's studies one at a time, each in processes that give way to every table."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

from sagetable.core.messages import figures, msg, reason_of
from sagetable.lab.errors import FolderInUse, RunStopped
from sagetable.lab.execution.local import limit_library_threads
from sagetable.processes.priority import run_only_when_idle
from sagetable.processes.worker import WorkerCrashed, WorkerProcess
from sagetable.tables.errors import NoSuchStudy, StorageError
from sagetable.workshop.contract import State
from sagetable.workshop.folders import About, StudyFiles, StudyFolders
from sagetable.workshop.limits import FOR_GUESTS, FOR_HOST, StudyLimits

_RETRY_SECONDS, _SWEEP_SECONDS = 3, 3600
_DAY = 86_400
_log = logging.getLogger(__name__)


def limits_for(guest: str | None) -> StudyLimits:
    return FOR_HOST if guest is None else FOR_GUESTS


@contextmanager
def idle_process() -> Iterator[WorkerProcess]:
    worker = WorkerProcess(_prepare_process)
    try:
        yield worker
    finally:
        worker.kill()


def _prepare_process() -> None:
    run_only_when_idle()
    limit_library_threads()


def call_by_name(module: str, function: str, *arguments: Any) -> Any:
    """For a worker to call one of this package's functions, whose module the server never loads."""
    work: Callable[..., Any] = getattr(import_module(f"{__package__}.{module}"), function)
    return work(*arguments)


class Runner:
    """A thread that works through the studies whose state is `running`, the host's first."""

    def __init__(self, folders: StudyFolders, allows_guests: bool) -> None:
        self.lock = threading.RLock()  # held to change a study's state
        self._folders, self._allows_guests = folders, allows_guests
        self._wanted = threading.Event()
        self._is_closed = False
        self._current: tuple[str, WorkerProcess] | None = None
        self._thread = threading.Thread(target=self._run, name="studies", daemon=True)

    def __enter__(self) -> None:
        self._thread.start()

    def __exit__(self, *_: object) -> None:
        with self.lock:
            self._is_closed = True
            self.interrupt()
        self.wake()
        self._thread.join()

    def wake(self) -> None:
        self._wanted.set()

    def is_playing(self, study_id: str) -> bool:
        return (current := self._current) is not None and current[0] == study_id

    def interrupt(self, study_id: str | None = None) -> None:
        """End the process of this study, or of any. The games that it has stored are kept."""
        with self.lock:
            if self._current and study_id in (None, self._current[0]):
                worker, self._current = self._current[1], None
                worker.kill()

    def _run(self) -> None:
        while not self._is_closed:
            self._wanted.clear()
            try:
                seconds = self._run_next()
            except (StorageError, OSError) as error:
                _log.error("Studies cannot run: %s", error)
                seconds = _SWEEP_SECONDS
            self._wanted.wait(seconds)

    def _run_next(self) -> float:
        """Returns how long to wait before looking for another."""
        due = []
        for files, about in self._folders.all():
            days = limits_for(about["guest"]).kept_days
            if days is not None and time.time() - about["created"] > days * _DAY:
                files.delete()
            elif about["state"] == "running":
                due.append((about["guest"] is not None, about["queued"], files.id))
        if not due:
            return _SWEEP_SECONDS
        try:
            self._play(self._folders[min(due)[2]])
        except FolderInUse:  # by another server process, or by the command
            return _RETRY_SECONDS
        except NoSuchStudy:
            pass
        return 0

    def _play(self, files: StudyFiles) -> None:
        with idle_process() as worker:
            with self.lock:
                about = files.about()
                if self._is_closed or about["state"] != "running":
                    return
                self._current = files.id, worker
            try:
                outcome = self._outcome(worker, files, about)
            finally:
                with self.lock:
                    was_interrupted, self._current = self._current is None, None
            with self.lock, suppress(NoSuchStudy):
                # A study that was queued again meanwhile has more to do.
                if outcome and not was_interrupted and files.about() == about:
                    files.set_about({**about, "state": outcome[0], "reason": outcome[1]})

    def _outcome(
        self, worker: WorkerProcess, files: StudyFiles, about: About
    ) -> tuple[State, str] | None:
        """None if another server process has stopped the study."""
        if about["guest"] is not None and not self._allows_guests:
            return "stopped", msg("This server no longer runs studies for its guests.")
        seconds, started = limits_for(about["guest"]).seconds, time.monotonic()
        try:
            is_done = worker.call(
                call_by_name, "playing", "play_study", files.path, seconds=seconds
            )
        except FolderInUse:
            raise
        except WorkerCrashed as crash:
            if seconds is not None and time.monotonic() - started > seconds:
                reason = msg("It reached this server's limit of {minutes} minutes for one run.")
                return "stopped", reason.fill(minutes=figures(f"{seconds / 60:g}"))
            return "failed", str(crash)
        except (RunStopped, StorageError, ValueError) as error:
            return "failed", reason_of(error).replace(str(files.path), files.id)
        except Exception:
            _log.exception("A study failed.")
            return "failed", msg("The server failed, and its log says why.")
        return ("done", "") if is_done else None
