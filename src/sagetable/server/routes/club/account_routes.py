"""A player's own settings, devices, notifications and export."""

from typing import Any

from fastapi import APIRouter, Request, Response

from sagetable.club.players import device_label
from sagetable.server.callers import Context
from sagetable.server.club import models
from sagetable.server.club.passkeys import Passkeys
from sagetable.server.club.web_push import WebPush
from sagetable.server.routes.club.responses import archive
from sagetable.server.routes.page_routes import link_to
from sagetable.service.club.exports import players_files
from sagetable.service.club.store import Subscription
from sagetable.tables.tokens import hashed

router = APIRouter(prefix="/page/me", include_in_schema=False)

_MOST_TOURNAMENTS = 30


@router.get("")
def read_visitor(context: Context) -> Response:
    """It answers for a guest and a barred player too."""
    context.limits.lists.spend(context.client)
    club, token = context.club, context.device_token
    player = club.accounts.with_token(token) if token else None
    if player is None or token is None:
        is_open = club.accounts.is_registration_open
        return context.json({"player": None, "waiting": [], "registration_open": is_open})
    club.accounts.note_visit(player, token)
    own = {name: getattr(player, name) for name in ("id", "name", "public", "barred")}
    own["has_recovery_code"] = player.recovery_hash is not None
    waiting = club.profiles.waiting(player)
    return context.json({"player": own, "waiting": waiting, "registration_open": True})


@router.put("", status_code=204)
def change_player(body: models.PlayerChange, context: Context) -> None:
    context.club.accounts.change(context.acting_player(), body.name, body.public)


@router.get("/account")
def read_account(context: Context) -> Response:
    player = context.acting_player()
    return context.json(context.club.accounts.overview(player, str(context.device_token)))


@router.get("/tournaments")
def list_tournaments(context: Context) -> Response:
    store = context.club.store
    theirs = map(
        store.tournament, store.tournaments_of(context.acting_player().id, _MOST_TOURNAMENTS)
    )
    listed = [{"id": each.id, "over": each.is_over, **each.settings._asdict()} for each in theirs]
    return context.json({"tournaments": listed})


@router.get("/export")
def export_games(context: Context) -> Response:
    player = context.acting_player()
    context.limits.exports.spend(context.client)
    files = players_files(player, context.club.profiles, context.service.tables)
    return archive("sagetable-games.zip", files)


@router.post("/recovery-code")
def make_recovery_code(context: Context) -> dict[str, str]:
    return {"code": context.club.accounts.new_recovery_code(context.acting_player())}


@router.post("/device-link")
def make_device_link(context: Context, request: Request) -> Response:
    player = context.acting_player()
    context.limits.codes.spend(context.client)
    code = context.club.accounts.new_code("add-device", player.id)
    # What follows the # is never sent to a server, so the code reaches no log.
    link = link_to(context.site, request, f"/account#device={code}")
    return context.json({"link": link, "local_only": context.site.shared_origin is None})


@router.delete("/devices/{id}", status_code=204)
def sign_out(id: str, context: Context) -> None:
    context.club.accounts.sign_out(context.acting_player(), id)


@router.post("/passkey-offer")
def offer_to_add_passkey(context: Context, request: Request) -> dict[str, Any]:
    player = context.acting_player()
    context.limits.codes.spend(context.client)
    return Passkeys(context.club, request.headers.get("origin", "")).offer_to_add(player)


@router.post("/passkeys", status_code=204)
def add_passkey(body: models.PasskeyAnswer, context: Context, request: Request) -> None:
    player, label = context.acting_player(), device_label(request.headers.get("user-agent", ""))
    passkeys = Passkeys(context.club, request.headers.get("origin", ""))
    passkeys.add(player, body.code, body.credential, label)


@router.delete("/passkeys/{id}", status_code=204)
def remove_passkey(id: str, context: Context) -> None:
    context.club.store.players.remove_passkey(context.acting_player().id, id)


@router.get("/push")
def read_push_key(context: Context, request: Request) -> dict[str, str]:
    context.acting_player()
    return {"key": _push(request).public_key}


@router.put("/push", status_code=204)
def subscribe(body: models.NewSubscription, context: Context, request: Request) -> None:
    player = context.acting_player()
    subscription = Subscription(
        device=hashed(str(context.device_token)),
        player=player.id,
        endpoint=body.endpoint,
        language=context.translator.language,
        host=str(request.url.hostname),
        **body.keys.model_dump(),
    )
    _push(request).check(subscription)
    context.club.store.push.subscribe(subscription)


@router.delete("/push", status_code=204)
def unsubscribe(context: Context) -> None:
    context.acting_player()
    context.club.store.push.unsubscribe(hashed(str(context.device_token)))


def _push(request: Request) -> WebPush:
    push: WebPush = request.app.state.push
    return push
