import pytest

from tests.support.server import http_client


@pytest.fixture
def client(server):
    with http_client(server.url) as opened:
        yield opened
