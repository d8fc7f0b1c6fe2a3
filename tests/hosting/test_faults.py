"""Servers are killed at random under load, and PostgreSQL with them. Nothing confirmed is lost."""

import re
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from random import Random

import httpx2
import pytest

from sagetable.records.reading import read_record
from tests.hosting.load import Player
from tests.support.postgres import running_postgres
from tests.support.respawning import RespawningServer
from tests.support.server import http_client
from tests.support.tables import Seated, eventually

KILLS = 50
KILLS_A_DATABASE_CRASH = 10
PLAYERS = 6


def is_healthy(client):
    with suppress(httpx2.TransportError):
        return client.get("/healthz").status_code == 200
    time.sleep(0.05)
    return False


def totals(players):
    return sum((Counter(dict(player.client.counts)) for player in players), Counter())


def wait_for_more(what, players, playing):
    def has_risen():
        for each in playing:
            if each.done():
                each.result()
        return totals(players)[what] > before

    before = totals(players)[what]
    eventually(has_risen)


def wreak_havoc(servers, clients, postgres, players, playing):
    random = Random()
    for kill in range(1, KILLS + 1):
        victim = random.randrange(len(servers))
        eventually(lambda victim=victim: is_healthy(clients[victim]))
        # A bot's process takes a while to start, so some lives must be long enough for one.
        wait_for_more("moves by bots" if kill % 10 == 3 else "moves", players, playing)
        time.sleep(random.uniform(0, 0.3))
        if postgres and kill % KILLS_A_DATABASE_CRASH == 0:
            eventually(lambda: all(map(is_healthy, clients)))  # none starts without its database
            postgres.crash()
            postgres.start()
            wait_for_more("moves", players, playing)
        assert servers[victim].kill() == -signal.SIGKILL
        servers[victim].start()


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_no_confirmed_move_is_lost_or_doubled_and_no_table_is_stuck(database, tmp_path):
    with ExitStack() as stack:
        postgres = database == "postgres" and stack.enter_context(running_postgres(durable=True))
        location = postgres.new_database() if postgres else str(tmp_path / "tables.sqlite3")
        log = stack.enter_context((tmp_path / "log").open("a"))
        servers = [
            stack.enter_context(closing(RespawningServer(location, log)))
            for _ in range(2 if postgres else 1)
        ]
        clients = [stack.enter_context(http_client(server.url)) for server in servers]
        for server in servers:
            server.start()
        players = [Player(clients, number) for number in range(PLAYERS)]
        pool = stack.enter_context(ThreadPoolExecutor(PLAYERS))
        for player in players:
            stack.callback(player.abandoned.set)
            stack.callback(player.last_game.set)
        playing = [pool.submit(player.play) for player in players]

        wreak_havoc(servers, clients, postgres, players, playing)
        for player in players:
            player.last_game.set()
        for each in playing:
            each.result()

        for server in servers:  # so that the records come from the disk, and from no cache
            server.kill()
            server.start()
        for player in players:
            for table_id, confirmed in player.confirmed.items():
                game, notes = read_record(Seated(player.client, table_id, None).record())
                assert game.winner is not None
                assert notes.header("Seed")  # so reading has checked every outcome too
                for seat, actions in confirmed.items():
                    assert [str(s.action) for s in game.steps if s.seat == seat] == actions

    counts = totals(players)
    print(database, dict(counts), "games:", sum(len(player.confirmed) for player in players))
    assert counts["moves cut off"] > 0
    assert counts["moves repeated"] > 0
    # Python itself may complain of a bot's process orphaned as it starts, but we may not.
    assert not re.search(r'File ".*/src/sagetable/', (tmp_path / "log").read_text())
