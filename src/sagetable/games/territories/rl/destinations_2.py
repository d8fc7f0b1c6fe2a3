"""Version 2's ways to put a piece somewhere. They follow the lengths that the house rules set.

They began as the candidates that the bots choose among, but share no code with those, since the
bots may change and a number's meaning may not.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from sagetable.core.errors import IllegalAction
from sagetable.games.territories.rl import pending
from sagetable.games.territories.rl.aimed_paths import AIMS, Aiming
from sagetable.games.territories.rl.destinations import deployment
from sagetable.games.territories.rl.version_1 import ELEMENTS
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.geometry.measuring import Point, along
from sagetable.games.territories.rules.model.actions import Deploy, Move, Return
from sagetable.games.territories.rules.model.view import TerritoriesView

# Each spot's distance from the camp's centre, and degrees clockwise from the table's middle.
FORMATIONS = {
    "line": ((148, -44), (148, -22), (148, 0), (148, 22), (148, 44)),
    "wedge": ((125, -24), (125, 24), (148, 0), (105, 0), (68, 0)),
    "ranks": ((148, -26), (148, 0), (95, -18), (95, 18), (148, 26)),
    "guard": ((70, -30), (70, 30), (75, 0), (38, 0), (0, 0)),
}
_CAMP_SPOTS = ((148, 0), (148, -28), (148, 28), (148, -55), (148, 55), (80, 0), (0, 0))
# One more, the free spot nearest the middle, so that a crowded camp still has a numbered spot.
RETURN_SPOTS = len(_CAMP_SPOTS) + 1
# Each piece, and then Wind again with its skill.
MOVERS = (*((element, False) for element in ELEMENTS), (Element.WIND, True))


@dataclass(frozen=True)
class NumberedFormation:
    name: str
    shift: int  # Wind takes this spot of the five, and the others follow round

    def __str__(self) -> str:
        return f"deploy {self.name} {self.shift}"

    def action(self, view: TerritoriesView) -> Deploy:
        field, spots = view.position.field, FORMATIONS[self.name]
        shifted = spots[self.shift :] + spots[: self.shift]
        return deployment(view, [_in_camp(field.side, field.camps[view.me], *at) for at in shifted])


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
            return Return(self.element, _in_camp(field.side, camp, *_CAMP_SPOTS[self.spot]))
        return Return(self.element, next(field.camp_spots(view.me), camp))


@dataclass(frozen=True)
class AimedMove:
    element: Element
    gust: bool
    aim: int  # its place in `AIMS`

    def __str__(self) -> str:
        return f"move {self.element} {AIMS[self.aim]}" + " with gust" * self.gust

    def action(self, view: TerritoriesView) -> Move:
        reaches = pending.checked_reaches(view, self.element)
        if self.gust and len(reaches) == 1:
            raise IllegalAction("T23", "Wind's skill cannot add to this move.")
        aiming = Aiming(view.position.field, Piece(view.me, self.element), reaches[self.gust])
        if (corners := aiming.path(self.aim)) is None:
            raise IllegalAction("T3", f"There is no path for '{self}' here.")
        return Move(self.element, corners)


Destination: TypeAlias = NumberedFormation | CampSpot | AimedMove


def destinations() -> Iterator[Destination]:
    """In the order of their numbers."""
    for name, shift in product(FORMATIONS, range(len(ELEMENTS))):
        yield NumberedFormation(name, shift)
    for element, spot in product(ELEMENTS, range(RETURN_SPOTS)):
        yield CampSpot(element, spot)
    for (element, gust), aim in product(MOVERS, range(len(AIMS))):
        yield AimedMove(element, gust, aim)


def legal_moves(view: TerritoriesView) -> Iterator[AimedMove]:
    """For a seat that may move. An aim's path, where it has one, is always legal."""
    for element in pending.movers(view):
        for gust, reach in enumerate(pending.checked_reaches(view, element)):
            aiming = Aiming(view.position.field, Piece(view.me, element), reach)
            for aim in filter(aiming.path, range(len(AIMS))):
                yield AimedMove(element, bool(gust), aim)


@lru_cache(maxsize=1024)
def _in_camp(side: int, camp: Point, distance: int, degrees: int) -> Point:
    # Nine digits of a whole angle's sine and cosine are the same on every machine.
    ahead, right = (round(10**9 * part(math.radians(degrees))) for part in (math.cos, math.sin))
    x, y = side - 2 * camp[0], side - 2 * camp[1]
    return along(camp, (ahead * x - right * y, ahead * y + right * x), distance)
