"""What every request passes before it reaches a route."""

import re

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from sagetable.server.addresses import Site
from sagetable.server.limits import DEEPEST_NESTING, LARGEST_BODY, UPLOAD_PATH, Limits, client_of
from sagetable.server.problems import problem, refusal
from sagetable.tables.errors import OverLimit

_RESPONSE_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        b"form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"private, no-cache"),  # an upgrade never mixes old scripts with new
]
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


class Guards:
    """Keeps other sites from driving the server through a player's browser, and requests small."""

    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app = app
        self._site = site
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif refused := self._refusal(scope):
            await (refused if scope["type"] == "http" else WebSocketClose())(scope, receive, send)
        elif scope["type"] == "http":
            is_upload = scope["path"] == UPLOAD_PATH
            await self._app(scope, receive if is_upload else _limited(receive), _with_headers(send))
        else:
            await self._app(scope, receive, send)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._site.answers_to(host):
            return problem(
                403, "This server does not go by that name. Its host needs --public-url."
            )
        if origin is not None and not self._site.is_own_origin(origin.lower(), host):
            return problem(403, "This server answers only its own pages.")
        try:
            self._limits.requests.spend(client_of(scope))
        except OverLimit as error:
            return refusal(error)
        return None


def _limited(receive: Receive) -> Receive:
    body = bytearray()

    async def receive_within_limits() -> Message:
        message = await receive()
        body.extend(message.get("body", b""))
        if len(body) > LARGEST_BODY:
            raise HTTPException(413, f"The body is over {LARGEST_BODY // 1000} kB.")
        if not message.get("more_body") and _is_too_deep(body):
            raise HTTPException(422, f"The body is nested more than {DEEPEST_NESTING} deep.")
        return message

    return receive_within_limits


def _is_too_deep(body: bytearray) -> bool:
    depth = 0
    for opening, closing in _STRING_OR_BRACKET.findall(body):
        depth += bool(opening) - bool(closing)
        if depth > DEEPEST_NESTING:
            return True
    return False


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *_RESPONSE_HEADERS]
        await send(message)

    return send_with_headers
