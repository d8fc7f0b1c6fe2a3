"""The public routes."""

from typing import Any

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from sagetable.server import models
from sagetable.server.callers import OptionalBrowserKey, Service, Token
from sagetable.tables import outgoing

router = APIRouter(
    responses={
        "4XX": {"model": models.Problem, "description": "Refused, with the cause"},
        503: {"model": models.Problem, "description": "The database did not answer"},
    }
)


@router.post("/api/tables", status_code=201)
def create_table(
    body: models.NewTable, service: Service, browser: OptionalBrowserKey = None
) -> models.Created:
    """Make a table. Its game starts when its seats are full."""
    names, options = body.seat_names(), body.options or {}
    table, token = service.create(body.game, body.seats, names, options, browser, body.time_limit)
    return models.Created(id=table.id, token=token)


@router.post("/api/tables/{id}/join")
def join_table(
    id: str, body: models.Join, service: Service, browser: OptionalBrowserKey = None
) -> models.Joined:
    """Take the first open seat."""
    seat, token = service.join(id, body.name, browser)
    return models.Joined(token=token, seat=seat)


@router.get("/api/tables/{id}", response_model=models.TableSnapshot)
def read_table(id: str, service: Service, token: Token) -> dict[str, Any]:
    """The table as the caller may see it."""
    table = service.table(id)
    return outgoing.snapshot(table, table.seats_of(token))


@router.post("/api/tables/{id}/actions", response_model=models.TableSnapshot)
def answer_prompt(id: str, body: models.Answer, service: Service, token: Token) -> dict[str, Any]:
    """Answer a prompt. The same answer again succeeds, and is applied once."""
    table = service.act(id, token, body.prompt, body.action)
    return outgoing.snapshot(table, table.seats_of(token))


@router.get("/api/tables/{id}/record", response_class=PlainTextResponse)
def read_record(id: str, service: Service) -> str:
    """The game's record, unless it would reveal a secret."""
    return outgoing.record(service.table(id))


@router.get("/healthz")
def check_health(service: Service) -> dict[str, str]:
    """Succeeds when the database answers."""
    service.due_jobs()
    return {"status": "ok"}
