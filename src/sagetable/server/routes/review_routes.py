"""What the review page needs of a kept record."""

import gzip
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from sagetable.server.callers import Context
from sagetable.server.routes.page_routes import link_to
from sagetable.server.routes.record_routes import sharer_secret
from sagetable.service.tasks.uploads import LONGEST_KEPT

router = APIRouter(prefix="/page/records/{id}", include_in_schema=False)


@router.get("")
async def walk_through(id: str, context: Context, request: Request) -> Response:
    charge = partial(context.limits.walkthroughs.spend, context.client)
    language = context.translator.language
    packed = await context.service.records.packed_walkthrough(id, language, charge)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, headers={"Content-Encoding": "gzip"}, media_type="application/json")
    return Response(await run_in_threadpool(gzip.decompress, packed), media_type="application/json")


@router.post("/review")
def review(id: str, context: Context) -> Response:
    charge = partial(context.limits.reviews.spend, context.client)
    return context.json(context.service.reviews.ask(id, charge)._asdict())


@router.get("/sharer")
def sharer(id: str, context: Context) -> dict[str, bool]:
    secret = sharer_secret(context)
    return {"can_withdraw": context.upkeep.sharing.can_withdraw(id, secret)}


@router.get("/link")
def link(
    id: str,
    context: Context,
    request: Request,
    at: Annotated[int, Query(ge=0, le=LONGEST_KEPT + 1)] = 0,
) -> Response:
    """To the stop numbered `at`."""
    context.service.records.text(id)  # refuses an unknown id
    review = link_to(context.site, request, f"/r/{id}#at={at}" if at else f"/r/{id}")
    return context.json({"review": review, "local_only": context.site.shared_origin is None})
