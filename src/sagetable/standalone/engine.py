"""The standalone edition's host: the service for one device, with text in and text out.

Every result is JSON. One that is `{"needs": keys}` means that nothing was done: give those
documents to `load`, and call again. docs/contributors/standalone.md has the whole exchange.

>>> engine = Engine()
>>> engine.handle("GET", "/page/tables", "{}", None)
'{"needs": ["summary/"]}'
>>> engine.load('{"summary/": null}')
>>> json.loads(engine.handle("GET", "/page/tables", "{}", None))["body"]
'{"tables":[],"unreadable":[]}'
"""

import json
import logging
import time
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Protocol
from urllib.parse import parse_qsl, unquote

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import msg, reason_of
from sagetable.locales.translator import Translator, translator_for
from sagetable.service.application import Service
from sagetable.service.executor import QueueExecutor, inline_executors
from sagetable.service.refusals import status_of
from sagetable.service.table_service import TimeSource
from sagetable.standalone import (
    companion_routes,
    page_routes,
    puzzle_routes,
    record_routes,
    table_routes,
    transfer_routes,
)
from sagetable.standalone.live_feeds import LiveFeeds
from sagetable.standalone.routing import Request, Response, Router, json_in
from sagetable.storage.device.device_store import DeviceStore
from sagetable.storage.device.documents import NotLoaded
from sagetable.tables.errors import BadOption, TableError

ROUTER = Router(
    table_routes.route,
    record_routes.route,
    page_routes.route,
    transfer_routes.route,
    puzzle_routes.route,
    companion_routes.route,
)

_PIECE_SECONDS = 0.1  # of a review; a request may have to wait for one piece
_PAUSE_SECONDS = 4  # so that a review whose page was left does not slow the next game
_log = logging.getLogger(__name__)


class _JavaScriptBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class Engine:
    def __init__(self, now: TimeSource = time.time) -> None:
        self._now = now
        self._store = DeviceStore(now)
        self._due_work = QueueExecutor()
        self._service = Service(self._store, inline_executors(), now, self._due_work)
        self._service.reviews.piece_seconds = _PIECE_SECONDS
        self._service.reviews.pause_seconds = _PAUSE_SECONDS
        self._feeds = LiveFeeds(self._service.tables)
        self._are_clocks_paused = False

    def handle(
        self, method: str, url: str, headers: str, body: str | bytes | _JavaScriptBytes | None
    ) -> str:
        """The server's answer to a request: its `status`, `headers` and `body`."""
        path, query = _split(url)
        given = {name.lower(): value for name, value in json.loads(headers).items()}
        scheme, _, token = given.get("authorization", "").partition(" ")
        request = Request(
            self._service,
            self._store,
            _translator(given.get("sagetable-language") or query.get("language", "")),
            token if scheme.lower() == "bearer" and token else None,
            query,
            _as_bytes(body),
        )
        return self._attempt(lambda: _answer(method, path, request)._asdict())

    def run_due_work(self) -> str:
        """Make one bot's move, time-out or piece of a review. Call again after `wait` seconds."""
        return self._attempt(lambda: {"wait": self._run_one()})

    def pause_clocks(self, are_paused: bool) -> None:
        """For a tab that is hidden."""
        self._are_clocks_paused = are_paused
        self._note_watched()

    def open_feed(self, feed_id: int, url: str, subprotocols: str) -> None:
        """`url` is a live socket's. What it is sent, or its refusal, comes from `take_news`."""
        path, query = _split(url)
        table_id = path.removeprefix("/api/tables/").removesuffix("/live")
        translator = _translator(query.get("language", ""))
        self._feeds.open(feed_id, table_id, query, json.loads(subprotocols), translator)
        self._note_watched()

    def close_feed(self, feed_id: int) -> None:
        self._feeds.close(feed_id)
        self._note_watched()

    def take_news(self) -> str:
        """The feeds' messages. Call it only once the changes have been stored."""
        return self._attempt(lambda: {"news": self._feeds.take_news(self._now())})

    def take_changes(self) -> str:
        """The documents to store in one transaction, by key. `null` deletes one."""
        return json.dumps(self._store.take_changes())

    def load(self, documents: str) -> None:
        """What storage holds under these keys, with `null` for nothing."""
        self._store.load(json.loads(documents))

    def forget(self, keys: str) -> None:
        """Keys that another tab has changed, or that could not be stored. `null` is all of them."""
        self._store.forget(json.loads(keys))

    def _attempt(self, work: Callable[[], Mapping[str, Any]]) -> str:
        self._note_watched()
        try:
            return json.dumps(work())
        except NotLoaded as missing:
            return json.dumps({"needs": missing.keys})

    def _note_watched(self) -> None:
        self._store.jobs.heartbeat(self._now())
        self._store.jobs.watched = set() if self._are_clocks_paused else self._feeds.table_ids

    def _run_one(self) -> float | None:
        self._feeds.read_tables()
        self._service.run_due_work()
        if self._due_work.run_next():
            return 0
        jobs, now = self._store.jobs, self._now()
        jobs.store_clocks(now)
        waits = jobs.seconds_to_next(now), self._feeds.seconds_to_keepalive()
        return min((wait for wait in waits if wait is not None), default=None)


def _answer(method: str, path: str, request: Request) -> Response:
    def problem(status: int, reason: str, rule: str | None = None, **more: str) -> Response:
        return json_in(request.translator, {"error": reason, "rule": rule, **more}, status)

    routes = ROUTER.at(path)
    if not routes:
        return problem(404, msg("Not Found."))
    if method not in routes:
        return problem(405, msg("Method Not Allowed."))
    route, parts = routes[method]
    try:
        return route(request, *parts)
    except BadOption as error:
        return problem(status_of(error), reason_of(error), option=error.option)
    except TableError as error:
        return problem(status_of(error), reason_of(error))
    except IllegalAction as error:
        return problem(422, error.reason, error.rule)
    except Exception:
        _log.exception("%s %s failed.", method, path)
        return problem(500, msg("Sagetable failed, and the browser's console says why."))


def _split(url: str) -> tuple[str, dict[str, str]]:
    path, _, query = url.partition("?")
    return unquote(path), dict(parse_qsl(query))


@lru_cache(8)  # finding a language lists a folder
def _translator(tags: str) -> Translator:
    return translator_for(tags.split(","))


def _as_bytes(body: str | bytes | _JavaScriptBytes | None) -> bytes:
    if isinstance(body, str):
        return body.encode(errors="replace")
    if isinstance(body, bytes):
        return body
    return body.to_bytes() if body else b""  # JavaScript's `null` is false, but is not `None`
