"""The browser app, and the routes that only it uses."""

from pathlib import Path
from typing import Any

from fastapi import APIRouter
from fastapi.responses import FileResponse

from sagetable.bots.levels import LEVELS
from sagetable.core.options import Option
from sagetable.core.protocol import AnyDefinition, Pointing
from sagetable.core.setup import checked_setup
from sagetable.games.catalogue import GAMES, find_game
from sagetable.server import models
from sagetable.server.callers import BrowserKey, Service, Token
from sagetable.tables import outgoing
from sagetable.tables.errors import BadRequest
from sagetable.tables.table import Prompt
from sagetable.tables.tokens import token_for

WEB_FOLDER = Path(__file__).parent.parent / "web"

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
@router.api_route("/t/{id}", methods=["GET", "HEAD"])
def page() -> FileResponse:
    return FileResponse(WEB_FOLDER / "index.html")


@router.get("/page/catalogue")
def catalogue() -> dict[str, Any]:
    return {
        "games": [_game(definition) for definition in GAMES.values()],
        "bots": [{"name": level, "help": line} for level, line in LEVELS.items()],
    }


@router.get("/page/tables")
def list_tables(service: Service, browser: BrowserKey) -> dict[str, Any]:
    entries = service.listings(browser)
    return {"tables": [outgoing.listing(each, token_for(each.id, browser)) for each in entries]}


@router.delete("/page/tables/{id}", status_code=204)
def unlist_table(id: str, service: Service, browser: BrowserKey) -> None:
    service.unlist(id, browser)


@router.post("/page/check-setup", status_code=204)
def check_setup(body: models.SetupCheck) -> None:
    try:
        checked_setup(find_game(body.game), body.players, body.options)
    except ValueError as error:
        raise BadRequest(str(error)) from None


@router.post("/page/tables/{id}/preview", response_model=None)
def preview(id: str, body: models.PreviewRequest, service: Service, token: Token) -> object:
    table, pointing = service.table(id), Pointing(body.piece, body.to, body.via, body.placed)
    return outgoing.preview(table, table.seats_of(token), Prompt.read(body.prompt), pointing)


def _game(definition: AnyDefinition) -> dict[str, Any]:
    return {
        "name": definition.name,
        "title": definition.title,
        "blurb": definition.blurb,
        "players": list(definition.players),
        "options": [_option(option, definition.players) for option in definition.options],
    }


def _option(option: Option, players: range) -> dict[str, Any]:
    return {
        "name": option.name,
        "label": option.label,
        "help": option.help,
        "defaults": {count: option.default(count) for count in players},
        "players": [count for count in players if option.matters_with(count)],
        **option.form_field(),
    }
