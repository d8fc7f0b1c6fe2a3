"""Pieces entering the table at their camp: the set-up (T11) and revivals (T6)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import msg
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import SeatDecision
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Element, Piece, pieces_of
from sagetable.games.territories.rules.geometry.battlefield import CAMP_REACH, Battlefield
from sagetable.games.territories.rules.geometry.measuring import Point, leg_length, within
from sagetable.games.territories.rules.model.actions import Deploy, Return
from sagetable.games.territories.rules.model.json_data import deployed_json
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.options.without import why_absent
from sagetable.games.territories.rules.phases.movement import check_free


class Formation(Enum):
    """The ready-made ways to set up. A player may also place each piece by hand."""

    FRONT_LINE = auto()
    WEDGE = auto()
    TWO_RANKS = auto()
    CLOSE_GUARD = auto()


# Each piece's distance from its camp's centre, and degrees off the line to the table's middle.
FORMATION_SPOTS = {
    Formation.FRONT_LINE: ((148, -44), (148, -22), (148, 0), (148, 22), (148, 44)),
    Formation.WEDGE: ((125, -24), (125, 24), (148, 0), (105, 0), (68, 0)),
    Formation.TWO_RANKS: ((148, -26), (148, 0), (95, -18), (95, 18), (148, 26)),
    Formation.CLOSE_GUARD: ((70, -30), (70, 30), (75, 0), (38, 0), (0, 0)),
}
RETURN_SPOTS = ((148, 0), (148, -28), (148, 28), (148, -55), (148, 55), (80, 0), (0, 0))


@lru_cache(maxsize=1024)
def in_camp(side: int, camp: Point, distance: int, degrees: int) -> Point:
    """The point at this distance from a camp, and this angle off the line to the table's middle."""
    angle = math.atan2(side / 2 - camp[1], side / 2 - camp[0]) + math.radians(degrees)
    return round(camp[0] + distance * math.cos(angle)), round(camp[1] + distance * math.sin(angle))


def deployment(field: Battlefield, seat: Seat, formation: Formation) -> Deploy:
    offsets = zip(pieces_of(seat), FORMATION_SPOTS[formation], strict=True)
    side, camp = field.side, field.camps[seat]
    return Deploy(
        tuple(None if p in field.absent else in_camp(side, camp, *at) for p, at in offsets)
    )


def free_formations(field: Battlefield, seat: Seat) -> list[Formation]:
    """On a small table a rival's pieces can stand in the way of any but the close guard."""
    obstacles = field.obstacles()
    return [
        each
        for each in Formation
        if all(field.is_free(at, obstacles) for at in deployment(field, seat, each).placed.values())
    ]


def formation_of(field: Battlefield, seat: Seat, deploy: Deploy) -> Formation | None:
    """`None` if the pieces were placed by hand."""
    return next((each for each in Formation if deployment(field, seat, each) == deploy), None)


def return_spots(field: Battlefield, seat: Seat) -> list[Point]:
    """A varied few of a camp's free spots: none only if it has none at all."""
    obstacles = field.obstacles()
    usual = (in_camp(field.side, field.camps[seat], *at) for at in RETURN_SPOTS)
    if free := [spot for spot in usual if field.is_free(spot, obstacles)]:
        return free
    spot = next(field.camp_spots(seat), None)
    return [] if spot is None else [spot]


def check_camp_spot(field: Battlefield, piece: Piece, spot: Point) -> None:
    camp = field.camps[piece.seat]
    if not within(spot, camp, CAMP_REACH):
        raise IllegalAction(
            "T2",
            msg(
                "{element} would be {distance} mm from the centre of your camp, and must be within "
                "{reach}.",
                element=piece.element.label,
                distance=leg_length(spot, camp),
                reach=CAMP_REACH,
            ),
        )
    check_free(field, piece, spot)


@dataclass(frozen=True)
class Deploying(SeatDecision):
    """A player puts their pieces in their camp."""

    kind = "deploy"
    rule = "T11"
    refusal_text = msg("First put all of your pieces in your camp.")

    def candidates(self, view: TerritoriesView) -> Iterable[Action]:
        field = view.position.field
        return (deployment(field, self.seat, each) for each in free_formations(field, self.seat))

    def check(self, view: TerritoriesView, action: Action) -> None:
        if not isinstance(action, Deploy) or len(action.spots) != len(ELEMENTS):
            raise self.refusal(view.position)
        field = view.position.field
        for piece, spot in zip(pieces_of(self.seat), action.spots, strict=True):
            if piece in field.absent:
                if spot is not None:
                    raise why_absent(piece)
            elif spot is None:
                reason = msg("Put your {element} in your camp too.", element=piece.element.label)
                raise IllegalAction(self.rule, reason)
            else:
                check_camp_spot(field, piece, spot)
                field = field.with_spots({piece: spot})

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        assert isinstance(action, Deploy)
        builder.place({Piece(seat, element): spot for element, spot in action.placed.items()})
        builder.emit("deploy", "T11", seat=seat, spots=deployed_json(action))


@dataclass(frozen=True)
class Reviving(SeatDecision):
    """The owner puts a piece back: the one named, or else any of theirs that is out."""

    kind = "return"
    rule = "T6"
    refusal_text = msg("Put the revived piece on a free spot of your camp.")
    cause: str  # the rule that grants it
    named: Element | None = None

    def choices(self, position: Position) -> list[Element]:
        out = position.field.knocked_out(self.seat)
        return [piece.element for piece in out if self.named in (None, piece.element)]

    def waits(self, position: Position) -> bool:
        return bool(self.choices(position) and return_spots(position.field, self.seat))

    def run(self, builder: StateBuilder) -> None:
        if self.choices(builder.position):
            builder.emit("camp-full", "T6", seat=self.seat)
        elif self.named is not None:
            builder.emit("already-back", "T18", piece=str(Piece(self.seat, self.named)))

    def candidates(self, view: TerritoriesView) -> Iterator[Return]:
        spots = return_spots(view.position.field, self.seat)
        return (Return(element, spot) for element in self.choices(view.position) for spot in spots)

    def check(self, view: TerritoriesView, action: Action) -> None:
        if not isinstance(action, Return):
            raise self.refusal(view.position)
        if self.named is not None and action.element != self.named:
            raise IllegalAction(
                "T18", msg("The piece being revived is {element}.", element=self.named.label)
            )
        if (piece := Piece(self.seat, action.element)) in view.position.field.absent:
            raise why_absent(piece)
        if action.element not in self.choices(view.position):
            raise IllegalAction(
                "T6", msg("Your {element} is not knocked out.", element=action.element.label)
            )
        check_camp_spot(view.position.field, piece, action.spot)

    def resolve(self, builder: StateBuilder, seat: Seat, action: Action) -> None:
        assert isinstance(action, Return)
        piece = Piece(seat, action.element)
        builder.place({piece: action.spot})
        builder.emit("revive", self.cause, piece=str(piece), at=list(action.spot))
