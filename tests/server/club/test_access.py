"""Every route of a club is listed here, with who may not use it and the limit that it has."""

from types import SimpleNamespace

import pytest
from fastapi.routing import iter_route_contexts

from sagetable.server.limits import RateLimiter
from sagetable.service.upkeep.settings import UpkeepSettings
from tests.support.apps import app_client
from tests.support.club import Event, Member
from tests.support.tables import bearer, new_browser

ANYONE, PLAYERS, OWNER = "anyone", "players", "the one whose it is"
NAME, CODE = {"name": "Cy"}, {"code": "0" * 20}
PASSKEY = {**CODE, "credential": {}}
PUSH = {"endpoint": "https://example.org/", "keys": {"p256dh": "", "auth": ""}}
POINTING = {"prompt": "plan", "piece": "fire", "to": [0, 0]}
ROUTES = {
    "POST /api/players": (ANYONE, "players", NAME),
    "GET /api/players/{id}": (ANYONE, "lists", None),
    "DELETE /api/players/{id}": (OWNER, "actions", None),
    "GET /api/players/{id}/games": (OWNER, "lists", None),  # of a private profile
    "GET /page/players/{id}/statistics": (OWNER, "lists", None),
    "GET /page/players": (ANYONE, "lists", None),
    "GET /page/leaders/{game}": (ANYONE, "lists", None),
    "GET /api/lobby": (ANYONE, "lists", None),
    "GET /page/lobby/playing": (ANYONE, "lists", None),
    "GET /page/me": (ANYONE, "lists", None),
    "PUT /page/me": (PLAYERS, "actions", NAME),
    "GET /page/me/account": (PLAYERS, "actions", None),
    "GET /page/me/tournaments": (PLAYERS, "actions", None),
    "GET /page/me/export": (PLAYERS, "exports", None),
    "POST /page/me/scores": (PLAYERS, "actions", None),
    "POST /page/me/recovery-code": (PLAYERS, "actions", None),
    "POST /page/me/device-link": (PLAYERS, "codes", None),
    "DELETE /page/me/devices/{id}": (PLAYERS, "actions", None),
    "POST /page/me/passkey-offer": (PLAYERS, "codes", None),
    "POST /page/me/passkeys": (PLAYERS, "actions", PASSKEY),
    "DELETE /page/me/passkeys/{id}": (PLAYERS, "actions", None),
    "GET /page/me/push": (PLAYERS, "actions", None),
    "PUT /page/me/push": (PLAYERS, "actions", PUSH),
    "DELETE /page/me/push": (PLAYERS, "actions", None),
    "POST /page/sign-in/link": (OWNER, "_guesses", CODE),
    "POST /page/sign-in/recovery-code": (OWNER, "_guesses", CODE),
    "POST /page/sign-in/passkey-offer": (ANYONE, "codes", None),
    "POST /page/sign-in/passkey": (OWNER, "_guesses", PASSKEY),
    "DELETE /page/tables/{id}/listing": (OWNER, "_seats", None),
    "POST /page/tables/{id}/decline": (PLAYERS, "actions", None),
    "GET /page/tables/{id}/plan": (OWNER, "requests", None),
    "POST /page/tables/{id}/plan/preview": (OWNER, "requests", POINTING),
    "PUT /page/tables/{id}/plan/passing": (OWNER, "plans", {"through": None}),
    "PUT /page/tables/{id}/plan/move": (OWNER, "plans", {"action": None}),
    "POST /api/tournaments": (PLAYERS, "tournaments", {**NAME, "game": "stones"}),
    "GET /api/tournaments/{id}": (ANYONE, "lists", None),
    "GET /api/tournaments/{id}/standings.csv": (ANYONE, "lists", None),
    "POST /api/tournaments/{id}/join": (PLAYERS, "actions", None),
    "POST /api/tournaments/{id}/rounds": (OWNER, "rounds", None),
    "GET /page/tournaments/{id}": (ANYONE, "lists", None),
    "GET /page/tournaments/{id}/link": (ANYONE, "lists", None),
    "GET /page/tournaments/{id}/records": (ANYONE, "exports", None),
    "POST /page/tournaments/{id}/entrants": (OWNER, "actions", NAME),
    "PUT /page/tournaments/{id}/entrants/{entrant}": (OWNER, "actions", {"playing": False}),
    "PUT /page/tournaments/{id}/results/{round}/{number}": (OWNER, "actions", {"winner": None}),
    "POST /page/tournaments/{id}/extra-round": (OWNER, "actions", None),
    "POST /page/tournaments/{id}/end": (OWNER, "actions", None),
}


@pytest.fixture(scope="module")
def club(new_location):
    with app_client(new_location("sqlite")) as client:
        event = Event(client, 2)
        event.start_round()
        owner = event.organiser
        owner.do("PUT", "/page/me", public=False)
        ids = {"players": owner.id, "tournaments": event.id, "me": "0"}
        ids["tables"] = owner.host(game="territories", listed=True).id
        barred = Member(client)
        parts = client.app.state.context
        parts.club.membership.set_barred(parts.club.accounts.find(barred.id), True)

        def send(route, headers):
            method, path = route.split()
            values = {
                "game": "stones",
                "round": 1,
                "number": 1,
                "entrant": next(iter(event.players)),
            }
            path = path.format(id=ids.get(path.split("/")[2]), **values)
            headers = {**new_browser(), "Origin": "https://testserver", **headers}
            return client.request(method, path, json=ROUTES[route][2], headers=headers).status_code

        yield SimpleNamespace(client=client, send=send, stranger=Member(client), barred=barred)


def test_every_route_is_listed(club):
    found = {
        f"{method} {route.path}"
        for route in iter_route_contexts(club.client.app.routes)
        if ".routes.club." in getattr(route.endpoint, "__module__", "")
        for method in route.methods
    }
    assert found == set(ROUTES)


@pytest.mark.parametrize("route", ROUTES)
def test_who_may_not_use_it(club, route):
    allowed = ROUTES[route][0]
    assert (club.send(route, {}) in (401, 403)) == (allowed != ANYONE)
    if "passkeys" not in route:  # which need a challenge too
        assert (club.send(route, club.stranger.headers) == 403) == (allowed == OWNER)
    assert club.send(route, club.barred.headers) == 403
    assert club.send(route, bearer("player_" + "0" * 64)) == 401


@pytest.mark.parametrize("route", ROUTES)
def test_its_limit(club, route, monkeypatch):
    spent = RateLimiter(1, 3600, "Too many.")
    spend = spent.spend
    monkeypatch.setattr(spent, "spend", lambda client, cost=1: spend(client, 1000))
    monkeypatch.setattr(club.client.app.state.context.limits, ROUTES[route][1], spent)
    assert club.send(route, club.stranger.headers) == 429


def test_a_class_behind_one_address_can_join_but_a_script_cannot_go_on(new_location):
    with app_client(new_location("sqlite"), "203.0.113.5") as client:
        answers = [client.post("/api/players", json=NAME).status_code for _ in range(130)]
    assert (set(answers[:120]), answers[-1]) == ({201}, 429)


def test_players_and_tournaments_count_towards_the_storage_limit(new_location):
    limit = UpkeepSettings(storage_limit=1)  # of which an address may fill 50 kB
    with app_client(new_location("sqlite"), "203.0.113.5", settings=limit) as client:
        event = Event(client, 2)
        event.play_round()
        refused = client.post("/api/players", json=NAME)
        assert (refused.status_code, "stored as much" in refused.text) == (403, True)
        assert event.organiser.ask("POST", f"{event.path}/rounds").status_code == 403
