"""Hints, the overlay and undo, for the page of a table at one screen."""

from fastapi import APIRouter

from sagetable.server import models
from sagetable.server.callers import Visitor

router = APIRouter(prefix="/page/tables/{id}", include_in_schema=False)


@router.post("/undo", status_code=204)
def undo(id: str, body: models.Undo, visit: Visitor) -> None:
    visit.limits.aids.spend(visit.client)
    visit.service.undo(id, visit.token, body.undos)
