"""The companion for a real table."""

from typing import Any, TypedDict

from sagetable.service import companion_service
from sagetable.standalone.routing import Request, Response, Router

route = Router()


class CompanionGame(TypedDict):
    names: list[str]
    options: dict[str, Any]
    entries: list[str]
    luck: int


@route("POST", "/page/companion/{game}")
def guide(request: Request, game: str) -> Response:
    return request.json(companion_service.guide(game, **request.read(CompanionGame)))
