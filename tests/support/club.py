"""A club's players and tournaments, as an HTTP client sees them and at the level of the service."""

import secrets
from itertools import combinations

from sagetable.service.club.accounts import NewDevice
from sagetable.service.club.club import Club
from sagetable.storage.sql.club.club_store import SqlClubStore
from sagetable.tables.new_tables import TableRequest
from tests.support.services import FakeClock, service_on
from tests.support.tables import Seated, bearer


class Member:
    """A player, with the token of one device or, if `browser` is given, as that browser."""

    def __init__(self, client, name="Ann", browser=None):
        made = client.post("/api/players", json={"name": name}, headers=browser)
        assert made.status_code == 201, made.text
        self.client, self.name = client, name
        self.id, self.token = made.json()["id"], made.json()["token"]
        self.headers = browser or bearer(self.token)
        self.path = f"/api/players/{self.id}"

    def ask(self, method, path, **body):
        return self.client.request(method, path, json=body or None, headers=self.headers)

    def do(self, method, path, **body):
        response = self.ask(method, path, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path):
        return self.do("GET", path)

    def at(self, table_id):
        return Seated(self.client, table_id, self.token)

    def host(self, seats=("me", "open"), game="stones", **body):
        return self.at(Seated.create(self.client, list(seats), game, self.headers, **body).id)

    def join(self, table):
        joined = self.client.post(f"{table.path}/join", json={}, headers=self.headers)
        assert joined.status_code == 200, joined.text
        return self.at(table.id)

    def beat(self, other, **body):
        """By resignation. Returns the table."""
        other.join(table := self.host(**body)).do("POST", "resign")
        return table

    def games(self, query=""):
        return self.get(f"{self.path}/games{query}")["games"]

    def rating(self, game="stones"):
        return self.get(self.path)["ratings"].get(game)

    def rivals(self):
        found = self.get(f"/page/players/{self.id}/statistics")["rivals"]
        return {r["name"] or r["bot"]: (r["games"], r["wins"], r["losses"]) for r in found}

    def waiting(self):
        return [each["id"] for each in self.get("/page/me")["waiting"]]


class Event:
    """A tournament, with its organiser and its players by id."""

    def __init__(self, client, players, **settings):
        self.client, self.organiser = client, Member(client, "Organiser")
        body = {"name": "Evening", "game": "stones", **settings}
        self.id = self.organiser.do("POST", "/api/tournaments", **body)["id"]
        self.path, self.page = f"/api/tournaments/{self.id}", f"/page/tournaments/{self.id}"
        self.players = {}
        for number in range(players):
            self.enter(f"Player {number + 1}")

    def enter(self, name):
        member = Member(self.client, name)
        member.do("POST", f"{self.path}/join")
        self.players[member.id] = member
        return member

    def read(self):
        return self.client.get(self.path).json()

    def start_round(self):
        self.organiser.do("POST", f"{self.path}/rounds")
        return self.read()["rounds"][-1]

    def decide(self, table, winner=None):
        """Everyone else resigns."""
        for player in table["players"]:
            if player != (winner or table["players"][0]):
                self.players[player].at(table["id"]).do("POST", "resign")

    def play_round(self):
        for table in self.start_round()["tables"]:
            self.decide(table)

    def enter_result(self, round, number, winner):
        return self.organiser.ask("PUT", f"{self.page}/results/{round}/{number}", winner=winner)

    def points(self):
        return {each["player"]: each["points"] for each in self.read()["standings"]}


def meetings(groups):
    return [frozenset(two) for group in groups for two in combinations(group, 2)]


class ClubService:
    """With no server, and a clock that only the test moves."""

    def __init__(self, database):
        self.clock = FakeClock()
        self.service = service_on(database, self.clock)
        self.tables = self.service.tables
        self.club = Club(SqlClubStore(self.service.store), self.tables, self.clock)

    def player(self, name):
        return self.club.accounts.register(name, NewDevice(secrets.token_hex(16)))[0]

    def table(self, *players, game="stones", options=None, **settings):
        seats = ["me"] + ["open"] * (len(players) - 1)
        request = TableRequest(game, seats, [None] * len(seats), options or {}, **settings)
        table, _ = self.tables.create(request._replace(player=players[0].ref))
        for player in players[1:]:
            self.tables.join(table.id, player.name, player=player.ref)
        return table.id

    def wait(self, seconds):
        """With the server up all the while, so that no clock gets the time back."""
        self.clock.now += seconds
        for job in self.service.store.jobs.lease(self.clock.now, 100, 100):
            self.service.jobs._running.append(job)
            self.service.jobs._run(job)

    def move(self, table_id, player, action=None):
        table = self.tables.read(table_id)
        [prompt] = [
            each for each in table.prompts if table.occupants[each.seat].player == player.id
        ]
        action = action or str(table.game.view(prompt.seat).actions()[0])
        return self.tables.play(table_id, player.key, str(prompt), action)
