"""Finds a port, and serves on it."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress

import uvicorn

from sagetable.server.app import create_app
from sagetable.server.club import web_push
from sagetable.server.log_limit import RepeatedWarnings
from sagetable.server.metrics.metrics import Metrics
from sagetable.server.network import sockets
from sagetable.server.network.addresses import Site
from sagetable.server.network.switch import NetworkSwitch
from sagetable.service.upkeep import storage_limit
from sagetable.service.upkeep.settings import UpkeepSettings
from sagetable.storage.database import Database
from sagetable.tables.errors import UnusableDatabase
from sagetable.user_bots.bot_process import BotProcess

USUAL_PORT = 7243  # SAGE on a telephone keypad
_NEARBY_PORTS = 20
_log = logging.getLogger(__name__)


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket: on that port, or else on the usual one or the next that is free."""
    if port is None:
        for nearby in range(USUAL_PORT, USUAL_PORT + _NEARBY_PORTS):
            with suppress(OSError):
                return sockets.listen_on(host, nearby)
    return sockets.listen_on(host, port or 0)


def serve(
    listener: socket.socket,
    database: Database,
    site: Site,
    switch: NetworkSwitch | None = None,
    settings: UpkeepSettings | None = None,
    metrics: Metrics | None = None,
    bots: Mapping[str, BotProcess] | None = None,
    allow_studies: bool = False,
) -> None:
    """Serve until Ctrl-C or SIGTERM, then finish what was begun."""
    _allow_many_sockets()
    app = create_app(database, site, switch, settings, metrics, bots, allow_studies)
    config = sockets.uvicorn_config(app)
    for provoked_by_visitors in ("uvicorn.error", storage_limit.__name__, web_push.__name__):
        logging.getLogger(provoked_by_visitors).addFilter(RepeatedWarnings())
    # Full collections would otherwise walk every socket's objects several times a second.
    gc.freeze()
    gc.set_threshold(20_000)
    # Once it has shut down, uvicorn raises the signal again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([sockets.for_uvicorn(listener)])
    if database.is_gone:
        raise UnusableDatabase(f"Stopped. The games are no longer in {database.backend.name}.")
    _log.info("Stopped. Every game is saved.")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))
