from contextlib import ExitStack

import pytest

from tests.support.server import Server, http_client


@pytest.fixture
def launch(tmp_path):
    """Starts a server that logs to `tmp_path / "log"`, and gives it with a client."""
    with ExitStack() as stack:
        log = stack.enter_context((tmp_path / "log").open("a"))

        def start(location, *options):
            server = Server(location, options=options, log=log).start()
            stack.callback(server.stop)
            return server, stack.enter_context(http_client(server.url))

        yield start
