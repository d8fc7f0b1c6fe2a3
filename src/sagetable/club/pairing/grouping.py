"""Divides players into tables, keeping apart those who have met."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import combinations, islice, product

Met = Container[frozenset[str]]

_FARTHEST_SWAP = 30  # tables; it bounds the work in a very large field


def table_sizes(players: int, most: int) -> list[int]:
    """As few tables as hold them all, and as even as can be. A table of one is a bye.

    >>> table_sizes(9, 4), table_sizes(10, 4), table_sizes(5, 2)
    ([3, 3, 3], [4, 3, 3], [2, 2, 1])
    """
    tables = -(-players // most)
    return [players // tables + (table < players % tables) for table in range(tables)]


def in_order(players: Sequence[str], most: int) -> list[list[str]]:
    waiting = iter(players)
    return [list(islice(waiting, size)) for size in table_sizes(len(players), most)]


def best_pairs(players: Sequence[str], cost: Callable[[str, str], int | None]) -> list[list[str]]:
    """As many pairs as can be made, at the least total cost. A cost of `None` forbids a pair."""
    import networkx  # here, because it is slow to import and most servers never pair anyone

    graph = networkx.Graph()
    for (i, one), (j, other) in combinations(enumerate(players), 2):
        if (each := cost(one, other)) is not None:
            graph.add_edge(i, j, weight=each)
    pairs = sorted(map(sorted, networkx.min_weight_matching(graph)))
    return [[players[i], players[j]] for i, j in pairs]


def repeats(groups: Iterable[Sequence[str]], met: Met) -> int:
    return sum(frozenset(two) in met for group in groups for two in combinations(group, 2))


def avoid_repeats(groups: list[list[str]], met: Met) -> None:
    """Swap players between tables, the nearest first, for as long as that removes a repeat.

    No matching algorithm covers tables of three or more.
    """
    while sum(_improve(groups, index, met) for index in range(len(groups))):
        pass


def _improve(groups: list[list[str]], index: int, met: Met) -> bool:
    def known(player: str, group: list[str], without: int) -> int:
        others = (each for seat, each in enumerate(group) if seat != without)
        return sum(frozenset((player, each)) in met for each in others)

    group = groups[index]
    repeating = [seat for seat, each in enumerate(group) if known(each, group, seat)]
    nearby = (index + side * far for far in range(1, _FARTHEST_SWAP + 1) for side in (1, -1))
    for other in (groups[each] for each in nearby if repeating and 0 <= each < len(groups)):
        for here, there in product(reversed(repeating), range(len(other))):
            before = known(group[here], group, here) + known(other[there], other, there)
            if known(group[here], other, there) + known(other[there], group, here) < before:
                group[here], other[there] = other[there], group[here]
                return True
    return False
