"""The ways back in, for a browser. Each wrong attempt counts against its address."""

from typing import Any

from fastapi import APIRouter, Request

from sagetable.server.callers import BrowserKey, Context, new_device
from sagetable.server.club import models
from sagetable.server.club.passkeys import Passkeys

router = APIRouter(prefix="/page/sign-in", include_in_schema=False)


@router.post("/link", status_code=204)
def by_link(body: models.Code, context: Context, request: Request, _: BrowserKey) -> None:
    with context.limits.guess(context.client):
        context.club.accounts.sign_in_by_link(body.code, new_device(request))


@router.post("/recovery-code", status_code=204)
def by_recovery_code(body: models.Code, context: Context, request: Request, _: BrowserKey) -> None:
    with context.limits.guess(context.client):
        context.club.accounts.sign_in_by_recovery_code(body.code, new_device(request))


@router.post("/passkey-offer")
def offer_to_use_passkey(context: Context, request: Request) -> dict[str, Any]:
    context.limits.codes.spend(context.client)
    return Passkeys(context.club, request.headers.get("origin", "")).offer_to_use()


@router.post("/passkey", status_code=204)
def by_passkey(
    body: models.PasskeyAnswer, context: Context, request: Request, _: BrowserKey
) -> None:
    passkeys = Passkeys(context.club, request.headers.get("origin", ""))
    with context.limits.guess(context.client):
        player = passkeys.use(body.code, body.credential)
    context.club.accounts.sign_in(player, new_device(request))
