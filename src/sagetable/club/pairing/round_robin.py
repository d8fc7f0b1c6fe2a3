"""Round robin: rounds go on until everyone has met everyone."""

from random import Random

from sagetable.club.pairing.grouping import avoid_repeats, best_pairs, in_order, repeats
from sagetable.club.pairing.seating import SeatHistory
from sagetable.club.tournament import Tournament, by_seed

_ATTEMPTS = 20  # at tables of three or more, where no fixed schedule fits every field


def tables(tournament: Tournament, seats: SeatHistory, random: Random) -> list[list[str]]:
    players = [each.id for each in tournament.active]
    if (size := tournament.settings.table_size) == 2:
        return _pairs(tournament, players, seats)
    attempts = [in_order(random.sample(players, len(players)), size) for _ in range(_ATTEMPTS)]
    for groups in attempts:
        avoid_repeats(groups, tournament.met)
    return [*map(seats.seated, min(attempts, key=lambda each: repeats(each, tournament.met)))]


def _pairs(tournament: Tournament, players: list[str], seats: SeatHistory) -> list[list[str]]:
    """The first round's players keep to a schedule. Latecomers meet whoever it leaves free.

    Only someone whom the schedule leaves free gets a bye, so that lateness earns no points.
    """
    starters = {
        player for each in tournament.pairings if each.round == 1 for player in each.players
    }
    roster = [each.id for each in by_seed(tournament.entrants) if each.id in starters] or players
    schedule, met = _scheduled(roster, len(tournament.rounds)), tournament.met
    pairs = [pair for pair in schedule if set(pair) <= set(players) and frozenset(pair) not in met]
    free = [each for each in players if not any(each in pair for pair in pairs)]
    extra = best_pairs(free, lambda *two: None if frozenset(two) in met else 1)
    pairs += map(seats.seated, extra)
    idle = [each for each in free if not any(each in pair for pair in extra)]
    return pairs + [[each] for each in idle if schedule and each in roster]


def _scheduled(roster: list[str], round: int) -> list[list[str]]:
    """A round of the circle method, from 0, seated so that each starts half of their games.

    >>> [_scheduled(list("abcd"), round) for round in range(4)]
    [[['c', 'b'], ['a', 'd']], [['a', 'c'], ['d', 'b']], [['b', 'a'], ['c', 'd']], []]
    """
    circle = len(roster) - 1 + len(roster) % 2
    if round >= circle:
        return []
    pairs = []
    for step in range(1, circle // 2 + 1):
        one, other = (round + step) % circle, (round - step) % circle
        pairs.append([one, other] if (one - other) % circle % 2 else [other, one])
    if circle < len(roster):
        pairs.append([circle, round] if round % 2 else [round, circle])
    return [[roster[each] for each in pair] for pair in pairs]
