"""Knockout: each table's winner goes on, and the best seeds are kept apart."""

from random import Random

from sagetable.club.pairing.grouping import table_sizes
from sagetable.club.pairing.seating import SeatHistory
from sagetable.club.tournament import Tournament


def tables(tournament: Tournament, seats: SeatHistory, random: Random) -> list[list[str]]:
    """At tables of two, the best seeds get the byes that leave a power of two."""
    players, size = [each.id for each in tournament.active], tournament.settings.table_size
    count = len(table_sizes(len(players), size))
    if size == 2:
        count = 1 << (count - 1).bit_length()
    groups: list[list[str]] = [[] for _ in range(count)]
    for index, player in enumerate(players):
        lap, place = divmod(index, count)
        groups[-1 - place if lap % 2 else place].append(player)
    return [seats.seated(random.sample(group, len(group))) for group in groups]
