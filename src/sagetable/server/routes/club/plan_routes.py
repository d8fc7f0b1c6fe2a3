"""A seat's plan, for its own page."""

from fastapi import APIRouter, Response

from sagetable.server.callers import Context
from sagetable.server.club import models
from sagetable.server.models import PreviewRequest

router = APIRouter(prefix="/page/tables/{id}/plan", include_in_schema=False)


@router.get("")
def read_plan(id: str, context: Context) -> Response:
    return context.json(context.club.plans.read(id, context.token))


@router.post("/preview")
def preview(id: str, body: PreviewRequest, context: Context) -> Response:
    return context.json(context.club.plans.preview(id, context.token, body.pointing()))


@router.put("/passing")
def set_passing(id: str, body: models.Passing, context: Context) -> Response:
    context.limits.plans.spend(context.client)
    return context.json(context.club.plans.set_passing(id, context.token, body.through))


@router.put("/move")
def set_move(id: str, body: models.PlannedMove, context: Context) -> Response:
    context.limits.plans.spend(context.client)
    return context.json(context.club.plans.set_move(id, context.token, body.action))
