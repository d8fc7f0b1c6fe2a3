"""Turns every error into an HTTP status and a JSON body, in the caller's language."""

import asyncio
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from sagetable.core.errors import IllegalAction, quoted
from sagetable.core.messages import Message, msg, reason_of
from sagetable.server.language import translator_of
from sagetable.server.limits import UPLOAD_PATH
from sagetable.server.models import Problem
from sagetable.service.refusals import status_of
from sagetable.tables import errors

# For the `responses` of a route, which document it in /openapi.json.
REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, with the cause"},
    503: {"model": Problem, "description": "The database or a worker failed; try again"},
}
_HEADERS_BY_STATUS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "1"},
}
# Starlette's own refusals that a mistyped link can lead a player to.
_ROUTING_ERRORS = {"Not Found": msg("Not Found."), "Method Not Allowed": msg("Method Not Allowed.")}


def problem(
    request: HTTPConnection,
    status: int,
    reason: str,
    rule: str | None = None,
    headers: Mapping[str, str] | None = None,
    option: str | None = None,
) -> JSONResponse:
    """An error response whose body is a `Problem`."""
    body: dict[str, object] = {"error": translator_of(request).text(reason), "rule": rule}
    if option:
        body["option"] = option
    if status == 422 and request.scope["path"] == UPLOAD_PATH:
        body |= {"line": None, "excerpt": {}}  # that route's 422 is always a `RecordProblem`
    return JSONResponse(body, status, headers)


def refusal(request: HTTPConnection, error: errors.TableError) -> JSONResponse:
    """The response to an error that the table service raised."""
    status = status_of(error)
    option = error.option if isinstance(error, errors.BadOption) else None
    return problem(request, status, reason_of(error), None, _HEADERS_BY_STATUS.get(status), option)


def answer_refusals(app: FastAPI) -> None:
    """Install the exception handlers."""
    app.add_middleware(ServerErrorsAsJson)

    @app.exception_handler(errors.TableError)
    async def refused(request: Request, error: errors.TableError) -> JSONResponse:
        return refusal(request, error)

    @app.exception_handler(IllegalAction)
    async def illegal(request: Request, error: IllegalAction) -> JSONResponse:
        return problem(request, 422, error.reason, error.rule)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        return problem(request, 422, _validation_reason(error.errors()[0]))

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> JSONResponse:
        return problem(
            request, error.status_code, _as_sentence(error.detail), headers=error.headers
        )


class ServerErrorsAsJson:
    """Middleware that answers in JSON after a bug or at shutdown, where Starlette sends text."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_unanswered = scope["type"] == "http"

        async def send_and_note(message: AsgiMessage) -> None:
            nonlocal is_unanswered
            is_unanswered = False
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        except asyncio.CancelledError:  # the server is shutting down, and will wait no longer
            if not is_unanswered:
                raise
            await refusal(HTTPConnection(scope), errors.ServerStopping())(scope, receive, send)
        except Exception:
            if is_unanswered:
                reason = msg("The server failed, and its log says why.")
                await problem(HTTPConnection(scope), 500, reason)(scope, receive, send)
            raise


def _as_sentence(detail: str) -> str:
    if isinstance(detail, Message):
        return detail
    return _ROUTING_ERRORS.get(detail, f"{detail.rstrip('.')}.")


def _validation_reason(fault: Mapping[str, Any]) -> str:
    """Always in English: only a programmer sends a request of the wrong shape."""
    place, *path = fault["loc"]
    if place == "body" and (not path or fault["type"] == "json_invalid"):
        return "The body must be a JSON object, sent as application/json."
    return f"{quoted('.'.join(map(str, path)))} in the {place}: {fault['msg']}."
