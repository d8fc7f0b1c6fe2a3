import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all of these tests, since none of them stops it."""
    running = Server(tmp_path_factory.mktemp("for-everyone") / "tables.sqlite3").start()
    yield running
    running.stop()
