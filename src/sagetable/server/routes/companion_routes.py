"""The companion for a real table."""

from typing import Any

from fastapi import APIRouter, Response

from sagetable.core.companion import MOST_ENTRIES
from sagetable.server import models
from sagetable.server.callers import Context
from sagetable.service import companion_service

router = APIRouter(include_in_schema=False)

_ENTRIES_A_REQUEST = 10  # all are played through each time, so a long game counts as more requests


class CompanionGame(models.RequestBody):
    names: list[str]
    options: dict[str, Any]
    entries: list[str]
    luck: int


@router.post("/page/companion/{game}")
def guide(game: str, body: CompanionGame, context: Context) -> Response:
    cost = min(len(body.entries), MOST_ENTRIES) // _ENTRIES_A_REQUEST
    context.limits.requests.spend(context.client, cost)
    return context.json(companion_service.guide(game, **body.model_dump()))
