"""The paths of version 2's moves, which never change. `compiled/moves.py` is their twin."""

from itertools import product
from typing import TypeAlias

from sagetable.games.territories.rl.destinations import COMPASS
from sagetable.games.territories.rl.version_1 import ELEMENTS
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.geometry.battlefield import (
    PIECE_RADIUS,
    Battlefield,
)
from sagetable.games.territories.rules.geometry.measuring import (
    Circle,
    Point,
    along,
    farthest,
    first_crossed,
    heading,
    leg_length,
    squared_distance,
    within,
)

Corners: TypeAlias = tuple[Point, ...]

DIRECTIONS = tuple(COMPASS.values())
RANKS = ("nearest", "second-nearest")
WAYS = ("towards", "away from", "close to", "just in range of", "just out of range of")
TOWARDS, AWAY, FIRST_STAND_OFF = range(3)
AIMS = (*COMPASS, *(f"{way} {rank}" for rank, way in product(RANKS, WAYS)))
DETOUR_MARGIN = 8  # between a path's corner and the obstacle that it bends round


def stand_offs(far_range: int, close_range: int) -> tuple[int, int, int]:
    """How far from the enemy each of the last three `WAYS` ends."""
    close = max(close_range * 3 // 4, 2 * PIECE_RADIUS + 1)
    return close, far_range - 1, far_range + 2


class Aiming:
    """Where each aim takes a piece that can go this far."""

    def __init__(self, field: Battlefield, piece: Piece, reach: int) -> None:
        self._field, self._reach = field, reach
        self._start = start = field.spots[piece]
        self._enemies = _nearest_enemies(field, piece)
        self._obstacles = sorted(
            field.obstacles_near(piece, reach),
            key=lambda circle: (squared_distance(start, (circle.x, circle.y)), circle),
        )

    def path(self, aim: int) -> Corners | None:
        """Straight to the aim's goal, or bent round the nearest obstacle that is in the way."""
        goal = self._goal(aim)
        if goal is None:
            return None
        low, high = PIECE_RADIUS, self._field.side - PIECE_RADIUS
        goal = min(max(goal[0], low), high), min(max(goal[1], low), high)
        if goal == self._start:
            return None
        obstacle = first_crossed(self._start, goal, self._obstacles)
        return (goal,) if obstacle is None else self._detour(goal, obstacle)

    def _goal(self, aim: int) -> Point | None:
        start, reach = self._start, self._reach
        if aim < len(DIRECTIONS):
            return farthest(start, DIRECTIONS[aim], reach)
        rank, way = divmod(aim - len(DIRECTIONS), len(WAYS))
        if rank >= len(self._enemies):
            return None
        enemy = self._enemies[rank]
        if way == TOWARDS:
            return farthest(start, heading(start, enemy), reach)
        if way == AWAY:
            return farthest(start, heading(enemy, start), reach)
        lengths = self._field.lengths
        distance = stand_offs(lengths.range, lengths.close_range)[way - FIRST_STAND_OFF]
        goal = along(enemy, heading(enemy, start), distance)
        return goal if within(start, goal, reach) else None

    def _detour(self, goal: Point, obstacle: Circle) -> Corners | None:
        """To a corner on the obstacle's nearer side, then towards the goal with what is left."""
        start, centre = self._start, (obstacle.x, obstacle.y)
        (dx, dy), (off_x, off_y) = heading(start, goal), heading(start, centre)
        aside = (dy, -dx) if dx * off_y > dy * off_x else (-dy, dx)
        corner = along(centre, aside, obstacle.radius + DETOUR_MARGIN)
        left = self._reach - leg_length(start, corner)
        if left < 2 or corner in (start, goal) or not self._field.is_inside(corner):
            return None
        end = goal if within(corner, goal, left) else farthest(corner, heading(corner, goal), left)
        legs = (start, corner), (corner, end)
        return None if any(first_crossed(*leg, self._obstacles) for leg in legs) else (corner, end)


def _nearest_enemies(field: Battlefield, piece: Piece) -> list[Point]:
    """Of two that are equally near, the first is the one that comes first in an observation."""
    start, players = field.spots[piece], len(field.camps)
    ranked = sorted(
        (squared_distance(start, at), (seat - piece.seat) % players, ELEMENTS.index(element), at)
        for (seat, element), at in field.spots.items()
        if seat != piece.seat
    )
    return [at for *_, at in ranked[: len(RANKS)]]
