"""The engine answers as the server does."""

import json
import re
import time
from itertools import count
from random import Random
from typing import is_typeddict

import pytest

from sagetable.server import models
from sagetable.server.routes import learning_routes
from sagetable.standalone import bodies
from sagetable.standalone.engine import ROUTER
from sagetable.standalone.page_routes import SERVER_ONLY
from sagetable.storage.device.table_format import DEVICE_KEY
from tests.support.apps import app_client
from tests.support.server import PATIENCE

VARYING = {"seconds_left", "updated"}  # with the time of day
ONE_HOST_ONLY = {"unreadable", "local_only"}


@pytest.fixture(scope="module")
def client(new_location):
    with app_client(new_location("sqlite")) as test_client:
        yield test_client


class Both:
    """Sends each request to both hosts. The device restarts often, which must change nothing."""

    ids = count()

    def __init__(self, client, device, monkeypatch):
        self.client, self.device, self.tab = client, device, device.open()
        self.headers = {"Sagetable-Browser": DEVICE_KEY, "Sagetable-Language": "en-XA"}
        self.id = self.next_id = None
        monkeypatch.setattr("sagetable.service.table_service._new_table_id", lambda: self.next_id)

    def send(self, method, path, body=None, expect=None, content=None):
        self.next_id = f"{next(self.ids):022}"
        request = {"json": body, "content": content, "headers": self.headers}
        served, alone = (
            host.request(method, path.format(self.id), **request)
            for host in (self.client, self.tab)
        )
        assert (alone.status_code, comparable(alone)) == (served.status_code, comparable(served))
        assert alone.status_code == expect if expect else alone.status_code < 300, alone.text
        return comparable(alone)

    def sit(self, **fields):
        made = self.send("POST", "/api/tables", fields)
        self.id, self.headers["Authorization"] = made["id"], f"Bearer {made['token']}"
        return self.when_bots_have_moved()

    def when_bots_have_moved(self):
        self.tab.settle()
        path, give_up = f"/api/tables/{self.id}", time.monotonic() + PATIENCE
        seq = self.tab.request("GET", path).json()["seq"]
        while self.client.get(path).json()["seq"] < seq and time.monotonic() < give_up:
            time.sleep(0.01)
        return self.send("GET", path)

    def play(self, moves):
        choices, table = Random(1), self.when_bots_have_moved()
        for number in range(moves):
            if table["over"]:
                break
            prompt = table["prompts"][0]
            answer = {"prompt": prompt["id"], "action": choices.choice(prompt["actions"])}
            self.send("POST", "/api/tables/{}/actions", answer)
            table = self.when_bots_have_moved()
            if number % 7 == 0:
                self.tab = self.device.restart()
                self.send("POST", "/api/tables/{}/actions", answer)  # as if its answer was lost
        return table

    def review(self, record_id):
        path, give_up = f"/page/records/{record_id}/review", time.monotonic() + PATIENCE
        self.send("POST", path)
        self.tab.settle()
        while not self.client.post(path).json()["report"] and time.monotonic() < give_up:
            time.sleep(0.05)
        self.tab = self.device.restart()
        return self.send("POST", path)["report"]


def comparable(response):
    if response.headers.get("content-type") != "application/json" or not response.text:
        return response.text
    return without_varying(response.text)


def without_varying(text):
    ignored = VARYING | ONE_HOST_ONLY
    return json.loads(text, object_hook=lambda each: {k: each[k] for k in each.keys() - ignored})


@pytest.fixture
def both(client, device, monkeypatch):
    """In the pseudo-language, which shows that each answer is translated."""
    return Both(client, device, monkeypatch)


def test_a_game_of_stones_from_its_first_move_to_its_review(both):
    options = {"stones": 3}
    both.sit(game="stones", seats=["me", "novice"], name="Ánn", options=options, time_limit=600)
    prompt = both.play(2)["prompts"][0]["id"]
    for kind in ("hint", "overlay"):
        both.send("POST", "/page/tables/{}/advice", {"prompt": prompt, "kind": kind})
    both.send("POST", "/page/tables/{}/undo", {"undos": 0})
    both.send("POST", "/page/tables/{}/undo/answer", {"request": 1, "answer": "agree"})
    assert both.play(300)["over"]
    both.send("GET", "/page/tables/{}/token")
    record = both.send("GET", "/api/tables/{}/record")
    record_id = both.send("POST", "/api/records", content=record.encode("utf-16"))["id"]
    both.send("GET", f"/api/records/{record_id}")
    assert both.send("GET", f"/page/records/{record_id}")["stops"]
    both.id = both.send("POST", "/api/tables/{}/rematch")["id"]
    both.when_bots_have_moved()
    both.send("POST", "/api/tables/{}/resign")
    assert both.send("GET", "/api/tables/{}")["winner"] == 0
    both.sit(game="stones", seats=["me", "me"], play_on={"record": record_id, "step": 5})
    assert both.play(2)["inherited"] == 5
    short = both.send("GET", "/api/tables/{}/record")
    assert both.review(both.send("POST", "/api/records", content=short)["id"])["steps"]
    listed = [
        comparable(host.request("GET", "/page/tables", headers=both.headers))["tables"][:3]
        for host in (both.client, both.tab)
    ]
    assert sorted(listed[0], key=lambda each: each["id"]) == sorted(
        listed[1], key=lambda each: each["id"]
    )


def test_a_game_of_territories_at_one_screen(both):
    both.sit(game="territories", seats=["me", "me", "me"], names=["Ann", None, "Cy"])
    while not (prompt := both.play(1)["prompts"][0])["actions"][-1].startswith("move "):
        pass
    piece = prompt["actions"][-1].split()[1]
    pointing = {"prompt": prompt["id"], "piece": piece, "to": [100, 200], "via": [[90, 90]]}
    assert both.send("POST", "/page/tables/{}/preview", pointing)["path"]
    prompt = both.play(20)["prompts"][0]
    both.send("GET", "/api/tables/{}/record", expect=409)
    both.send("POST", "/api/tables/{}/resign", expect=422)
    idle = (prompt["seat"] + 1) % 3
    both.send("PUT", f"/api/tables/{{}}/seats/{idle}?person_id=0", {"bot": "random"})
    both.play(8)
    both.send("PUT", f"/api/tables/{{}}/seats/{idle}", {"bot": None})
    both.send("POST", "/api/tables/{}/resign", {"seat": idle})
    assert both.play(8)["seats"][idle]["resigned"]


def test_variants(both):
    rules = {"game": "territories", "players": 3, "options": {"range": 300}}
    assert both.send("POST", "/page/variants/preview", rules)["cards"]
    both.send("POST", "/page/variants/preview", {**rules, "options": {"range": 1}}, expect=422)
    file = json.dumps({"format": "sagetable-variant", "version": 1, "name": " Zoë", **rules})
    assert both.send("POST", "/page/variants/read", content=file.encode("utf-16"))["name"] == "Zoë"
    both.send("POST", "/page/variants/read", content=b"Game: stones", expect=422)


def test_a_game_at_a_real_board(both):
    assert both.sit(game="stones", seats=["me", "novice"], options={"dice": "entered"})[
        "real_board"
    ]
    both.play(6)
    both.send("POST", "/page/tables/{}/undo", {"undos": 0})
    assert both.play(2)["undos"] == 1


def test_the_live_feed(both):
    both.sit(game="territories", seats=["me", "me"])
    both.play(3)
    table, query = both.tab.table(both.id), "since=2&language=en-XA"
    table.watch(query=query)
    url, protocols = f"/api/tables/{both.id}/live?{query}", ["sagetable", f"bearer.{table.token}"]
    with both.client.websocket_connect(url, protocols) as socket:

        def next_update():
            (news,) = both.tab.news()
            assert without_varying(news["text"]) == without_varying(socket.receive_text())
            return json.loads(news["text"])

        prompt = next_update()["prompts"][0]
        answer = {"prompt": prompt["id"], "action": prompt["actions"][0]}
        both.send("POST", "/api/tables/{}/actions", answer)
        assert next_update()["frames"]
        both.send("POST", "/page/tables/{}/undo", {"undos": 0})
        assert next_update()["events"][0]["step"] == 1
        both.send("POST", "/api/tables/{}/resign", {"seat": 0})
        assert next_update()["chat"]


def test_what_stores_nothing(both):
    for path in ("catalogue", "glossary", "messages", "rulebook/stones", "rulebook/territories"):
        both.send("GET", f"/page/{path}")
    both.send("POST", "/page/cookie")
    both.send("POST", "/page/check-setup", {"game": "stones", "players": 2, "options": {}})
    for game, course in both.send("GET", "/page/lessons").items():
        path = f"/page/lessons/{game}/{course['lessons'][0]['name']}"
        first = both.send("POST", path, {})["prompts"][0]["actions"][0]
        both.send("POST", path, {"moves": [first]})


NOBODY = "x" * 22
REFUSED = [
    (404, "GET", "/nowhere", None),
    (405, "PUT", "/api/tables", None),
    (404, "GET", f"/api/tables/{NOBODY}", None),
    (404, "GET", "/api/tables/short", None),
    (404, "GET", f"/page/records/{NOBODY}", None),
    (404, "POST", f"/page/records/{NOBODY}/review", None),
    (422, "GET", "/page/rulebook/chess", None),
    (422, "POST", "/api/tables", []),
    (422, "POST", "/api/tables", {"game": "stones"}),
    (422, "POST", "/api/tables", {"game": "stones", "seats": ["me", "me"], "colour": 1}),
    (422, "POST", "/api/tables", {"game": "stones", "seats": ["me"]}),
    (422, "POST", "/api/tables", {"game": "stones", "seats": ["me", "me"], "time_limit": 1}),
    (422, "POST", "/api/tables", json.loads("[" * 20 + "]" * 20)),
    (422, "POST", "/page/check-setup", {"game": "stones", "players": 2, "options": {"x": 1}}),
    (422, "POST", "/page/check-setup", {"game": "stones", "players": 2, "options": {"rows": 1}}),
    (422, "POST", "/page/lessons/stones/none", {}),
    (422, "POST", "/api/tables/{}/actions", {"prompt": "0-0", "action": "9z"}),
    (409, "POST", "/api/tables/{}/actions", {"prompt": "0-9", "action": "5d"}),
    (409, "POST", "/api/tables/{}/rematch", None),
    (409, "POST", "/page/tables/{}/undo", {"undos": 0}),
    (422, "PUT", "/api/tables/{}/seats/7", {"bot": None}),
]


@pytest.mark.parametrize("language", ["", "en-XA"])
def test_refusals(both, language):
    both.headers["Sagetable-Language"] = language
    both.sit(game="stones", seats=["me", "me"])
    for status, method, path, body in REFUSED:
        assert both.send(method, path, body, expect=status)["error"]
    assert both.send("POST", "/api/records?with_text=1", content=b"Game: go", expect=422)["text"]
    both.send("POST", "/api/records", content=b"x" * 2_000_001, expect=413)
    both.headers["Authorization"] = "Bearer wrong"
    both.send("GET", "/api/tables/{}", expect=401)


def paths_of(routes):
    for route in routes:
        if included := getattr(route, "original_router", None):
            yield from paths_of(included.routes)
        elif route.path.startswith(("/api/", "/page/", "/healthz")):
            yield from ((method, route.path) for method in getattr(route, "methods", ()))


def test_each_route_of_the_server_is_answered_or_listed_as_server_only(client):
    """A new route needs a function in `sagetable.standalone`, or a line in `SERVER_ONLY`."""
    own = {("GET", "/page/export"), ("POST", "/page/import"), ("DELETE", "/page/records")}
    assert set(paths_of(client.app.routes)) == ROUTER.routes.keys() - own


@pytest.mark.parametrize(("method", "path"), SERVER_ONLY)
def test_what_needs_a_server_says_so(tab, method, path):
    answer = tab.request(method, re.sub(r"{\w+}", "0", path))
    assert answer.status_code == 501
    assert "needs a Sagetable server" in answer.json()["error"]


def test_an_open_seat_needs_a_server(tab, device):
    answer = tab.request("POST", "/api/tables", {"game": "stones", "seats": ["me", "open"]})
    assert (answer.status_code, device.stored) == (501, {})


@pytest.mark.parametrize("shape", [*filter(is_typeddict, vars(bodies).values())])
def test_a_body_has_the_fields_of_the_servers_model(shape):
    fields = (vars(learning_routes) | vars(models))[shape.__name__].model_fields
    assert shape.__annotations__.keys() == fields.keys()
    assert shape.__required_keys__ == {name for name in fields if fields[name].is_required()}
