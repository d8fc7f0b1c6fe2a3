"""`sagetable serve`."""

import logging
import os
import sys
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import ExitStack
from typing import Annotated
from urllib.parse import urlsplit

import typer

from sagetable.cli.database import DatabaseOption, location_of, reporting_storage
from sagetable.cli.errors import checking_input
from sagetable.cli.files import data_folder
from sagetable.cli.screen import new_console
from sagetable.cli.upkeep_options import (
    KeepAbandonedOption,
    MetricsOption,
    StorageLimitOption,
    announce_upkeep,
    serve_metrics,
)
from sagetable.cli.user_bots import read_offers, start_bot
from sagetable.service.upkeep.settings import USUAL_STORAGE_LIMIT, UpkeepSettings

_CLOSED = "Only this machine can reach it. To let friends in, use the switch in an invitation."


def serve(
    context: typer.Context,
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 7243, or the next free one.")
    ] = None,
    db: DatabaseOption = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where people reach it through a proxy.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    invite_address: Annotated[
        str | None,
        typer.Option(metavar="IP", help="Which of this machine's addresses invitations use."),
    ] = None,
    keep_abandoned: KeepAbandonedOption = None,
    storage_limit: StorageLimitOption = USUAL_STORAGE_LIMIT,
    metrics: MetricsOption = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=module:name", help="Offer your own bot for seats; may be repeated."
        ),
    ] = None,
    bot_timeout: Annotated[
        int, typer.Option(min=1, metavar="SECONDS", help="How long such a bot may think.")
    ] = 10,
    allow_studies: Annotated[
        bool,
        typer.Option(
            "--allow-studies",
            envvar="SAGETABLE_ALLOW_STUDIES",
            help="Let other devices run the workshop's studies here.",
        ),
    ] = False,
) -> None:
    """Serve the web table, and open it in the browser."""
    # Imported here, so that the other commands do not wait for the web stack to load.
    from sagetable.server import listening
    from sagetable.server.network import addresses
    from sagetable.server.network.switch import NetworkSwitch
    from sagetable.server.network.switch_file import SwitchFile
    from sagetable.storage.database import Database

    with checking_input("--public-url"):
        public_origin = None if public_url is None else addresses.read_public_url(public_url)
    with checking_input("--bot"):
        offers = read_offers(bot or [])
    running = context.with_resource(ExitStack())
    bots = {name: start_bot(running, source, bot_timeout) for name, source in offers.items()}
    with checking_input(f"Cannot listen on {host}" + (f" port {port}" if port else "")):
        listener = listening.listen(host, port)
    with checking_input("--invite-address"):
        site = addresses.site_of(listener, public_origin, invite_address)
    measures, metrics_url = serve_metrics(metrics)
    with reporting_storage():
        database = Database(location_of(db))
    url = f"{addresses.own_origin(listener)}/"
    typer.echo(f"Sagetable is at {url}\nGames are kept in {database.backend.name}")
    announce_upkeep(settings := UpkeepSettings(keep_abandoned, storage_limit), metrics_url)
    for name, source in offers.items():
        typer.echo(f"The bot {source} is offered as {name}.")
    switch = None
    if addresses.is_for_this_machine(listener, site):
        file = SwitchFile(data_folder(), database.backend.name)
        switch = NetworkSwitch(site, addresses.own_origin(listener), file)
        switch.restore()
        typer.echo(
            "It is open to your network, as you left it."
            if switch.is_open
            else switch.notice or _CLOSED
        )
    elif site.shared_origin is None:
        typer.echo("Only this machine can reach it, because the machine is on no network.")
    if site.shared_origin:
        _invite(site.shared_origin, site.networks)
    typer.echo("Press Ctrl-C to stop.")
    if not no_browser and _has_desktop():
        # The port already takes connections; and some browsers do not return until they close.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("sagetable").setLevel(logging.INFO)
    with reporting_storage():
        listening.serve(listener, database, site, switch, settings, measures, bots, allow_studies)


def _invite(origin: str, networks: Mapping[str, str]) -> None:
    from sagetable.render.qr import qr_text

    typer.echo(f"Friends can join at {origin}/")
    new_console().print(qr_text(f"{origin}/"))
    if len(networks) > 1:
        typer.echo("If they cannot, choose their network in the invitation:")
        for each, name in networks.items():
            typer.echo(f"  {urlsplit(each).hostname:<15}  {name}")


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser over the server's terminal."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in signs)
