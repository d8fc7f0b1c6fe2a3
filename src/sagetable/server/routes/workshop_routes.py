"""The workshop's routes: previews of variants, and studies."""

from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse

from sagetable.server import models
from sagetable.server.callers import BrowserKey, Context
from sagetable.server.strangers import stranger_of
from sagetable.service import variants
from sagetable.service.json_shapes import WrongShape, shaped
from sagetable.tables.errors import BadRequest
from sagetable.workshop.contract import StudyRequest
from sagetable.workshop.workshop import FILES, Designer, Workshop

router = APIRouter(include_in_schema=False)


async def _workshop(request: Request) -> Workshop:
    workshop: Workshop = request.app.state.workshop
    return workshop


async def _designer(request: Request, browser: BrowserKey) -> Designer:
    stranger = stranger_of(request)
    return Designer(browser, None if stranger is None else stranger.client)


Studies = Annotated[Workshop, Depends(_workshop)]
Caller = Annotated[Designer, Depends(_designer)]


@router.post("/page/variants/preview")
def preview_variant(body: models.SetupCheck, context: Context) -> Response:
    context.limits.previews.spend(context.client)
    return context.json(variants.preview(body.game, body.players, body.options, context.translator))


@router.post("/page/variants/read")
async def read_variant(request: Request, context: Context) -> Response:
    """The body is the file itself."""
    return context.json(await run_in_threadpool(variants.read_variant_file, await request.body()))


@router.get("/page/origin")
def read_origin(request: Request, context: Context) -> dict[str, object]:
    """Where a shared variant's link should lead."""
    origin = context.site.origin_to_share(str(request.base_url).rstrip("/"))
    return {"origin": origin, "local_only": context.site.shared_origin is None}


@router.get("/page/studies")
def list_studies(context: Context, workshop: Studies, designer: Caller) -> Response:
    return context.json(workshop.access(designer))


@router.post("/page/studies", status_code=201)
def start_study(
    body: Annotated[dict[str, Any], Body()],
    request: Request,
    context: Context,
    workshop: Studies,
    designer: Caller,
) -> dict[str, str]:
    context.limits.previews.spend(context.client)
    try:
        wanted = shaped(body, StudyRequest)
    except WrongShape as error:
        raise BadRequest(f"In the body, {error}.") from None
    origin = str(request.base_url).rstrip("/")
    if designer.guest is not None:
        origin = context.site.origin_to_share(origin)
    charge = partial(context.limits.studies.spend, context.client)
    return {"id": workshop.start(wanted, designer, origin, context.translator, charge)}


@router.get("/page/studies/{id}")
def read_study(id: str, context: Context, workshop: Studies, designer: Caller) -> Response:
    return context.json(workshop.view(id, designer))


@router.delete("/page/studies/{id}", status_code=204)
def delete_study(id: str, workshop: Studies, designer: Caller) -> None:
    workshop.delete(id, designer)


@router.post("/page/studies/{id}/{action}", status_code=204)
def change_study(
    id: str,
    action: Literal["stop", "carry-on", "check-with-sage"],
    context: Context,
    workshop: Studies,
    designer: Caller,
) -> None:
    if action == "stop":
        workshop.stop(id, designer)
    elif action == "carry-on":
        workshop.carry_on(id, designer, partial(context.limits.studies.spend, context.client))
    else:
        workshop.check_with_sage(id, designer)


@router.get("/page/studies/{id}/people")
def read_peoples_games(id: str, context: Context, workshop: Studies) -> Response:
    context.limits.walkthroughs.spend(context.client)
    return context.json({"people": workshop.people(id)})


@router.get("/page/studies/{id}/files/{name}")
def download_study_file(id: str, name: str, workshop: Studies) -> FileResponse:
    return FileResponse(workshop.file(id, name), media_type=FILES[name], filename=name)
