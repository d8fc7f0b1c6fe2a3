from contextlib import closing

import pytest

from sagetable.storage.database import Database
from tests.support.club import ClubService, Member


@pytest.fixture
def ann(client):
    return Member(client, "Ann")


@pytest.fixture
def bo(client):
    return Member(client, "Bo")


@pytest.fixture
def offline(location):
    with closing(Database(location)) as database:
        yield ClubService(database)
