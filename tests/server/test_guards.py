import pytest
from fastapi import WebSocketDisconnect

from tests.support.tables import Seated

TABLE = {"game": "stones", "seats": ["me", "me"]}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://testserver"}, 201),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://testserver:81"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "elsewhere.example"}, 403),
    ],
)
def test_another_site_cannot_drive_the_server(client, headers, status):
    assert client.post("/api/tables", json=TABLE, headers=headers).status_code == status


def test_another_site_cannot_open_a_socket(client):
    path = f"{Seated.create(client, ['me', 'me']).path}/live"
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect(path, headers={"Origin": "http://elsewhere.example"}),
    ):
        pass


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [(b" " * 70_000, 413, "over 64 kB"), (b"{", 422, "JSON object"), (b"[]", 422, "JSON object")],
    ids=["huge", "cut short", "a list"],
)
def test_a_bad_body_is_refused_with_its_cause(client, body, status, cause):
    response = client.post(
        "/api/tables", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_pages_may_load_nothing_from_another_origin(client):
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]
