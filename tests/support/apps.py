"""The web application inside the test's own process, where its parts can be reached."""

from fastapi.testclient import TestClient

from sagetable.server.app import create_app
from sagetable.server.network.addresses import Site
from sagetable.storage.database import Database


def app_client(location, address="127.0.0.1", site=None, **parts):
    """Enter it to start its bots and sockets. `address` is only whom the app takes it for."""
    app = create_app(Database(location), site or Site(host_names={"testserver"}), **parts)
    return TestClient(app, client=(address, 1))
