"""Moves beyond those that the rules list, for the search to consider."""

from collections.abc import Iterator
from itertools import combinations
from math import dist, sqrt

from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.geometry.battlefield import Lengths
from sagetable.games.territories.rules.geometry.candidate_moves import move_area
from sagetable.games.territories.rules.geometry.measuring import (
    Point,
    along,
    farthest,
    heading,
    within,
)
from sagetable.games.territories.rules.model.actions import Move
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.phases.movement import Moving

ENEMIES_AIMED_AT = 4
EXTRA_DIRECTIONS = tuple((x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y))


def extra_moves(position: Position, task: Moving) -> Iterator[Move]:
    field = position.field
    enemies = [field.spots[enemy] for enemy in field.enemies(task.seat)]
    for element in task.movers(position):
        piece = Piece(task.seat, element)
        for reach in task.reaches(position, element):
            area = move_area(field, piece, reach)
            for goal in _goals(area.start, reach, enemies, field.lengths):
                corners = within(area.start, goal, reach) and area.path_towards(goal)
                if corners:
                    yield Move(element, corners)


def _goals(start: Point, reach: int, enemies: list[Point], lengths: Lengths) -> Iterator[Point]:
    # From an enemy: just in and just out of a Double Attack's reach, and likewise of range.
    stand_offs = [limit + by for limit in (lengths.close_range, lengths.range) for by in (-2, 3)]
    near = [enemy for enemy in enemies if within(start, enemy, lengths.range + reach)]
    near = sorted(near, key=lambda enemy: dist(start, enemy))[:ENEMIES_AIMED_AT]
    for enemy in near:
        yield farthest(start, heading(start, enemy), reach)
        yield from (along(enemy, heading(enemy, start), gap) for gap in stand_offs)
    for one, other in combinations(near, 2):
        for gap in stand_offs:
            yield from _equally_far_from(one, other, gap)
    if near:
        yield from (farthest(start, direction, reach) for direction in EXTRA_DIRECTIONS)


def _equally_far_from(one: Point, other: Point, gap: int) -> Iterator[Point]:
    """The spots that threaten two enemies at once, or just escape both."""
    apart = dist(one, other)
    if apart < 2 * gap:
        (dx, dy), aside = heading(one, other), sqrt(gap * gap - apart * apart / 4) / apart
        x, y = one[0] + dx / 2, one[1] + dy / 2
        yield round(x + aside * dy), round(y - aside * dx)
        yield round(x - aside * dy), round(y + aside * dx)
