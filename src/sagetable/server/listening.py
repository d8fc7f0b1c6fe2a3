"""Finds a port, and serves on it."""

import ipaddress
import os
import socket
from contextlib import suppress

import uvicorn

from sagetable.server.app import create_app
from sagetable.server.guards import LARGEST_BODY
from sagetable.tables.database import Database

USUAL_PORT = 7243  # SAGE on a telephone keypad
_NEARBY_PORTS = 20


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket: on that port, or else on the usual one or the next that is free."""
    if port is None:
        for nearby in range(USUAL_PORT, USUAL_PORT + _NEARBY_PORTS):
            with suppress(OSError):
                return _listen_on(host, nearby)
    return _listen_on(host, port or 0)


def _listen_on(host: str, port: int) -> socket.socket:
    family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    # Naming the protocol matters: asyncio turns off Nagle's delay only when it is given.
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":  # on Windows this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def url_of(listener: socket.socket) -> str:
    return f"http://{_host_name(listener)}:{listener.getsockname()[1]}/"


def _host_name(listener: socket.socket) -> str:
    address = ipaddress.ip_address(listener.getsockname()[0])
    if address.is_unspecified:
        return "localhost"
    return f"[{address}]" if address.version == 6 else str(address)


def serve(listener: socket.socket, database: Database) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    on_loopback = ipaddress.ip_address(listener.getsockname()[0]).is_loopback
    host_names = {"localhost", _host_name(listener)} if on_loopback else None
    config = uvicorn.Config(
        create_app(database, host_names),
        log_level="warning",
        ws_max_size=LARGEST_BODY,
        timeout_graceful_shutdown=5,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
