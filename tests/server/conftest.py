import pytest
from fastapi.testclient import TestClient

from sagetable.server.addresses import Site
from sagetable.server.app import create_app
from sagetable.tables.database import Database


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    database = Database(str(tmp_path_factory.mktemp("server") / "tables.sqlite3"))
    with TestClient(
        create_app(database, Site(host_names={"testserver"})), client=("127.0.0.1", 1)
    ) as test_client:
        yield test_client
