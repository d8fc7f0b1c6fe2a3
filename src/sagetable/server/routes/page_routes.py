"""The routes that only the browser app uses."""

from operator import itemgetter
from typing import Any

from fastapi import APIRouter, Request, Response

from sagetable.locales.page_catalogue import page_catalogue
from sagetable.locales.translator import languages
from sagetable.render.qr import qr_data_uri
from sagetable.server import models
from sagetable.server.callers import BrowserKey, Context
from sagetable.server.network.addresses import Site
from sagetable.service import game_info

router = APIRouter(include_in_schema=False)


@router.get("/page/messages")
def read_messages(context: Context) -> dict[str, Any]:
    return page_catalogue(context.translator)


@router.get("/page/languages")
def list_languages() -> dict[str, list[str]]:
    return {"languages": languages()}


@router.get("/page/catalogue")
def read_catalogue(context: Context) -> Response:
    is_local = context.site.shared_origin is None
    offered = game_info.games_and_bots(context.service.tables.served_bots)
    catalogue = {**offered, "local_only": is_local}
    if (days := context.upkeep.settings.keep_abandoned_days) is not None:
        catalogue["keep_abandoned_days"] = days
    return context.json(catalogue)


@router.get("/page/glossary")
def read_glossary(context: Context) -> Response:
    return context.json(game_info.glossaries())


@router.post("/page/check-setup", status_code=204)
def check_setup(body: models.SetupCheck) -> None:
    game_info.check_setup(body.game, body.players, body.options)


@router.get("/page/tables")
def list_tables(context: Context, browser: BrowserKey) -> Response:
    tables = context.service.tables
    listed = tables.list_for_browser(browser)
    if player := context.find_player():
        theirs = tables.list_for_player(player.key, str(context.device_token))
        by_id = {each["id"]: each for each in (*listed, *theirs)}
        listed = sorted(by_id.values(), key=itemgetter("updated"), reverse=True)
    return context.json({"tables": listed})


@router.delete("/page/tables/{id}", status_code=204)
def unlist_table(id: str, context: Context, browser: BrowserKey) -> None:
    context.service.tables.unlist(id, browser)
    if player := context.find_player():
        context.service.tables.unlist(id, player.key)


@router.get("/page/tables/{id}/token")
def find_token(id: str, context: Context, browser: BrowserKey) -> dict[str, Any]:
    tables, player = context.service.tables, context.find_player()
    found = tables.find_token(id, browser)
    if player is None:
        return found
    holder = tables.read(id).holders.get(player.key, "")
    if holder:
        return {"token": context.device_token, "removed": False}
    return {**found, "removed": found["removed"] or holder is None}


@router.post("/page/tables/{id}/carry")
def add_browser(id: str, context: Context, browser: BrowserKey) -> dict[str, str]:
    charge = context.seat_charge(id)
    return {"token": context.service.tables.add_browser(id, context.token, browser, charge)}


@router.post("/page/tables/{id}/preview")
def preview(id: str, body: models.PreviewRequest, context: Context) -> Response:
    tables = context.service.tables
    return context.json(tables.preview(id, context.token, body.prompt, body.pointing()))


@router.get("/page/tables/{id}/links")
def links(id: str, context: Context, request: Request) -> Response:
    site = context.site
    context.service.tables.check_token(id, context.token)
    token = None if context.player else context.token  # a player's would give away all their games
    invite = link_to(site, request, f"/t/{id}")
    # What follows the # is never sent to a server, so the token reaches no log.
    private = token and link_to(site, request, f"/t/{id}#seat={token}")
    is_local = site.shared_origin is None
    return context.json({"invite": invite, "private": private, "local_only": is_local})


def link_to(site: Site, request: Request, path: str) -> dict[str, Any]:
    """At the address that other devices should use, if there is one, with any others to try."""
    origin = site.origin_to_share(str(request.base_url).rstrip("/"))
    networks = site.networks_to_offer(request.client.host if request.client else "")
    choices = [{**_link(each + path), "network": name} for each, name in networks.items()]
    return {**_link(origin + path), "choices": choices}


def _link(url: str) -> dict[str, str]:
    return {"url": url, "qr": qr_data_uri(url)}
