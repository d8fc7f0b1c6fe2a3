"""How long a round of 1,000 players takes to start, and how a profile's cost grows.

python benchmarks/club/scale.py [--db POSTGRESQL_URL POSTGRESQL_URL]
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from random import Random

from sagetable.club.players import Player
from sagetable.club.tournament import Settings
from sagetable.service.application import Service
from sagetable.service.club.accounts import NewDevice
from sagetable.service.club.club import Club
from sagetable.service.club.store import HistoryFilter
from sagetable.service.executor import inline_executors
from sagetable.storage.database import Database
from sagetable.storage.sql.club.club_store import SqlClubStore
from sagetable.storage.sql.sql_store import SqlStore
from sagetable.tables.new_tables import TableRequest

FIELD, ROUNDS = 1000, 9
REGULARS, GAMES = 10, 1000  # so that each regular has enough games to fill their charts
PAIR = TableRequest("stones", ["me", "open"], [None, None], {}, rated=True)
random = Random(0)


class Server:
    def __init__(self, location: str) -> None:
        store = SqlStore(Database(location))
        self.tables = Service(store, inline_executors()).tables
        self.club = Club(SqlClubStore(store), self.tables)

    def players(self, count: int) -> list[Player]:
        return [self.club.accounts.register(f"P{n}", NewDevice(None))[0] for n in range(count)]

    def seat(self, host: Player, guest: Player) -> str:
        table, _ = self.tables.create(PAIR._replace(player=host.ref))
        self.tables.join(table.id, guest.name, player=guest.ref)
        return table.id

    def profile(self, player: Player) -> None:
        """All that the player's own page asks for."""
        profiles = self.club.profiles
        profiles.summary(player, True)
        profiles.statistics(player, True)
        profiles.games(player, True, HistoryFilter(), None, 20)
        profiles.waiting(player)


def seconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def by_games_stored(few: Server, many: Server) -> None:
    sides = []
    for server, games in ((few, GAMES), (many, 10 * GAMES)):
        regulars = server.players(REGULARS)
        for _ in range(games):
            host, guest = random.sample(regulars, 2)
            server.tables.resign(server.seat(host, guest), guest.key)
        sides.append((server, regulars[0]))
    readings = {
        "a profile": Server.profile,
        "the leaderboard": lambda server, _: server.club.lobby.leaders("stones", 0, 21),
    }
    for name, read in readings.items():
        times = [[seconds(read, *side) for side in sides] for _ in range(200)]
        first, second = (1000 * statistics.median(each) for each in zip(*times, strict=True))
        print(
            f"{name}: {first:.2f} ms; with 10 times the games {second:.2f} ms, {second / first:.2f}"
        )


def pairing(server: Server) -> None:
    players, tournaments = server.players(FIELD), server.club.tournaments
    keys = {player.id: player.key for player in players}
    event = tournaments.create(players[0], Settings("Open", "stones", "swiss", 2, ROUNDS, True))
    for player in players:
        tournaments.join(event, player)
    times = []
    for _ in range(ROUNDS):
        times.append(seconds(tournaments.start_round, event, players[0]))
        for each in server.club.store.tournament(event).unfinished:
            server.tables.resign(str(each.table_id), keys[random.choice(each.players)])
    by_hand = seconds(lambda: list(map(server.seat, players[::2], players[1::2])))
    repeats = ROUNDS * FIELD // 2 - len(server.club.store.tournament(event).met)
    print(
        f"a round of {FIELD}, with its tables stored: {' '.join(f'{each:.2f}' for each in times)} s"
    )
    print(f"the same tables one by one: {by_hand:.2f} s; worst ratio {max(times) / by_hand:.2f}")
    print(f"repeated pairings: {repeats}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", nargs=2, help="two empty databases; by default SQLite files")
    with tempfile.TemporaryDirectory() as folder:
        locations = parser.parse_args().db or [f"{folder}/few.db", f"{folder}/many.db"]
        servers = [Server(each) for each in locations]
        by_games_stored(*servers)
        pairing(servers[0])
