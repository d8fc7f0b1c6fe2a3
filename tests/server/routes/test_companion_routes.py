"""The server and the standalone edition's engine must give the same answers and refusals."""

import pytest

from sagetable.core.companion import MOST_ENTRIES
from tests.support.apps import app_client
from tests.support.device import Device

GAME = {"names": ["Ann", "Bo"], "options": {"range": 310}, "entries": [], "luck": 7}


@pytest.fixture(scope="module")
def send(new_location):
    """On one kind of database, since this route uses none."""
    client, tab = app_client(new_location("sqlite")), Device().open()

    def to_both(game="territories", **changes):
        served, alone = (
            host.request("POST", f"/page/companion/{game}", json=GAME | changes)
            for host in (client, tab)
        )
        assert (served.status_code, served.json()) == (alone.status_code, alone.json())
        return served

    yield to_both
    client.app.state.context.service.store.database.close()


def test_the_question_follows_the_names_and_the_house_rules(send):
    guidance = send(entries=["try", "p1.fire", "attack", "p2.wind", "nobody"]).json()
    assert guidance["question"]["text"] == "Is Bo's Wind within 310 mm of Ann's Fire?"
    assert guidance["house_rules"] == ["Range: 310 mm."]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"game": "stones", "options": {}}, "has no companion"),
        ({"game": "chess"}, "There is no game 'chess'"),
        ({"names": ["Ann"]}, "is for 2 to 4 players"),
        ({"names": ["Ann", " "]}, "A name cannot be empty"),
        ({"options": {"range": 1}}, "40"),
        ({"entries": ["throw-off p1", "yes"]}, "Entry 2, 'yes', does not fit"),
        ({"entries": ["throw-off p3"]}, "Entry 1"),
        ({"entries": ["done"] * (MOST_ENTRIES + 1)}, "at most 5000 entries"),
        (
            {"options": {"without": "wind+water+earth+thunder"}}
            | {"entries": ["correct", "p1.fire", "nobody", "done"]},
            "Entry 4",
        ),
    ],
)
def test_bad_input_is_refused_with_the_cause(send, changes, reason):
    refused = send(**changes)
    assert refused.status_code == 422
    assert reason in refused.json()["error"]
