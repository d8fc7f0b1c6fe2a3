"""A finite, varied set of a piece's legal moves, for bots and for lists of actions."""

from collections.abc import Iterator
from typing import TypeAlias

from sagetable.games.territories.battlefield import CLOSE_RANGE, PIECE_RADIUS, RANGE, Battlefield
from sagetable.games.territories.geometry import (
    Circle,
    Point,
    along,
    farthest,
    first_crossed,
    heading,
    leg_length,
    squared_distance,
)
from sagetable.games.territories.pieces import Piece

Corners: TypeAlias = tuple[Point, ...]

_COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
# From an enemy: just in reach of a Double Attack, just in range, and just out of it.
_STAND_OFFS = (CLOSE_RANGE - 25, RANGE - 1, RANGE + 2)
_ENEMIES_AIMED_AT = 2
_DETOUR_MARGIN = 8


def varied_moves(field: Battlefield, piece: Piece, reach: int) -> Iterator[Corners]:
    start, obstacles = field.spots[piece], field.obstacles_near(piece, reach)
    low, high = PIECE_RADIUS, field.side - PIECE_RADIUS
    for x, y in _goals(field, piece, reach):
        goal = min(max(x, low), high), min(max(y, low), high)
        if goal == start:
            continue
        obstacle = first_crossed(start, goal, obstacles)
        if obstacle is None:
            yield (goal,)
        elif detour := _round_obstacle(field, start, goal, obstacle, obstacles, reach):
            yield detour


def _goals(field: Battlefield, piece: Piece, reach: int) -> Iterator[Point]:
    start = field.spots[piece]
    enemies = [field.spots[enemy] for enemy in field.enemies(piece.seat)]
    for enemy in sorted(enemies, key=lambda at: squared_distance(start, at))[:_ENEMIES_AIMED_AT]:
        yield farthest(start, heading(start, enemy), reach)
        yield farthest(start, heading(enemy, start), reach)
        for stand_off in _STAND_OFFS:
            goal = along(enemy, heading(enemy, start), stand_off)
            if leg_length(start, goal) <= reach:
                yield goal
    for direction in _COMPASS:
        yield farthest(start, direction, reach)


def _round_obstacle(
    field: Battlefield,
    start: Point,
    goal: Point,
    obstacle: Circle,
    others: list[Circle],
    reach: int,
) -> Corners | None:
    """Two legs towards the goal, with the corner beside the obstacle on its nearer side."""
    (dx, dy), centre = heading(start, goal), (obstacle.x, obstacle.y)
    off_x, off_y = heading(start, centre)
    aside = (dy, -dx) if dx * off_y - dy * off_x > 0 else (-dy, dx)
    corner = along(centre, aside, obstacle.radius + _DETOUR_MARGIN)
    left = reach - leg_length(start, corner)
    if left < 2 or corner in (start, goal):
        return None
    end = (
        goal if leg_length(corner, goal) <= left else farthest(corner, heading(corner, goal), left)
    )
    blocked = first_crossed(start, corner, others) or first_crossed(corner, end, others)
    return None if blocked or not field.is_inside(corner) else (corner, end)
