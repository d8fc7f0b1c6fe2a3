"""The public routes for who sits where, and what they say."""

from typing import Annotated

from fastapi import APIRouter, Query

from sagetable.server import models
from sagetable.server.callers import Context, OptionalBrowserKey
from sagetable.server.limits import Client
from sagetable.server.problems import REFUSALS
from sagetable.tables.errors import BadRequest

router = APIRouter(prefix="/api/tables/{id}", responses=REFUSALS)

PersonId = Annotated[int | None, Query(description="Refuse if the seat is not this person's")]


@router.post("/join")
def join_table(
    id: str, body: models.Join, context: Context, browser: OptionalBrowserKey = None
) -> models.Joined:
    """Take the first open seat."""
    charge, player = context.seat_charge(id), context.find_player()
    if (name := player.name if player and body.name is None else body.name) is None:
        raise BadRequest("'name' in the body: Field required.")
    seat, token = context.service.tables.join(
        id, name, browser, charge, is_bot=body.bot, player=player.ref if player else None
    )
    return models.Joined(token=token, seat=seat)


@router.post("/start", status_code=204)
def start_with_bots(id: str, body: models.Start, context: Context) -> None:
    """As the host, fill the open seats with bots."""
    context.service.tables.start_with_bots(id, context.token, body.bot)


@router.put("/seats/{seat}", status_code=204)
def hand_over(
    id: str, seat: int, body: models.StandIn, context: Context, person_id: PersonId = None
) -> None:
    """As the host or the seat's player, hand it to a bot or back."""
    charge = context.seat_charge(id)
    context.service.tables.hand_over(id, context.token, seat, body.bot, person_id, charge)


@router.delete("/seats/{seat}", status_code=204)
def remove_player(id: str, seat: int, context: Context, person_id: PersonId = None) -> None:
    """As the host, remove a person for good; or, before the game, leave your own seat."""
    context.service.tables.remove(id, context.token, seat, person_id)


@router.post("/resign", status_code=204)
def resign(id: str, context: Context, body: models.Resignation | None = None) -> None:
    """Of two players, the other wins. With more, a bot plays on."""
    context.service.tables.resign(id, context.token, body.seat if body else None)


@router.post("/chat", status_code=204)
def say(id: str, body: models.Chat, context: Context) -> None:
    """Say something to the table. It arrives on the live socket."""
    context.upkeep.limit.check_chat(id)
    context.service.tables.chat(
        id, context.token, body.text, lambda holder: context.limits.chat.spend(Client(holder))
    )
