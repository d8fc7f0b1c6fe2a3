"""The sage's deployment: the formation, and the order of the pieces in it, that won most often."""

from itertools import permutations

from sagetable.core.steps import Seat
from sagetable.games.territories.policies.search.weights import trained
from sagetable.games.territories.rules.components.pieces import ELEMENTS, pieces_of
from sagetable.games.territories.rules.geometry.battlefield import Battlefield
from sagetable.games.territories.rules.model.actions import Deploy
from sagetable.games.territories.rules.phases.camps import FORMATION_SPOTS, in_camp

SPOTS = [offset for formation in FORMATION_SPOTS.values() for offset in formation]


def best_deployment(field: Battlefield, seat: Seat) -> Deploy:
    spots = [in_camp(field.side, field.camps[seat], *SPOTS[n]) for n in best_spots(field, seat)]
    placed = zip(pieces_of(seat), spots, strict=True)
    return Deploy(tuple(None if piece in field.absent else spot for piece, spot in placed))


def best_spots(field: Battlefield, seat: Seat) -> tuple[int, ...]:
    """By element, an index into `SPOTS`."""
    values, obstacles = trained().spot_values[len(field.camps) - 2], field.obstacles()
    is_free = [
        field.is_free(in_camp(field.side, field.camps[seat], *at), obstacles) for at in SPOTS
    ]
    present = [n for n, piece in enumerate(pieces_of(seat)) if piece not in field.absent]
    size = len(ELEMENTS)
    orders = (
        order
        for first in range(0, len(SPOTS), size)
        for order in permutations(range(first, first + size))
        if all(is_free[order[n]] for n in present)
    )
    return max(orders, key=lambda order: sum(values[n * len(SPOTS) + order[n]] for n in present))
