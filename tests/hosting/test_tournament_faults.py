"""Servers are killed at random during rated tournaments. No result, rating or pairing suffers."""

import re
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from random import Random

import pytest
import sqlalchemy as sa

from sagetable.club.ratings import START
from sagetable.storage.club_schema import player_games, ratings, rivals
from sagetable.storage.database import Database
from sagetable.storage.schema import tables
from tests.hosting.load import Persistent
from tests.hosting.test_faults import is_healthy
from tests.support.club import Member
from tests.support.postgres import running_postgres
from tests.support.respawning import RespawningServer
from tests.support.server import http_client
from tests.support.tables import eventually, new_browser

KILLS = 200
KILLS_A_DATABASE_CRASH = 50
PLAYERS, ROUNDS = 13, 30


class League:
    """Tournament after tournament among the same players, noting all that was confirmed."""

    def __init__(self, client):
        self.client, self.random = client, Random(0)
        members = [Member(client, f"Player {n}", new_browser()) for n in range(PLAYERS)]
        self.players, self.organiser = {each.id: each for each in members}, members[0]
        self.pairings, self.winners = {}, {}  # by tournament, and by table
        self.is_last_round = threading.Event()

    def run(self):
        while not self.is_last_round.is_set():
            settings = {"game": "stones", "rounds": ROUNDS, "rated": True, "time_limit": 86_400}
            made = self.organiser.do("POST", "/api/tournaments", name="League", **settings)
            path = f"/api/tournaments/{made['id']}"
            for player in self.players.values():
                player.do("POST", f"{path}/join")
            rounds = self.pairings[path] = []
            while len(rounds) < ROUNDS and not self.is_last_round.is_set():
                # 409 means that an earlier try, whose answer was lost, had started it.
                assert self.organiser.ask("POST", f"{path}/rounds").status_code in (201, 409)
                *earlier, latest = self.organiser.get(path)["rounds"]
                assert len(earlier) == len(rounds)
                rounds.append(drawn(latest))
                with ThreadPoolExecutor(PLAYERS) as threads:
                    list(threads.map(self._play, latest["tables"]))

    def _play(self, pairing):
        """A few moves and a resignation, so that most kills fall near the end of a game."""
        seats = [self.players[player].at(pairing["id"]) for player in pairing["players"]]
        table = seats[0].read()
        for _ in range(self.random.randrange(3)):
            table = seats[table["to_act"][0]].play()
        seats[loser := self.random.randrange(2)].do("POST", "resign")
        self.winners[pairing["id"]] = pairing["players"][1 - loser]


def drawn(round):
    return [(table["id"], table["players"]) for table in round["tables"]], round["byes"]


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_no_result_rating_or_pairing_is_lost_or_doubled(database, tmp_path):
    with ExitStack() as stack:
        postgres = database == "postgres" and stack.enter_context(running_postgres(durable=True))
        location = postgres.new_database() if postgres else str(tmp_path / "tables.sqlite3")
        log = stack.enter_context((tmp_path / "log").open("a"))
        servers = [stack.enter_context(closing(RespawningServer(location, log))) for _ in range(2)]
        clients = [stack.enter_context(http_client(server.url)) for server in servers]
        for server, client in zip(servers, clients, strict=True):
            server.start()
            eventually(lambda client=client: is_healthy(client))
        league, random = League(Persistent(clients, Random(1))), Random()
        running = stack.enter_context(ThreadPoolExecutor(1)).submit(league.run)
        stack.callback(league.is_last_round.set)

        for kill in range(1, KILLS + 1):
            victim = random.randrange(2)
            eventually(lambda victim=victim: is_healthy(clients[victim]))
            assert not running.done(), running.result()
            time.sleep(random.uniform(0, 0.2))
            if postgres and kill % KILLS_A_DATABASE_CRASH == 0:
                eventually(lambda: all(map(is_healthy, clients)))
                postgres.crash()
                postgres.start()
            assert servers[victim].kill() == -signal.SIGKILL
            servers[victim].start()
        league.is_last_round.set()
        running.result()

        for path, rounds in league.pairings.items():
            stored = league.organiser.get(path)
            assert [drawn(each) for each in stored["rounds"]] == rounds
            points = Counter(bye for _, byes in rounds for bye in byes)
            for table in (table for each in stored["rounds"] for table in each["tables"]):
                assert table["winner"] == league.winners[table["id"]]
                points[table["winner"]] += 1
            assert (
                Counter({each["player"]: each["points"] for each in stored["standings"]}) == points
            )
        check_ratings(stack.enter_context(closing(Database(location))), league)

    print(database, dict(league.client.counts), "games:", len(league.winners))
    assert league.client.counts["requests cut off"] >= 20
    assert not re.search(r'File ".*/src/sagetable/', (tmp_path / "log").read_text())


def check_ratings(database, league):
    assert {row.id for row in database.rows(sa.select(tables.c.id))} == set(league.winners)
    seated = [
        (table_id, players)
        for rounds in league.pairings.values()
        for its_tables, _ in rounds
        for table_id, players in its_tables
    ]
    for player in league.players:
        played = {table_id for table_id, players in seated if player in players}
        wins = sum(league.winners[each] == player for each in played)
        history = database.rows(sa.select(player_games).filter_by(player=player))
        [rating] = database.rows(sa.select(ratings).filter_by(player=player))
        record = database.rows(sa.select(rivals).filter_by(player=player))
        assert {row.table_id for row in history} == played
        assert rating.games == sum(row.games for row in record) == len(played)
        assert (
            sum(row.result == "win" for row in history) == sum(row.wins for row in record) == wins
        )
        assert START.mu + sum(row.rating_change for row in history) == pytest.approx(rating.mu)
