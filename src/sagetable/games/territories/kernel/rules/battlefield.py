"""Distances, free spots, pushes and knockouts (T2 to T6)."""

from math import sqrt

from sagetable.games.territories.kernel.rules.codes import (
    END,
    LAST_STANDING,
    NONE,
    element_of,
    owner_of,
    pieces_of,
)
from sagetable.games.territories.kernel.rules.state import KNOCKOUTS, KNOCKOUTS_BY, Game, enemies
from sagetable.games.territories.rules.geometry.battlefield import PIECE_RADIUS
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.jit.bit_sets import BitSet, has, member_at, members, only
from sagetable.jit.subroutines import subroutine

NO_DISC = -1


@subroutine
def spot_of(game: Game, disc: int) -> Point:
    return game.discs[disc].x, game.discs[disc].y


@subroutine
def heading(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


@subroutine
def squared_distance(a: Point, b: Point) -> int:
    dx, dy = heading(a, b)
    return dx * dx + dy * dy


@subroutine
def within(a: Point, b: Point, limit: int) -> bool:
    return squared_distance(a, b) <= limit * limit


@subroutine
def distance(a: Point, b: Point) -> float:
    return sqrt(squared_distance(a, b))


@subroutine
def leg_length(a: Point, b: Point) -> int:
    """The distance, rounded up (T3)."""
    length = int(distance(a, b))
    return length + (length * length < squared_distance(a, b))


@subroutine
def along(start: Point, direction: Point, length: int) -> Point:
    """`measuring.along`. Floats give its exact result, as no length here is above 4,000 mm."""
    dx, dy = direction
    squared, scale = dx * dx + dy * dy, 4 * length * length
    across = (int(sqrt(scale * dx * dx / squared)) + 1) >> 1
    down = (int(sqrt(scale * dy * dy / squared)) + 1) >> 1
    return start[0] + (across if dx > 0 else -across), start[1] + (down if dy > 0 else -down)


@subroutine
def farthest(start: Point, direction: Point, limit: int) -> Point:
    point = along(start, direction, limit)
    return point if within(start, point, limit) else along(start, direction, limit - 1)


@subroutine
def pieces_within(game: Game, pieces: BitSet, spot: Point, limit: int) -> BitSet:
    near = 0
    for piece in members(pieces):
        near |= within(spot, spot_of(game, piece), limit) << piece
    return near


@subroutine
def targets(game: Game, piece: int, limit: int) -> BitSet:
    """The enemies within the limit of a piece: none if it is out (T4)."""
    if not has(game.on_table, piece):
        return 0
    return pieces_within(game, enemies(game, owner_of(piece)), spot_of(game, piece), limit)


@subroutine
def obstacles_near(game: Game, mover: int, reach: int) -> BitSet:
    """The discs that a piece can run into."""
    near, spot = 0, spot_of(game, mover)
    for disc in members((game.on_table | game.rules.props) & ~only(mover)):
        near |= within(spot, spot_of(game, disc), reach + game.discs[disc].radius) << disc
    return near


@subroutine
def first_crossed(game: Game, start: Point, end: Point, obstacles: BitSet) -> int:
    """The oldest disc that some real point of the leg is strictly inside, or `NO_DISC` (T3)."""
    dx, dy = heading(start, end)
    squared_length, first = dx * dx + dy * dy, NO_DISC
    for number in members(obstacles):
        disc = game.discs[number]
        x, y = heading(start, (disc.x, disc.y))
        ahead, aside, room = x * dx + y * dy, x * dy - y * dx, disc.radius * disc.radius
        if ahead <= 0:
            is_crossed = x * x + y * y < room
        elif ahead >= squared_length:
            is_crossed = squared_distance(end, (disc.x, disc.y)) < room
        else:
            is_crossed = aside * aside < room * squared_length
        if is_crossed and (first == NO_DISC or disc.arrival < game.discs[first].arrival):
            first = number
    return first


@subroutine
def clamped(game: Game, spot: Point) -> Point:
    """The nearest spot that keeps a piece clear of the edges."""
    far = game.rules.side - PIECE_RADIUS
    return min(max(spot[0], PIECE_RADIUS), far), min(max(spot[1], PIECE_RADIUS), far)


@subroutine
def is_free(game: Game, spot: Point, obstacles: BitSet) -> bool:
    """T2."""
    for disc in members(obstacles):
        if squared_distance(spot, spot_of(game, disc)) < game.discs[disc].radius ** 2:
            return False
    return clamped(game, spot) == spot


@subroutine
def pushed(game: Game, piece: int, earth: int) -> Point:
    """Where a push leaves a piece (T5)."""
    start = end = spot_of(game, piece)
    away, length = heading(spot_of(game, earth), start), game.rules.push
    obstacles, slid = obstacles_near(game, piece, length + 1), 0
    while slid < length:
        # Skip the stretch that is sure to be free, less 2 mm to allow for rounding.
        slid = min(slid + max(1, _clearance(game, end, obstacles) - 2), length)
        ahead = along(start, away, slid)
        if not is_free(game, ahead, obstacles):
            break
        end = ahead
    return end


@subroutine
def _clearance(game: Game, spot: Point, obstacles: BitSet) -> int:
    room = min(min(spot), game.rules.side - max(spot)) - PIECE_RADIUS
    for disc in members(obstacles):
        room = min(room, int(distance(spot, spot_of(game, disc))) - game.discs[disc].radius)
    return room


@subroutine
def move_to(game: Game, piece: int, spot: Point) -> None:
    game.discs[piece].x, game.discs[piece].y = spot


@subroutine
def exchange_places(game: Game, one: int, other: int) -> None:
    spot = spot_of(game, one)
    move_to(game, one, spot_of(game, other))
    move_to(game, other, spot)


@subroutine
def put_on_table(game: Game, piece: int, spot: Point) -> None:
    move_to(game, piece, spot)
    game.on_table |= only(piece)
    game.discs[piece].arrival = game.arrivals
    game.arrivals += 1


@subroutine
def knock_out(game: Game, piece: int, by: int) -> None:
    """Take a piece off the table (T6), which may win the game (T25). `by` is a piece or NONE."""
    game.on_table &= ~only(piece)
    game.paused_pieces &= game.on_table
    game.paused_pieces_next &= game.on_table
    game.counts[KNOCKOUTS] += 1
    if by != NONE:
        game.clans[owner_of(by)].knockouts += 1
        game.counts[KNOCKOUTS_BY + element_of(by)] += 1
    survivor = owner_of(member_at(game.on_table, 0))
    if not game.on_table & ~pieces_of(survivor):
        win(game, survivor, LAST_STANDING)


@subroutine
def win(game: Game, seat: int, ending: int) -> None:
    game.winner, game.ending, game.phase, game.turn = seat, ending, END, NONE
