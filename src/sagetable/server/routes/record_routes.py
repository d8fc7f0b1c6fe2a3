"""The public routes for keeping a record on the server, reading it back, and withdrawing it."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel

from sagetable.core.messages import msg
from sagetable.records.decoding import LARGEST_RECORD
from sagetable.server import models
from sagetable.server.callers import SHORTEST_SECRET, Context, RequestContext
from sagetable.server.housekeeping import forget_record
from sagetable.server.limits import BYTES_A_RECORD, UPLOAD_PATH
from sagetable.server.problems import REFUSALS
from sagetable.server.strangers import stranger_of
from sagetable.service.record_service import BadRecord
from sagetable.tables.errors import UnknownToken

router = APIRouter(responses=REFUSALS)

_EXAMPLE = {"type": "string", "examples": ["Game: stones\nPlayers: Ann, Bo\n113 5d\n"]}
_ANY_TEXT = {"requestBody": {"required": True, "content": {"text/plain": {"schema": _EXAMPLE}}}}
_CHOICE = Query(ge=1, description="Which game to keep, from 1, if the file holds several")
_TOKEN_HEADER = "Sagetable-Token"
_NEW_TOKEN = {"description": "Withdraws the record; absent if you sent a token of your own"}


class Withdrawal(BaseModel):
    """`gone` is false if the record stays, because someone else has kept it too."""

    gone: bool


@router.post(
    UPLOAD_PATH,
    status_code=201,
    response_model=models.Kept,
    responses={
        201: {"headers": {_TOKEN_HEADER: {**_NEW_TOKEN, "schema": {"type": "string"}}}},
        422: {"model": models.RecordProblem, "description": "The record's first fault"},
    },
    openapi_extra=_ANY_TEXT,
)
async def keep_record(
    request: Request,
    response: Response,
    context: Context,
    game: Annotated[int | None, _CHOICE] = None,
    with_text: Annotated[bool, Query(include_in_schema=False)] = False,  # the page has no decoder
) -> models.Kept | Response:
    """Check a record and keep it. The body is the file itself. Its review is at `/r/{id}`."""
    source = await _body_to_just_past_the_limit(request)
    context.limits.records.spend(context.client, 1 + len(source) // BYTES_A_RECORD)
    stranger = stranger_of(request)
    if len(source) > BYTES_A_RECORD:  # it is slow to read, so do not keep a refusal waiting
        await run_in_threadpool(context.upkeep.limit.check, stranger)
    try:
        text = await context.service.records.tidy(source, game, with_text)
    except BadRecord as refusal:
        return context.json(refusal.details, 413 if refusal.is_too_large else 422)
    if (secret := sharer_secret(context)) is None:
        secret = response.headers[_TOKEN_HEADER] = secrets.token_hex(32)
    share = context.upkeep.sharing.share
    return models.Kept(id=await run_in_threadpool(share, text, secret, stranger))


@router.get("/api/records/{id}", response_class=PlainTextResponse)
def read_kept_record(id: str, context: Context) -> str:
    """A record that was kept, in the tidy form."""
    return context.service.records.text(id)


@router.delete("/api/records/{id}")
async def withdraw_record(id: str, context: Context) -> Withdrawal:
    """Withdraw a record that you kept. It is deleted unless someone else has kept it too."""
    if (secret := sharer_secret(context)) is None:
        raise UnknownToken(msg("Send the token with which you shared this game."))
    if is_gone := await run_in_threadpool(context.upkeep.sharing.withdraw, id, secret):
        forget_record(context.service, id)
    return Withdrawal(gone=is_gone)


def sharer_secret(context: RequestContext) -> str | None:
    """The caller's token, or else their browser's key. A short one could be guessed."""
    offered = context.bearer, context.browser_key
    return next((each for each in offered if each and len(each) >= SHORTEST_SECRET), None)


async def _body_to_just_past_the_limit(request: Request) -> bytes:
    """So that the reader refuses a large file in its own words."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_RECORD:
            break
    return bytes(body)
