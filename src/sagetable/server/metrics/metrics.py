"""One server process's metrics, and the listener that serves them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    start_http_server,
)

from sagetable.records.credits import CLOCK
from sagetable.server.metrics.upkeep_collector import UpkeepCollector
from sagetable.service.upkeep.upkeep import Upkeep
from sagetable.tables.change import Change
from sagetable.tables.writes import AppendSteps

_BUCKETS = (0.005, 0.025, 0.1, 0.5, 2.5, 10)  # seconds
_LOGGERS = logging.getLogger("sagetable"), logging.getLogger("uvicorn")


class Metrics:
    def __init__(self) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]  # they would double the series
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "sagetable_requests",
            "HTTP requests answered.",
            ["method", "route", "status"],
            registry=registry,
        )
        self.latency = Histogram(
            "sagetable_request_seconds",
            "Time to answer an HTTP request.",
            ["method", "route"],
            buckets=_BUCKETS,
            registry=registry,
        )
        self.sockets = Gauge("sagetable_open_sockets", "Open WebSockets.", registry=registry)
        moves = Counter("sagetable_moves", "Moves stored.", ["by"], registry=registry)
        self._moves = {by: moves.labels(by) for by in ("person", "bot", "clock")}
        errors = Counter("sagetable_errors", "Errors logged.", ["source"], registry=registry)
        self._error_counter = _ErrorCounter(errors)

    def count_moves(self, change: Change) -> None:
        for write in change.writes:
            if isinstance(write, AppendSteps):
                for _, step, decision, stand_in in write.steps:
                    if step.seat is not None and decision is not None:
                        by = "bot" if change.table.bots[step.seat] else "person"
                        self._moves["clock" if stand_in == CLOCK else by].inc()

    def watch(self, upkeep: Upkeep) -> None:
        self.registry.register(UpkeepCollector(upkeep))

    @contextmanager
    def serving(self, host: str, port: int) -> Iterator[int]:
        """Answer scrapes in threads of their own. Gives the port; raises `OSError`."""
        listener, _ = start_http_server(port, host, self.registry)
        for logger in _LOGGERS:
            logger.addHandler(self._error_counter)
        try:
            yield listener.server_port
        finally:
            for logger in _LOGGERS:
                logger.removeHandler(self._error_counter)
            listener.shutdown()
            listener.server_close()


class _ErrorCounter(logging.Handler):
    def __init__(self, errors: Counter) -> None:
        super().__init__(logging.ERROR)
        self._other = errors.labels("other")
        self._by_module = {
            "job_runner": errors.labels("job"),
            "review_service": errors.labels("review"),
            "database": errors.labels("database"),
        }

    def emit(self, record: logging.LogRecord) -> None:
        self._by_module.get(record.module, self._other).inc()
