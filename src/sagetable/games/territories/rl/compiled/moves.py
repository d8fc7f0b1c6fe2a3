"""The move that a number makes, as in `destinations.py` and `aimed_paths.py`."""

from typing import NamedTuple

import numpy as np

from sagetable.games.territories.kernel.rules.battlefield import (
    NO_DISC,
    along,
    clamped,
    farthest,
    first_crossed,
    heading,
    leg_length,
    obstacles_near,
    spot_of,
    squared_distance,
    within,
)
from sagetable.games.territories.kernel.rules.codes import (
    DO_MOVE,
    NO_ACTION,
    NONE,
    Code,
    kind_of,
    owner_of,
    pack,
)
from sagetable.games.territories.kernel.rules.movement import reaches
from sagetable.games.territories.kernel.rules.state import Game, enemies, next_task
from sagetable.games.territories.rl import aimed_paths as aims
from sagetable.games.territories.rl.compiled.tables import (
    AIMED,
    STAND_OFF,
    STRIDE,
    TOWARDS,
    NumberedMove,
    Table,
)
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.jit.bit_sets import BitSet, has, members, only
from sagetable.jit.decorators import inlined
from sagetable.jit.subroutines import subroutine

_DIRECTIONS = np.array(aims.DIRECTIONS)
_WAYS = len(aims.WAYS)
_stand_offs = inlined(aims.stand_offs)


class Mover(NamedTuple):
    """What all the moves of one piece have in common."""

    piece: int
    plain_reach: int
    reach_with_skill: int
    obstacles: BitSet
    nearest: int  # an enemy, or NONE
    second_nearest: int


@subroutine
def mover_for(game: Game, table: Table, piece: int) -> Mover:
    plain, most = reaches(game, kind_of(next_task(game)), piece)
    start, others = spot_of(game, piece), enemies(game, owner_of(piece))
    nearest = _nearest_enemy(game, table, others, start)
    second = _nearest_enemy(game, table, others & ~only(nearest), start)
    return Mover(piece, plain, most, obstacles_near(game, piece, most), nearest, second)


@inlined
def move_code(game: Game, mover: Mover, move: NumberedMove) -> Code:
    """For a piece that may move. It is `NO_ACTION` if this move is illegal."""
    return _aimed(game, mover, move) if move.kind == AIMED else _straight(game, mover, move)


@subroutine
def _nearest_enemy(game: Game, table: Table, pieces: BitSet, start: Point) -> int:
    nearest, least = NONE, (0, 0)
    for piece in members(pieces):
        rank = squared_distance(start, spot_of(game, piece)), table.piece_places[piece]
        if nearest == NONE or rank < least:
            nearest, least = piece, rank
    return nearest


@inlined
def _straight(game: Game, mover: Mover, move: NumberedMove) -> Code:
    """A move of version 1."""
    start, reach = spot_of(game, mover.piece), mover.reach_with_skill
    if move.kind == STRIDE:
        end = start[0] + move.across, start[1] + move.down
    elif not has(game.on_table, move.enemy):
        return NO_ACTION
    elif move.kind == STAND_OFF:
        end = _stand_off(start, spot_of(game, move.enemy), move.distance, reach)
    else:
        end = _full_move(start, spot_of(game, move.enemy), move.kind == TOWARDS, mover.plain_reach)
    if end == start or not within(start, end, reach) or clamped(game, end) != end:
        return NO_ACTION
    is_clear = first_crossed(game, start, end, mover.obstacles) == NO_DISC
    return pack(DO_MOVE, mover.piece, end[0], end[1]) if is_clear else NO_ACTION


@inlined
def _aimed(game: Game, mover: Mover, move: NumberedMove) -> Code:
    """A move of version 2."""
    if move.gust and mover.reach_with_skill == mover.plain_reach:
        return NO_ACTION
    reach = mover.reach_with_skill if move.gust else mover.plain_reach
    start, goal = spot_of(game, mover.piece), clamped(game, _goal(game, mover, move.aim, reach))
    if goal == start:
        return NO_ACTION
    if first_crossed(game, start, goal, mover.obstacles) == NO_DISC:
        return pack(DO_MOVE, mover.piece, goal[0], goal[1])
    return _detour(game, mover, goal, reach)


@inlined
def _goal(game: Game, mover: Mover, aim: int, reach: int) -> Point:
    """It is the piece's own spot if the aim has no goal."""
    start = spot_of(game, mover.piece)
    if aim < len(_DIRECTIONS):
        return farthest(start, (_DIRECTIONS[aim, 0], _DIRECTIONS[aim, 1]), reach)
    rank, way = divmod(aim - len(_DIRECTIONS), _WAYS)
    enemy = mover.second_nearest if rank else mover.nearest
    if enemy == NONE:
        return start
    if way < aims.FIRST_STAND_OFF:
        return _full_move(start, spot_of(game, enemy), way == aims.TOWARDS, reach)
    distance = _stand_offs(game.rules.range, game.rules.close_range)[way - aims.FIRST_STAND_OFF]
    return _stand_off(start, spot_of(game, enemy), distance, reach)


@inlined
def _full_move(start: Point, enemy: Point, is_towards: bool, reach: int) -> Point:
    return farthest(start, heading(start, enemy) if is_towards else heading(enemy, start), reach)


@inlined
def _stand_off(start: Point, enemy: Point, distance: int, reach: int) -> Point:
    """The start itself, if that distance from the enemy is out of reach."""
    if not within(start, enemy, distance + reach + 1):  # 1 for rounding
        return start
    goal = along(enemy, heading(enemy, start), distance)
    return goal if within(start, goal, reach) else start


@subroutine
def _detour(game: Game, mover: Mover, goal: Point, reach: int) -> Code:
    start, obstacles = spot_of(game, mover.piece), mover.obstacles
    obstacle = game.discs[_nearest_crossed(game, start, goal, obstacles)]
    centre = obstacle.x, obstacle.y
    (dx, dy), (off_x, off_y) = heading(start, goal), heading(start, centre)
    aside = (dy, -dx) if dx * off_y > dy * off_x else (-dy, dx)
    corner = along(centre, aside, obstacle.radius + aims.DETOUR_MARGIN)
    left = reach - leg_length(start, corner)
    if left < 2 or corner in (start, goal) or clamped(game, corner) != corner:
        return NO_ACTION
    if first_crossed(game, start, corner, obstacles) != NO_DISC:
        return NO_ACTION
    end = goal if within(corner, goal, left) else farthest(corner, heading(corner, goal), left)
    if first_crossed(game, corner, end, obstacles) != NO_DISC:
        return NO_ACTION
    return pack(DO_MOVE, mover.piece, end[0], end[1], corner[0], corner[1])


@subroutine
def _nearest_crossed(game: Game, start: Point, goal: Point, obstacles: BitSet) -> int:
    nearest, least = NO_DISC, (0, 0, 0, 0)
    for number in members(obstacles):
        disc = game.discs[number]
        rank = squared_distance(start, (disc.x, disc.y)), disc.x, disc.y, disc.radius
        is_nearer = nearest == NO_DISC or rank < least
        if is_nearer and first_crossed(game, start, goal, only(number)) != NO_DISC:
            nearest, least = number, rank
    return nearest
