"""Pieces entering the table at their camp: the set-up (T11) and revivals (T6)."""

from sagetable.games.territories.kernel.rules.battlefield import (
    is_free,
    put_on_table,
    squared_distance,
    within,
)
from sagetable.games.territories.kernel.rules.codes import (
    EARTH,
    FIRE,
    NONE,
    THUNDER,
    WATER,
    WIND,
    Code,
    element_of,
    operand,
    piece_of,
    pieces_of,
    two_operands,
)
from sagetable.games.territories.kernel.rules.state import (
    CAMP_SPOTS,
    FIRST_RETURN_SPOT,
    Game,
    knocked_out,
)
from sagetable.games.territories.rules.geometry.battlefield import CAMP_REACH
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.jit.bit_sets import BitSet, has, members, only
from sagetable.jit.records import widened
from sagetable.jit.subroutines import subroutine

NO_SPOT = (0, 0)
DEPLOYING_ORDER = (WIND, FIRE, WATER, EARTH, THUNDER)  # that of the readable `ELEMENTS`


@subroutine
def camp_spot(game: Game, seat: int, index: int) -> Point:
    spots = game.rules.camps[seat].spots
    return widened(spots[index][0]), widened(spots[index][1])


@subroutine
def is_free_for_a_piece(game: Game, spot: Point) -> bool:
    return is_free(game, spot, game.on_table | game.rules.props)


@subroutine
def can_deploy(game: Game, seat: int, deployment: Code) -> bool:
    """On a small table, a rival's pieces can stand in the way."""
    for piece in members(game.rules.pieces & pieces_of(seat)):
        spot = camp_spot(game, seat, operand(deployment, element_of(piece)))
        if not is_free_for_a_piece(game, spot):
            return False
    return True


@subroutine
def deploy(game: Game, seat: int, deployment: Code) -> None:
    for element in DEPLOYING_ORDER:
        piece = piece_of(seat, element)
        if has(game.rules.pieces, piece):
            put_on_table(game, piece, camp_spot(game, seat, operand(deployment, element)))


@subroutine
def revivable(game: Game, reviving: Code) -> BitSet:
    """The pieces that a `REVIVING` task may put back."""
    seat, named = two_operands(reviving)
    return knocked_out(game) & (pieces_of(seat) if named == NONE else only(named))


@subroutine
def free_return_spots(game: Game, seat: int) -> BitSet:
    """Which of the usual spots for a revival are free, by their index in `Camp.spots`."""
    free = 0
    for index in range(FIRST_RETURN_SPOT, CAMP_SPOTS):
        free |= is_free_for_a_piece(game, camp_spot(game, seat, index)) << index
    return free


@subroutine
def foremost_camp_spot(game: Game, seat: int) -> Point:
    """The camp's free spot nearest the middle of the table, or `NO_SPOT`. This is slow."""
    camp, middle = game.rules.camps[seat], game.rules.side // 2
    best, least = NO_SPOT, 2 * game.rules.side**2
    for x in range(camp.x - CAMP_REACH, camp.x + CAMP_REACH + 1):
        for y in range(camp.y - CAMP_REACH, camp.y + CAMP_REACH + 1):
            gap = squared_distance((x, y), (middle, middle))
            is_better = gap < least and within((x, y), (camp.x, camp.y), CAMP_REACH)
            if is_better and is_free_for_a_piece(game, (x, y)):
                best, least = (x, y), gap
    return best


@subroutine
def has_room(game: Game, seat: int) -> bool:
    return free_return_spots(game, seat) != 0 or foremost_camp_spot(game, seat) != NO_SPOT
