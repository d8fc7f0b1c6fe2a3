"""The print-and-play kits, as downloads."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from sagetable.core.setup import checked_name
from sagetable.server.callers import Context
from sagetable.service.game_info import kit_pdf
from sagetable.service.variants import checked_note
from sagetable.tables.errors import as_bad_request

router = APIRouter(include_in_schema=False)

Repeated = Annotated[list[str], Query(default_factory=list)]


@router.get("/page/print/{game}.pdf")
def download_kit(
    game: str,
    context: Context,
    names: Repeated,
    option: Repeated,
    paper: str = "a4",
    players: int | None = None,
    variant: str | None = None,
    note: str = "",
) -> Response:
    context.limits.kits.spend(context.client)
    with as_bad_request():
        named = None if variant is None else (checked_name(variant), checked_note(note))
    file_name, pdf = kit_pdf(game, paper, names, players, option, context.translator, named)
    download = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(pdf, media_type="application/pdf", headers=download)
