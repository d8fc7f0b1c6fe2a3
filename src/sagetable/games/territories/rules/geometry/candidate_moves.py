"""A finite, varied set of a piece's legal moves, for bots and for lists of actions."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.geometry.battlefield import (
    PIECE_RADIUS,
    Battlefield,
    Lengths,
)
from sagetable.games.territories.rules.geometry.measuring import (
    Circle,
    Point,
    along,
    farthest,
    first_crossed,
    heading,
    leg_length,
    within,
)

Corners: TypeAlias = tuple[Point, ...]

COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_ENEMIES_AIMED_AT = 2
_AIMS_AT_AN_ENEMY = 5  # towards it, away from it, and to each of the `stand_offs`
DETOUR_MARGIN = 8
_CACHE_SIZE = 2048  # one piece moves a turn, so most paths are as they were


class MoveArea(NamedTuple):
    """Everything that limits where one piece can go. It is hashable, so paths are cached by it."""

    side: int
    start: Point
    reach: int
    obstacles: tuple[Circle, ...]
    lengths: Lengths

    def path_towards(self, goal: Point) -> Corners | None:
        """Straight to a goal within reach, or bent round an obstacle; `None` if neither fits."""
        low, high = PIECE_RADIUS, self.side - PIECE_RADIUS
        x, y = goal
        if not (low <= x <= high and low <= y <= high):
            goal = min(max(x, low), high), min(max(y, low), high)
        if goal == self.start:
            return None
        obstacle = first_crossed(self.start, goal, self.obstacles)
        return (goal,) if obstacle is None else self._round_obstacle(goal, obstacle)

    def _round_obstacle(self, goal: Point, obstacle: Circle) -> Corners | None:
        """Two legs towards the goal, with the corner beside the obstacle on its nearer side."""
        side, start, reach, others, _ = self
        (dx, dy), centre = heading(start, goal), (obstacle.x, obstacle.y)
        off_x, off_y = heading(start, centre)
        aside = (dy, -dx) if dx * off_y - dy * off_x > 0 else (-dy, dx)
        corner = along(centre, aside, obstacle.radius + DETOUR_MARGIN)
        left = reach - leg_length(start, corner)
        if left < 2 or corner in (start, goal) or first_crossed(start, corner, others):
            return None
        if min(corner) < PIECE_RADIUS or max(corner) > side - PIECE_RADIUS:
            return None
        end = goal if within(corner, goal, left) else farthest(corner, heading(corner, goal), left)
        return None if first_crossed(corner, end, others) else (corner, end)


def move_area(field: Battlefield, piece: Piece, reach: int) -> MoveArea:
    obstacles = tuple(field.obstacles_near(piece, reach))
    return MoveArea(field.side, field.spots[piece], reach, obstacles, field.lengths)


def stand_offs(lengths: Lengths) -> tuple[int, int, int]:
    """From an enemy: well in reach of a Double Attack, just in range, and just out of it."""
    close = max(lengths.close_range * 3 // 4, 2 * PIECE_RADIUS + 1)
    return close, lengths.range - 1, lengths.range + 2


def varied_moves(field: Battlefield, piece: Piece, reach: int) -> Iterator[Corners]:
    """Paths towards and away from the nearest enemies, and in the eight compass directions."""
    area = move_area(field, piece, reach)
    for enemy in nearest_enemies(field, piece):
        yield from paths_by_enemy(area, enemy)
    yield from _paths_by_compass(area)


@lru_cache(maxsize=_CACHE_SIZE)
def paths_by_enemy(area: MoveArea, enemy: Point) -> tuple[Corners, ...]:
    """The possible paths towards an enemy, away from it, and to each stand-off distance."""
    aims = range(_AIMS_AT_AN_ENEMY)
    goals = [_goal_by_enemy(area.start, enemy, area.reach, aim, area.lengths) for aim in aims]
    return tuple(filter(None, map(area.path_towards, filter(None, goals))))


@lru_cache(maxsize=_CACHE_SIZE)
def _paths_by_compass(area: MoveArea) -> tuple[Corners, ...]:
    goals = [farthest(area.start, direction, area.reach) for direction in COMPASS]
    return tuple(filter(None, map(area.path_towards, goals)))


def nearest_enemies(field: Battlefield, piece: Piece) -> list[Point]:
    """The spots of the few nearest enemies, nearest first."""
    (x, y), seat = field.spots[piece], piece.seat
    by_distance = [
        ((u - x) * (u - x) + (v - y) * (v - y), enemy, (u, v))
        for enemy, (u, v) in field.spots.items()
        if enemy.seat != seat
    ]
    by_distance.sort()
    return [spot for _, _, spot in by_distance[:_ENEMIES_AIMED_AT]]


def _goal_by_enemy(
    start: Point, enemy: Point, reach: int, aim: int, lengths: Lengths
) -> Point | None:
    """By aim: straight at it, straight away, then each stand-off if that is within reach."""
    if aim == 0:
        return farthest(start, heading(start, enemy), reach)
    if aim == 1:
        return farthest(start, heading(enemy, start), reach)
    stand_off = stand_offs(lengths)[aim - 2]
    if not within(start, enemy, stand_off + reach + 1):
        return None
    goal = along(enemy, heading(enemy, start), stand_off)
    return goal if within(start, goal, reach) else None
