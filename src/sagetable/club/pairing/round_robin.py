"""Round robin: rounds go on until everyone has met everyone."""

from collections import Counter
from itertools import combinations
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
    """The first round's players keep to a schedule, for as long as it fits who is there."""
    starters = {
        player for each in tournament.pairings if each.round == 1 for player in each.players
    }
    roster = [each.id for each in by_seed(tournament.entrants) if each.id in starters] or players
    pairs = [
        pair
        for pair in _scheduled(roster, len(tournament.rounds))
        if set(pair) <= set(players) and frozenset(pair) not in tournament.met
    ]
    if not pairs or not set(players) <= set(roster):
        return _catching_up(tournament, players, seats)
    return pairs + [[each] for each in players if not any(each in pair for pair in pairs)]


def _catching_up(tournament: Tournament, players: list[str], seats: SeatHistory) -> list[list[str]]:
    """Those with the most games left play first.

    Sitting out earns nothing here. But if anyone has had a bye, the last round gives one to
    everyone who has not, so that all could have reached the same points.
    """
    unmet = {frozenset(two) for two in combinations(players, 2)} - tournament.met
    left = Counter(player for two in unmet for player in two)

    def cost(one: str, other: str) -> int | None:
        return -(left[one] ** 2 + left[other] ** 2) if frozenset((one, other)) in unmet else None

    pairs = [*map(seats.seated, best_pairs(players, cost))]
    had_byes = {each.winner for each in tournament.pairings if each.is_bye}
    if had_byes and len(pairs) == len(unmet):
        return pairs + [[each] for each in players if each not in had_byes]
    return pairs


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
