"""Version 1's ways to put a piece somewhere. Each becomes an action only in a given position.

Their meanings must never change, so they use whole numbers only, and share nothing with the
candidate moves that the bots use.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from math import isqrt
from typing import TypeAlias

from sagetable.core.errors import IllegalAction
from sagetable.games.territories.rl import pending
from sagetable.games.territories.rl.version_1 import ELEMENTS
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.geometry.measuring import (
    Point,
    along,
    farthest,
    heading,
    within,
)
from sagetable.games.territories.rules.model.actions import Deploy, Move, Return, SimpleAction
from sagetable.games.territories.rules.model.view import TerritoriesView

COMPASS = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}
DISTANCES = (50, 100, 150, 200, 250)
# From an enemy, by the usual rules: in reach of a Double Attack, just in range, and just out of it.
STAND_OFFS = (75, 199, 202)

# From the camp's centre: how far ahead, towards the middle of the table, and how far to the right.
_CAMP_SPOTS = (
    *((106, -103), (137, -55), (148, 0), (137, 55), (106, 103)),
    *((87, -50), (100, 0), (87, 50)),
    *((48, -28), (48, 28), (0, 0)),
)
# One more, the free spot nearest the middle, so that a crowded camp still has a numbered spot.
RETURN_SPOTS = len(_CAMP_SPOTS) + 1
FORMATIONS = {
    "line": (0, 1, 2, 3, 4),
    "ranks": (1, 2, 3, 5, 7),
    "wedge": (2, 5, 7, 8, 9),
    "guard": (5, 7, 8, 9, 10),
}


@dataclass(frozen=True)
class NumberedFormation:
    """A set-up on five of the numbered camp spots."""

    name: str
    shift: int  # Wind takes this spot of the five, and the others follow round

    def __str__(self) -> str:
        return f"deploy {self.name} {self.shift}"

    def action(self, view: TerritoriesView) -> Deploy:
        field, spots = view.position.field, FORMATIONS[self.name]
        shifted = spots[self.shift :] + spots[: self.shift]
        return deployment(view, [_camp_spot(field.side, field.camps[view.me], n) for n in shifted])


@dataclass(frozen=True)
class CampSpot:
    """A revived piece's return to one of the numbered camp spots."""

    element: Element
    spot: int

    def __str__(self) -> str:
        return f"return {self.element} spot {self.spot}"

    def action(self, view: TerritoriesView) -> Return:
        field = view.position.field
        camp = field.camps[view.me]
        if self.spot < len(_CAMP_SPOTS):
            return Return(self.element, _camp_spot(field.side, camp, self.spot))
        return Return(self.element, next(field.camp_spots(view.me), camp))


@dataclass(frozen=True)
class CompassMove:
    element: Element
    direction: str
    distance: int

    def __str__(self) -> str:
        return f"move {self.element} {self.direction} {self.distance}"

    def action(self, view: TerritoriesView) -> Move:
        x, y = _spot(view, Piece(view.me, self.element))
        across, down = stride(self.direction, self.distance)
        return Move(self.element, ((x + across, y + down),))


@dataclass(frozen=True)
class FullMove:
    """As far as the piece goes with no skill, straight towards an enemy or away from it."""

    element: Element
    enemy: Piece
    away: bool

    def __str__(self) -> str:
        return f"move {self.element} {'away from' if self.away else 'towards'} {self.enemy}"

    def action(self, view: TerritoriesView) -> Move:
        start, enemy = _spot(view, Piece(view.me, self.element)), _spot(view, self.enemy)
        direction = heading(enemy, start) if self.away else heading(start, enemy)
        return Move(self.element, (farthest(start, direction, plain_reach(view)),))


@dataclass(frozen=True)
class StandOff:
    """Along the line from an enemy through the piece, to a given distance from that enemy."""

    element: Element
    enemy: Piece
    distance: int

    def __str__(self) -> str:
        return f"move {self.element} to {self.distance} from {self.enemy}"

    def action(self, view: TerritoriesView) -> Move:
        start, enemy = _spot(view, Piece(view.me, self.element)), _spot(view, self.enemy)
        return Move(self.element, (along(enemy, heading(enemy, start), self.distance),))


Destination: TypeAlias = NumberedFormation | CampSpot | CompassMove | FullMove | StandOff


def destinations(enemies: Sequence[Piece]) -> Iterator[Destination]:
    """In the order of their numbers."""
    for name, shift in product(FORMATIONS, range(len(ELEMENTS))):
        yield NumberedFormation(name, shift)
    for element, spot in product(ELEMENTS, range(RETURN_SPOTS)):
        yield CampSpot(element, spot)
    for element, direction, distance in product(ELEMENTS, COMPASS, DISTANCES):
        yield CompassMove(element, direction, distance)
    for element, enemy, away in product(ELEMENTS, enemies, (False, True)):
        yield FullMove(element, enemy, away)
    for element, enemy, distance in product(ELEMENTS, enemies, STAND_OFFS):
        yield StandOff(element, enemy, distance)


def moves_worth_checking(view: TerritoriesView) -> Iterator[Destination]:
    """For a seat that may move. Refusals are slow, so those plainly too long are left out."""
    field = view.position.field
    enemies = field.enemies(view.me)
    for element in pending.movers(view):
        start = field.spots[Piece(view.me, element)]
        reach = pending.checked_reaches(view, element)[-1]
        for direction, distance in product(COMPASS, DISTANCES):
            if within((0, 0), stride(direction, distance), reach):
                yield CompassMove(element, direction, distance)
        for enemy, away in product(enemies, (False, True)):
            yield FullMove(element, enemy, away)
        for enemy, distance in product(enemies, STAND_OFFS):
            if within(start, field.spots[enemy], distance + reach + 1):  # 1 for rounding
                yield StandOff(element, enemy, distance)


def deployment(view: TerritoriesView, spots: Sequence[Point]) -> Deploy:
    """The spot of a piece that the seat plays without stays empty."""
    absent, pieces = view.position.field.absent, (Piece(view.me, each) for each in ELEMENTS)
    return Deploy(tuple(None if p in absent else at for p, at in zip(pieces, spots, strict=True)))


def plain_reach(view: TerritoriesView) -> int:
    """How far a piece moves without Wind's skill. A Double Move does not add to a Storm Surge."""
    position = view.position
    doubled = SimpleAction.DOUBLE_MOVE in position.clans[view.me].declared
    lengths, is_turn = position.field.lengths, pending.decision(position) == "act"
    return lengths.move + lengths.double_move * (doubled and is_turn)


def _spot(view: TerritoriesView, piece: Piece) -> Point:
    spot = view.position.field.spots.get(piece)
    if spot is None:
        raise IllegalAction("T6", f"That move needs {piece}, which is not on the table.")
    return spot


@cache
def stride(direction: str, distance: int) -> Point:
    return farthest((0, 0), COMPASS[direction], distance)


@lru_cache(maxsize=1024)
def _camp_spot(side: int, camp: Point, number: int) -> Point:
    ahead, right = _CAMP_SPOTS[number]
    if ahead == right == 0:
        return camp
    x, y = heading(camp, (side // 2, side // 2))
    direction = ahead * x - right * y, ahead * y + right * x
    return along(camp, direction, isqrt(ahead * ahead + right * right))
