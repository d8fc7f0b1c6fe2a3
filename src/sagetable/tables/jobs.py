"""Runs the stored jobs. They are rows, so those that a dead server left run at the next start."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Self

from sagetable.bots.seating import bot_seed
from sagetable.tables.errors import StorageError
from sagetable.tables.service import TableService
from sagetable.tables.store import Job
from sagetable.tables.table import Prompt, Table
from sagetable.tables.thinking import THINKERS, Thinkers

_POLL_SECONDS = 0.5
_RETRY_SECONDS = 2
_log = logging.getLogger(__name__)


class JobRunner:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self._thinkers = Thinkers()
        self._threads = ThreadPoolExecutor(2 * THINKERS, "job")
        self._dispatcher = threading.Thread(target=self._dispatch, name="jobs", daemon=True)
        self._running: set[Job] = set()
        self._wake = threading.Event()
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        self._service.listeners.append(self._on_change)
        self._dispatcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._service.listeners.remove(self._on_change)
        self._stopping.set()
        self._wake.set()
        self._dispatcher.join()
        self._threads.shutdown(cancel_futures=True)
        self._thinkers.close()

    def _on_change(self, table: Table) -> None:
        if any(table.occupants[prompt.seat].bot for prompt in table.prompts):
            self._wake.set()

    def _dispatch(self) -> None:
        while not self._stopping.is_set():
            self._wake.clear()
            try:
                self._service.keep_time()
                for job in self._service.due_jobs():
                    if job not in self._running:
                        self._running.add(job)
                        self._threads.submit(self._run, job)
            except StorageError as error:
                _log.warning("%s", error)
            self._wake.wait(_POLL_SECONDS)

    def _run(self, job: Job) -> None:
        try:
            table = self._service.table(job.table_id)
            if job.prompt in table.prompts:
                self._service.finish_job(job, self._answer(table, job.prompt))
        except Exception:
            if not self._stopping.is_set():
                _log.exception("A move by a bot or a clock failed, and will be tried again.")
            self._stopping.wait(_RETRY_SECONDS)
        finally:
            self._running.discard(job)

    def _answer(self, table: Table, prompt: Prompt) -> str:
        """A bot's choice; or for a person out of time, a pass, or else any listed action."""
        level, view = table.occupants[prompt.seat].bot, table.game.view(prompt.seat)
        if level is None and (idle := table.game.rules.idle_action(view)) is not None:
            return str(idle)
        return self._thinkers.choose(level or "random", view, bot_seed(table.seed, *prompt))
