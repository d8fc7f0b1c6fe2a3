"""The public routes for making, reading and playing a table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from sagetable.server import models
from sagetable.server.callers import Context, MoveContext, OptionalBrowserKey, RequestContext
from sagetable.server.limits import BOTS_ONLY_COST
from sagetable.server.problems import REFUSALS
from sagetable.server.strangers import stranger_of
from sagetable.service.executor import run_in

router = APIRouter(responses=REFUSALS)


@router.post("/api/tables/{id}/actions", response_model=models.TableSnapshot)
async def answer_prompt(id: str, body: models.Answer, context: MoveContext) -> Response:
    """Answer a prompt. The same answer again succeeds, and is applied once."""
    tables, move = context.service.tables, (id, context.bearer, body.prompt, body.action)
    table, token = await run_in(context.write_queue, tables.identify_and_play, *move)
    return context.json(tables.snapshot(table, token))


@router.get("/api/tables/{id}", response_model=models.TableSnapshot)
def read_table(id: str, context: Context) -> Response:
    """The table as the caller may see it."""
    tables = context.service.tables
    return context.json(tables.snapshot(tables.read(id), context.token))


@router.get("/api/tables/{id}/prompts/{prompt}/view", include_in_schema=False)
def read_whole_view(id: str, prompt: str, context: Context) -> Response:
    """For `sagetable join`. Its shape follows the rules' own classes, and so is not public."""
    return context.json(context.service.tables.whole_view(id, context.token, prompt))


@router.post("/api/tables", status_code=201)
def create_table(
    body: models.NewTable, context: Context, connection: Request, browser: OptionalBrowserKey = None
) -> models.Created:
    """Make a table, as its host. Its game starts when its seats are full."""
    request, stranger = body.table_request(), stranger_of(connection)
    _charge_for_table(context, request.has_people)
    if body.challenge is not None:
        context.limits.challenges.spend(context.client)
    request = context.club.lobby.with_players(request, context.find_player(), body.challenge)
    context.upkeep.limit.check(stranger)
    play_on = (body.play_on.record, body.play_on.step) if body.play_on else None
    table, token = context.service.tables.create(request, browser, play_on)
    context.upkeep.limit.charge_for_table(table.id, stranger)
    return models.Created(id=table.id, token=token)


@router.post("/api/tables/{id}/rematch")
def rematch(id: str, context: Context, connection: Request) -> models.Rematch:
    """The group's next table, made by the first to ask. Their tokens work there too."""
    limit, stranger, is_new = context.upkeep.limit, stranger_of(connection), False
    lack_of_room = limit.cause_to_refuse(stranger)  # read now, since `charge` runs under a lock

    def charge(has_people: bool) -> None:
        nonlocal is_new
        _charge_for_table(context, has_people)
        if lack_of_room:
            raise limit.refusal(lack_of_room)
        is_new = True

    rematch_id = context.service.tables.rematch(id, context.token, charge)
    if is_new:
        limit.charge_for_table(rematch_id, stranger)
    return models.Rematch(id=rematch_id)


@router.get("/api/tables/{id}/record", response_class=PlainTextResponse)
def read_record(id: str, context: Context) -> str:
    """The game's record, unless it would reveal a secret. A finished one holds the seed."""
    return context.service.tables.record(id)


@router.get("/healthz")
def check_health(context: Context) -> dict[str, str]:
    """Succeeds when the database can store a move."""
    context.service.store.check()
    return {"status": "ok"}


def _charge_for_table(context: RequestContext, has_people: bool) -> None:
    context.limits.tables.spend(context.client, 1 if has_people else BOTS_ONLY_COST)
