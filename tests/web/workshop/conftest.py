import pytest

from tests.support.server import Server
from tests.support.studies import AT_USUAL_PRIORITY


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(
        tmp_path_factory.mktemp("server") / "tables.sqlite3", AT_USUAL_PRIORITY
    ).start()
    yield running
    running.stop()
