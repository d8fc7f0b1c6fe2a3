from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from sagetable.server.app import create_app
from sagetable.server.network.addresses import Site
from sagetable.storage.database import Database
from sagetable.workshop import runner
from tests.support.tables import new_browser


@pytest.fixture
def usual_priority(monkeypatch):
    """A study takes only idle time, of which there may be none while other tests run."""
    monkeypatch.setattr(runner, "_prepare_process", runner.limit_library_threads)


@pytest.fixture
def new_client(tmp_path):
    """Each call is a server on the same files. It runs studies only while it is entered."""
    browser = new_browser()
    with ExitStack() as stack:

        def opened(address="127.0.0.1", allow_studies=False, location=None):
            database = Database(location or str(tmp_path / "tables.sqlite3"))
            stack.callback(database.close)
            app = create_app(database, Site(host_names={"testserver"}), allow_studies=allow_studies)
            return TestClient(app, client=(address, 1), headers=browser)

        yield opened


@pytest.fixture
def host(new_client, usual_priority):
    with new_client() as client:
        yield client
