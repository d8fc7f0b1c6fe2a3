"""Moving a piece (T20, T21, T24), and the varied moves that `candidate_moves.py` lists."""

from sagetable.games.territories.kernel.rules.battlefield import (
    NO_DISC,
    along,
    clamped,
    farthest,
    first_crossed,
    heading,
    leg_length,
    move_to,
    spot_of,
    squared_distance,
    within,
)
from sagetable.games.territories.kernel.rules.codes import (
    ACTING,
    DO_MOVE,
    NO_ACTION,
    NONE,
    WIND,
    Code,
    element_of,
    operand,
    owner_of,
    pack,
    three_operands,
)
from sagetable.games.territories.kernel.rules.state import (
    SKILL_GUST,
    Game,
    is_blocked,
    standing,
)
from sagetable.games.territories.rules.geometry.battlefield import PIECE_RADIUS
from sagetable.games.territories.rules.geometry.candidate_moves import COMPASS, DETOUR_MARGIN
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.jit.bit_sets import BitSet, has, members
from sagetable.jit.subroutines import subroutine

AIMS_AT_AN_ENEMY = 5
TOWARDS, AWAY, CLOSE, IN_RANGE, OUT_OF_RANGE = range(AIMS_AT_AN_ENEMY)
DIRECTIONS = len(COMPASS)


@subroutine
def movers(game: Game, kind: int, seat: int) -> BitSet:
    """The pieces that may move, in a task of the kind `ACTING` or `SURGING`."""
    if kind != ACTING:
        return standing(game, seat)
    return 0 if is_blocked(game, seat) else standing(game, seat) & ~game.paused_pieces


@subroutine
def reaches(game: Game, kind: int, piece: int) -> tuple[int, int]:
    """How far the piece may go without its skill, and how far with it (T23)."""
    rules, clan = game.rules, game.clans[owner_of(piece)]
    if kind != ACTING:
        return rules.move, rules.move
    reach = rules.move + rules.double_move * clan.has_double_move
    may_gust = element_of(piece) == WIND and has(rules.skilled, piece) and not clan.skill_spent
    return reach, reach + rules.gust * may_gust


@subroutine
def end_of(move: Code) -> Point:
    """Where a move or a revival puts its piece."""
    return operand(move, 1), operand(move, 2)


@subroutine
def make_move(game: Game, kind: int, move: Code) -> None:
    piece, x, y = three_operands(move)
    start = spot_of(game, piece)
    corner = (operand(move, 3), operand(move, 4)) if operand(move, 3) else start
    if leg_length(start, corner) + leg_length(corner, (x, y)) > reaches(game, kind, piece)[0]:
        game.clans[owner_of(piece)].skill_spent = True
        game.counts[SKILL_GUST] += 1
    move_to(game, piece, (x, y))


@subroutine
def move_towards(game: Game, piece: int, goal: Point, reach: int, obstacles: BitSet) -> Code:
    """Straight to a goal within reach, or bent round an obstacle; `NO_ACTION` if neither fits."""
    start, goal = spot_of(game, piece), clamped(game, goal)
    if goal == start:
        return NO_ACTION
    obstacle = first_crossed(game, start, goal, obstacles)
    if obstacle == NO_DISC:
        return pack(DO_MOVE, piece, goal[0], goal[1])
    corner = _corner_beside(game, obstacle, start, goal)
    left = reach - leg_length(start, corner)
    if left < 2 or corner in (start, goal) or clamped(game, corner) != corner:
        return NO_ACTION
    if first_crossed(game, start, corner, obstacles) != NO_DISC:
        return NO_ACTION
    end = goal if within(corner, goal, left) else farthest(corner, heading(corner, goal), left)
    if first_crossed(game, corner, end, obstacles) != NO_DISC:
        return NO_ACTION
    return pack(DO_MOVE, piece, end[0], end[1], corner[0], corner[1])


@subroutine
def _corner_beside(game: Game, obstacle: int, start: Point, goal: Point) -> Point:
    centre = spot_of(game, obstacle)
    (dx, dy), (off_x, off_y) = heading(start, goal), heading(start, centre)
    aside = (dy, -dx) if dx * off_y - dy * off_x > 0 else (-dy, dx)
    return along(centre, aside, game.discs[obstacle].radius + DETOUR_MARGIN)


@subroutine
def goal_by_enemy(game: Game, start: Point, enemy: int, aim: int, reach: int) -> Point:
    """Where an aim at an enemy leads. It is the start itself if that is out of reach."""
    there, rules = spot_of(game, enemy), game.rules
    if aim <= AWAY:
        direction = heading(start, there) if aim == TOWARDS else heading(there, start)
        return farthest(start, direction, reach)
    if aim == CLOSE:
        stand_off = max(rules.close_range * 3 // 4, 2 * PIECE_RADIUS + 1)
    else:
        stand_off = rules.range - 1 if aim == IN_RANGE else rules.range + 2
    if not within(start, there, stand_off + reach + 1):
        return start
    goal = along(there, heading(there, start), stand_off)
    return goal if within(start, goal, reach) else start


@subroutine
def goal_by_compass(start: Point, direction: int, reach: int) -> Point:
    return farthest(start, COMPASS[direction], reach)


@subroutine
def nearest_of(game: Game, pieces: BitSet, spot: Point) -> int:
    """The nearest of these pieces, or `NONE`. A tie goes to the lower."""
    nearest, least = NONE, 0
    for piece in members(pieces):
        gap = squared_distance(spot, spot_of(game, piece))
        if nearest == NONE or gap < least:
            nearest, least = piece, gap
    return nearest
