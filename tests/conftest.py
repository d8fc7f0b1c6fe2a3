import pytest

from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path / "tables.sqlite3").start()
    yield running
    running.stop()
