"""Swiss: players on equal points meet, but not twice if that can be helped."""

from collections import Counter
from random import Random

from sagetable.club.pairing.grouping import avoid_repeats, best_pairs, in_order
from sagetable.club.pairing.seating import SeatHistory
from sagetable.club.standings import points_of
from sagetable.club.tournament import Tournament

# Matching takes cubic time, so a large field is matched in blocks of neighbours in the standings.
_BLOCK = 32
# Costs. A repeat outweighs any number of the others.
_REPEAT, _POINT_APART, _SAME_SEAT_DUE = 10**9, 10, 8


def tables(tournament: Tournament, seats: SeatHistory, random: Random) -> list[list[str]]:
    points, met, size = points_of(tournament), tournament.met, tournament.settings.table_size
    order = [each.id for each in tournament.active]
    random.shuffle(order)
    order.sort(key=lambda each: -points[each])
    byes = []
    if size == 2 and len(order) % 2:
        had = Counter(each.winner for each in tournament.pairings if each.is_bye)
        byes.append([min(reversed(order), key=had.__getitem__)])
        order.remove(byes[0][0])

    def cost(one: str, other: str) -> int:
        return (
            _REPEAT * (frozenset((one, other)) in met)
            + _POINT_APART * (points[one] - points[other]) ** 2
            + _SAME_SEAT_DUE * max(0, round(seats.lead[one] * seats.lead[other])) ** 2
        )

    groups = in_order(order, size)
    if size == 2 and tournament.rounds:
        pairs = iter(groups)
        blocks = [
            [player for _ in block for player in next(pairs)]
            for block in in_order(order[::2], _BLOCK // 2)
        ]
        groups = [pair for block in blocks for pair in best_pairs(block, cost)]
    avoid_repeats(groups, met)
    return [*map(seats.seated, groups), *byes]
