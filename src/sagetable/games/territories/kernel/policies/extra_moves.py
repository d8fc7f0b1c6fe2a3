"""Moves beyond those that the rules list, for the search to consider."""

from math import sqrt

from sagetable.games.territories.kernel.rules.battlefield import (
    along,
    distance,
    farthest,
    heading,
    obstacles_near,
    spot_of,
    targets,
    within,
)
from sagetable.games.territories.kernel.rules.listing import Actions, add_new
from sagetable.games.territories.kernel.rules.movement import move_towards, nearest_of, reaches
from sagetable.games.territories.kernel.rules.state import Game
from sagetable.games.territories.policies.search.extra_moves import (
    ENEMIES_AIMED_AT,
    EXTRA_DIRECTIONS,
)
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.jit.bit_sets import BitSet, members, only
from sagetable.jit.subroutines import subroutine


@subroutine
def add_extra_moves(game: Game, kind: int, piece: int, actions: Actions, since: int) -> None:
    """`since` is where the piece's moves begin in the list."""
    plain, most = reaches(game, kind, piece)
    start, close, far = spot_of(game, piece), game.rules.close_range, game.rules.range
    for reach in range(plain, most + 1, max(most - plain, 1)):
        near = _nearest_few(game, targets(game, piece, far + reach), start)
        trip = piece, reach, obstacles_near(game, piece, reach), since
        for one in members(near):
            there = spot_of(game, one)
            _add(game, trip, farthest(start, heading(start, there), reach), actions)
            for gap in (close - 2, close + 3, far - 2, far + 3):
                _add(game, trip, along(there, heading(there, start), gap), actions)
                for other in members(near & ~only(one)):
                    if distance(there, spot_of(game, other)) < 2 * gap:
                        _add(game, trip, _equally_far(there, spot_of(game, other), gap), actions)
        for direction in EXTRA_DIRECTIONS:
            if near:
                _add(game, trip, farthest(start, direction, reach), actions)


@subroutine
def _add(game: Game, trip: tuple[int, int, BitSet, int], goal: Point, actions: Actions) -> None:
    piece, reach, obstacles, since = trip
    if within(spot_of(game, piece), goal, reach):
        add_new(actions, move_towards(game, piece, goal, reach, obstacles), since)


@subroutine
def _nearest_few(game: Game, pieces: BitSet, spot: Point) -> BitSet:
    few = 0
    for _ in range(ENEMIES_AIMED_AT):
        few |= pieces & only(nearest_of(game, pieces & ~few, spot))
    return few


@subroutine
def _equally_far(one: Point, other: Point, gap: int) -> Point:
    """Of the two spots this far from both, the one on the left. Swap them for the other."""
    apart, (dx, dy) = distance(one, other), heading(one, other)
    aside = sqrt(gap * gap - apart * apart / 4) / apart
    return round(one[0] + dx / 2 + aside * dy), round(one[1] + dy / 2 - aside * dx)
