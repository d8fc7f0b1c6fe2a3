"""Reviews kept records in small pieces, so that a short review never waits for a long one."""

import logging
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from sagetable.core.messages import msg
from sagetable.review.verdicts import Verdict
from sagetable.service import message_json
from sagetable.service.executor import Executors
from sagetable.service.mistake_service import MistakeService
from sagetable.service.store import RecordStore
from sagetable.service.table_service import TimeSource, no_charge
from sagetable.service.tasks import coaching
from sagetable.tables.errors import Conflict, OverLimit, ServerStopping

_AT_ONCE = 8  # these take turns, and the rest wait
_MOST_WAITING = 32
_ABANDONED_SECONDS = 120  # a background tab may ask only once a minute
_log = logging.getLogger(__name__)


class ReviewProgress(NamedTuple):
    done: float  # from 0 to 1
    report: dict[str, Any] | None = None


@dataclass
class _Review:
    """A review that is under way."""

    pieces: Iterator[float]  # each `next` does one piece of work, and gives `done`
    asked_at: float
    done: float = 0
    is_running: bool = False
    has_failed: bool = False


class ReviewService:
    """It calls `wake` whenever `start_next_pieces` has something new to start."""

    def __init__(
        self, store: RecordStore, executors: Executors, now: TimeSource, wake: Callable[[], None]
    ) -> None:
        self._store, self._executors, self._now, self._wake = store, executors, now, wake
        self.mistakes = MistakeService(executors)
        self.piece_seconds = 0.5
        self.pause_seconds: float = _ABANDONED_SECONDS  # unasked for this long, a review waits
        self._reviews: dict[str, _Review] = {}  # by record id, oldest first
        self._lock = threading.Lock()

    def ask(self, record_id: str, charge: Callable[[], None] = no_charge) -> ReviewProgress:
        """How far a record's review has come. Asking begins it, and asking again keeps it going.

        `charge` is called only when a review is about to begin.
        """
        text = self._store.text(record_id)  # first, because it may have been withdrawn
        with self._lock:
            if review := self._reviews.get(record_id):
                review.asked_at = self._now()
                if not review.has_failed:
                    return ReviewProgress(review.done)
                del self._reviews[record_id]
                raise Conflict(msg("The review failed, and the log says why."))
        if (stored := self._store.review(record_id, _reviewer())) is not None:
            return ReviewProgress(1, message_json.loads(stored))
        with self._lock:
            if record_id not in self._reviews:
                if len(self._unfinished()) >= _MOST_WAITING:
                    raise OverLimit(
                        msg("The server is busy with other reviews. Try again in a minute.")
                    )
                charge()
                self._reviews[record_id] = _Review(self._pieces(record_id, text), self._now())
        self._wake()
        return ReviewProgress(0)

    def forget(self, record_id: str) -> None:
        """Stop reviewing a record that the store no longer has."""
        with self._lock:
            self._reviews.pop(record_id, None)

    def start_next_pieces(self) -> None:
        with self._lock:
            for record_id, review in list(self._reviews.items()):
                if review.has_failed and not self._is_wanted(review):
                    del self._reviews[record_id]
            active = [each for each in self._unfinished() if not self._is_paused(each[1])]
        for record_id, review in active[:_AT_ONCE]:
            if not review.is_running:
                review.is_running = True
                self._executors.threads.submit(self._run_piece, record_id, review)

    def _unfinished(self) -> list[tuple[str, _Review]]:
        return [(key, review) for key, review in self._reviews.items() if not review.has_failed]

    def _is_wanted(self, review: _Review) -> bool:
        return self._now() - review.asked_at < _ABANDONED_SECONDS

    def _is_paused(self, review: _Review) -> bool:
        return self.pause_seconds < self._now() - review.asked_at < _ABANDONED_SECONDS

    def _run_piece(self, record_id: str, review: _Review) -> None:
        try:
            done = next(review.pieces, None) if self._is_wanted(review) else None
        except Exception as error:
            if not isinstance(error, ServerStopping):
                _log.exception("A review failed.")
            review.has_failed = True
        else:
            if done is None:
                self.forget(record_id)
            else:
                review.done, review.is_running = done, False
        self._wake()

    def _pieces(self, record_id: str, text: str) -> Iterator[float]:
        """Judge the steps in pieces of about `piece_seconds`, then store the report."""
        submit = self._executors.reviews.submit
        total = submit(coaching.count_steps, text).result()
        verdicts: list[Verdict] = []
        size = 2
        while (judged := len(verdicts)) < total:
            numbers, began = range(judged + 1, min(judged + size, total) + 1), self._now()
            verdicts += submit(coaching.judge_steps, text, numbers).result()
            is_short = self._now() - began < self.piece_seconds
            size = size * 2 if is_short else max(1, size // 2)
            yield len(verdicts) / total
        report = submit(coaching.report_as_json, text, verdicts).result()
        self._store.set_review(record_id, _reviewer(), report)


@cache
def _reviewer() -> str:
    from importlib.metadata import version  # here, because it is slow to import in a browser

    return version("sagetable")
