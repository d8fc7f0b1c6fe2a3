"""Making and deleting a player, and reading their profile."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from sagetable.club.players import Player
from sagetable.core.messages import msg
from sagetable.server.callers import Context, RequestContext, new_device
from sagetable.server.club import models
from sagetable.server.problems import REFUSALS
from sagetable.server.routes.club.responses import USUAL_PAGE, PageSize, next_path
from sagetable.server.strangers import stranger_of
from sagetable.service.club.scores import score_next
from sagetable.service.club.store import HistoryFilter
from sagetable.tables.errors import Forbidden

router = APIRouter(responses=REFUSALS)

Text = Annotated[str | None, Query(max_length=60, pattern=r"^[^\x00]*$")]
After = Annotated[
    str | None,
    Query(pattern=r"^[0-9]{1,12}\.[0-9]{1,20}~[A-Za-z0-9_-]{1,22}$", description="From `next`"),
]


@router.post("/api/players", status_code=201)
def create_player(body: models.Named, context: Context, request: Request) -> models.NewPlayer:
    """Make a player. Their token goes in `Authorization: Bearer`."""
    context.limits.players.spend(context.client)
    context.upkeep.limit.check(stranger := stranger_of(request))
    player, token = context.club.accounts.register(body.name, new_device(request))
    context.upkeep.limit.charge_for_other(player.id, stranger)
    return models.NewPlayer(id=player.id, token=token)


@router.get("/api/players/{id}", response_model=models.Profile)
def read_player(id: str, context: Context) -> Response:
    """A player's name and ratings."""
    return context.json(context.club.profiles.summary(*_subject(id, context)))


@router.get("/api/players/{id}/games", response_model=models.PastGames)
def list_games(
    id: str,
    context: Context,
    request: Request,
    game: Text = None,
    result: models.ResultFilter | None = None,
    rated: bool | None = None,
    rival: Text = None,
    after: After = None,
    limit: PageSize = USUAL_PAGE,
) -> Response:
    """A player's games, newest first. Others see only the listed and the finished rated ones."""
    began, _, table = (after or "").partition("~")
    games, last = context.club.profiles.games(
        *_subject(id, context),
        HistoryFilter(game, result, rated, rival),
        (float(began), table) if after else None,
        limit,
    )
    following = last and next_path(request, after=f"{float(last[0])!r}~{last[1]}")
    return context.json({"games": games, "next": following})


@router.delete("/api/players/{id}", status_code=204)
def delete_player(id: str, context: Context) -> None:
    """Delete yourself. Your running games are resigned, and other players keep their histories."""
    if (player := context.acting_player()).id != id:
        raise Forbidden(msg("Only a player can delete themselves."))
    context.club.membership.delete(player)


@router.get("/page/players/{id}/statistics", include_in_schema=False)
def read_statistics(id: str, context: Context) -> Response:
    return context.json(context.club.profiles.statistics(*_subject(id, context)))


@router.post("/page/me/scores", include_in_schema=False)
def review_next_game(context: Context, request: Request) -> dict[str, int]:
    player, club = context.acting_player(), context.club
    secret, stranger = str(context.browser_key or context.bearer), stranger_of(request)
    keep = partial(context.upkeep.sharing.share, secret=secret, stranger=stranger)
    charge = partial(context.limits.scores.spend, context.client)
    return {"left": score_next(player, club.store.history, context.service, keep, charge)}


def _subject(player_id: str, context: RequestContext) -> tuple[Player, bool]:
    """The player, and whether they are the caller."""
    context.limits.lists.spend(context.client)
    caller = context.find_player()
    return context.club.accounts.find(player_id), caller is not None and caller.id == player_id
