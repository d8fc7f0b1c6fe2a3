"""The table, its camps and props, and where the pieces stand (T1 to T5)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from math import isqrt, radians, tan
from typing import NamedTuple

from sagetable.core.steps import Seat
from sagetable.games.territories.rules.components.pieces import Piece, pieces_of
from sagetable.games.territories.rules.geometry.measuring import (
    Circle,
    Point,
    along,
    first_crossed,
    heading,
    squared_distance,
    within,
)

GRID = 100  # one square of the table. All lengths are in millimetres.
PIECE_RADIUS = 15
CAMP_RADIUS = 50
CAMP_REACH = CAMP_RADIUS + GRID  # how far from the centre of its camp a piece may be placed
MOST_LEGS = 8  # straight segments in a path

SIDES = {2: 600, 3: 750, 4: 900}  # the usual table, by number of players


class Lengths(NamedTuple):
    """The lengths that house rules can change. Each is named as its option is."""

    range: int  # of a hit or a skill
    close_range: int  # of a Double Attack
    move: int
    double_move: int  # what it adds to a move
    gust: int  # what Wind's skill adds to a move
    push: int


USUAL_LENGTHS = Lengths(range=200, close_range=100, move=100, double_move=100, gust=50, push=100)


def camps_for(players: int, side: int) -> tuple[Point, ...]:
    """The camps' centres, clockwise. Three are equally far apart.

    >>> camps_for(3, 750)
    ((50, 50), (700, 224), (224, 700))
    """
    near, far = CAMP_RADIUS, side - CAMP_RADIUS
    if players == 3:
        aside = near + round((far - near) * tan(radians(15)))
        return (near, near), (far, aside), (aside, far)
    corners = (near, near), (far, near), (far, far), (near, far)
    return corners[:: len(corners) // players]


class Battlefield(NamedTuple):
    side: int
    camps: tuple[Point, ...]
    props: tuple[Circle, ...]
    spots: Mapping[Piece, Point]  # of the pieces on the table; never changed
    lengths: Lengths = USUAL_LENGTHS
    absent: frozenset[Piece] = frozenset()  # left out of the game by the option `without`

    def pieces(self, seat: Seat) -> list[Piece]:
        """The pieces that the seat plays with, on the table or not."""
        return [piece for piece in pieces_of(seat) if piece not in self.absent]

    def standing(self, seat: Seat) -> list[Piece]:
        """The seat's pieces that are on the table."""
        return [piece for piece in pieces_of(seat) if piece in self.spots]

    def knocked_out(self, seat: Seat) -> list[Piece]:
        return [piece for piece in self.pieces(seat) if piece not in self.spots]

    def enemies(self, seat: Seat) -> list[Piece]:
        return sorted([piece for piece in self.spots if piece.seat != seat])

    def enemies_near(self, seat: Seat, point: Point, limit: int | None = None) -> list[Piece]:
        """The enemies within the limit, which is the range unless one is given."""
        (x, y), most = point, (limit or self.lengths.range) ** 2
        near = [
            piece
            for piece, (u, v) in self.spots.items()
            if piece.seat != seat and (u - x) * (u - x) + (v - y) * (v - y) <= most
        ]
        near.sort()
        return near

    def targets(self, piece: Piece, limit: int | None = None) -> list[Piece]:
        """The enemies in range of a piece: none if it is out. No line of sight is needed (T4)."""
        spot = self.spots.get(piece)
        return [] if spot is None else self.enemies_near(piece.seat, spot, limit)

    def contacts(self, seat: Seat, limit: int | None = None) -> list[tuple[Piece, Piece]]:
        """Each of the seat's pieces with each of its `targets`, all found at once."""
        limit = limit or self.lengths.range
        spots, most = self.spots, limit * limit
        enemies = sorted([each for each in spots.items() if each[0].seat != seat])
        own = [(piece, spots[piece]) for piece in pieces_of(seat) if piece in spots]
        return [
            (piece, enemy)
            for piece, (x, y) in own
            for enemy, (u, v) in enemies
            if -limit <= u - x <= limit and (u - x) * (u - x) + (v - y) * (v - y) <= most
        ]

    def obstacles(self, mover: Piece | None = None) -> list[Circle]:
        """The circles that a piece's centre must stay out of (T2)."""
        circles = [_around_piece(at) for piece, at in self.spots.items() if piece != mover]
        for x, y, radius in self.props:
            circles.append(Circle(x, y, radius + PIECE_RADIUS))
        return circles

    def obstacles_near(self, mover: Piece, reach: int) -> list[Circle]:
        """The obstacles in the square that the mover can reach, which are all that can stop it."""
        x, y = self.spots[mover]
        far = reach + 2 * PIECE_RADIUS
        near = [
            _around_piece(at)
            for piece, at in self.spots.items()
            if -far <= at[0] - x <= far and -far <= at[1] - y <= far and piece != mover
        ]
        for u, v, radius in self.props:
            if max(abs(u - x), abs(v - y)) <= reach + radius + PIECE_RADIUS:
                near.append(Circle(u, v, radius + PIECE_RADIUS))
        return near

    def is_inside(self, point: Point) -> bool:
        far = self.side - PIECE_RADIUS
        return PIECE_RADIUS <= point[0] <= far and PIECE_RADIUS <= point[1] <= far

    def is_free(self, point: Point, obstacles: list[Circle]) -> bool:
        return self.is_inside(point) and first_crossed(point, point, obstacles) is None

    def camp_spots(self, seat: Seat) -> Iterator[Point]:
        """Every free spot of a camp, those nearest the middle of the table first."""
        obstacles = self.obstacles()
        return (p for p in _camp_points(self.side, self.camps[seat]) if self.is_free(p, obstacles))

    def pushed(self, piece: Piece, earth: Piece) -> Point:
        """Where a push leaves a piece (T5)."""
        start = end = self.spots[piece]
        away = heading(self.spots[earth], start)
        length, distance = self.lengths.push, 0
        obstacles = self.obstacles_near(piece, length + 1)
        while distance < length:
            # Skip the stretch that is sure to be free, less 2 mm to allow for rounding.
            distance = min(distance + max(1, self._clearance(end, obstacles) - 2), length)
            ahead = along(start, away, distance)
            if not self.is_free(ahead, obstacles):
                break
            end = ahead
        return end

    def _clearance(self, spot: Point, obstacles: list[Circle]) -> int:
        """A distance from the spot within which every point is free."""
        to_edge = min(*spot, self.side - max(spot)) - PIECE_RADIUS
        gaps = [isqrt(squared_distance(spot, (x, y))) - radius for x, y, radius in obstacles]
        return min([to_edge, *gaps])

    def with_spots(self, moved: Mapping[Piece, Point]) -> "Battlefield":
        return self._holding({**self.spots, **moved})

    def without(self, piece: Piece) -> "Battlefield":
        return self._holding({each: at for each, at in self.spots.items() if each != piece})

    def _holding(self, spots: Mapping[Piece, Point]) -> "Battlefield":
        return Battlefield(self.side, self.camps, self.props, spots, self.lengths, self.absent)


@lru_cache(maxsize=1024)  # most pieces stand where they stood a step ago
def _around_piece(spot: Point) -> Circle:
    return Circle(*spot, 2 * PIECE_RADIUS)


@lru_cache(maxsize=16)  # each list is some megabytes, and the side is an option
def _camp_points(side: int, camp: Point) -> list[Point]:
    """Every point at which a piece counts as in this camp, nearest the table's middle first."""
    xs, ys = (
        range(max(PIECE_RADIUS, c - CAMP_REACH), min(side - PIECE_RADIUS, c + CAMP_REACH) + 1)
        for c in camp
    )
    ground = [point for point in product(xs, ys) if within(point, camp, CAMP_REACH)]
    return sorted(ground, key=lambda point: squared_distance(point, (side // 2, side // 2)))
