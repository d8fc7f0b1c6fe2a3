"""Finding a game or a player."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from sagetable.server.callers import Context
from sagetable.server.club import models
from sagetable.server.problems import REFUSALS
from sagetable.server.routes.club.responses import USUAL_PAGE, PageSize, Skip, paged
from sagetable.tables.commands.club import Decline, Unlist

router = APIRouter(responses=REFUSALS)


@router.get("/api/lobby", response_model=models.LobbyTables)
def list_open_tables(
    context: Context, request: Request, skip: Skip = 0, limit: PageSize = 50
) -> Response:
    """The listed tables that have an open seat, newest first."""
    context.limits.lists.spend(context.client)
    found = context.club.lobby.tables(True, skip, limit + 1)
    return context.json(paged(request, "tables", found, skip, limit))


@router.get("/page/lobby/playing", include_in_schema=False)
def list_games_to_watch(
    context: Context, request: Request, skip: Skip = 0, limit: PageSize = USUAL_PAGE
) -> Response:
    context.limits.lists.spend(context.client)
    found = context.club.lobby.tables(False, skip, limit + 1)
    return context.json(paged(request, "tables", found, skip, limit))


@router.get("/page/leaders/{game}", include_in_schema=False)
def list_leaders(
    game: str, context: Context, request: Request, skip: Skip = 0, limit: PageSize = USUAL_PAGE
) -> Response:
    context.limits.lists.spend(context.client)
    found = context.club.lobby.leaders(game, skip, limit + 1)
    return context.json(paged(request, "leaders", found, skip, limit))


@router.get("/page/players", include_in_schema=False)
def find_players(context: Context, name: Annotated[str, Query(max_length=40)] = "") -> Response:
    context.limits.lists.spend(context.client, 5)
    return context.json({"players": context.club.lobby.search(name)})


@router.delete("/page/tables/{id}/listing", status_code=204, include_in_schema=False)
def unlist_table(id: str, context: Context) -> None:
    context.seat_charge(id)()
    context.service.tables.execute(id, Unlist(context.token))


@router.post("/page/tables/{id}/decline", status_code=204, include_in_schema=False)
def decline_challenge(id: str, context: Context) -> None:
    context.service.tables.execute(id, Decline(context.acting_player().id))
