"""Moving a piece by ruler (T2, T3), for a turn or a Storm Surge."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import Message, msg
from sagetable.core.steps import Action
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import SeatDecision
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.geometry.battlefield import (
    MOST_LEGS,
    PIECE_RADIUS,
    Battlefield,
)
from sagetable.games.territories.rules.geometry.candidate_moves import (
    varied_moves,
)
from sagetable.games.territories.rules.geometry.measuring import (
    Circle,
    Point,
    first_crossed,
    path_length,
)
from sagetable.games.territories.rules.model.actions import Move
from sagetable.games.territories.rules.model.json_data import points_json
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.options.without import why_absent

_OFF_THE_TABLE = msg(
    "{element} cannot stand at {x},{y}: its centre must be {margin} mm inside the edge."
)
_OVERLAPS = msg("{element} cannot stand at {x},{y}: it would overlap {obstacle}.")
_RUNS_INTO = msg("That path runs into {obstacle}. Add a corner to go round.")


def check_free(field: Battlefield, piece: Piece, spot: Point) -> None:
    """Raise `IllegalAction` unless the piece fits on this spot (T2)."""
    x, y = spot
    if not field.is_inside(spot):
        reason = _OFF_THE_TABLE.fill(element=piece.element.label, x=x, y=y, margin=PIECE_RADIUS)
        raise IllegalAction("T2", reason)
    if obstacle := first_crossed(spot, spot, field.obstacles(piece)):
        name = _obstacle_name(field, obstacle)
        raise IllegalAction(
            "T2", _OVERLAPS.fill(element=piece.element.label, x=x, y=y, obstacle=name)
        )


def check_path(field: Battlefield, piece: Piece, corners: tuple[Point, ...]) -> None:
    """Raise `IllegalAction` unless every leg of the path is clear (T3)."""
    if not 1 <= len(corners) <= MOST_LEGS:
        reason = msg("A path has 1 to {most} legs, not {legs}.", most=MOST_LEGS, legs=len(corners))
        raise IllegalAction("T3", reason)
    obstacles = field.obstacles(piece)
    for start, end in pairwise((field.spots[piece], *corners)):
        if start == end:
            raise IllegalAction("T3", msg("Each leg of a path must go somewhere."))
        check_free(field, piece, end)
        if obstacle := first_crossed(start, end, obstacles):
            raise IllegalAction("T3", _RUNS_INTO.fill(obstacle=_obstacle_name(field, obstacle)))


def _obstacle_name(field: Battlefield, obstacle: Circle) -> Message:
    x, y, _ = obstacle
    for piece, spot in field.spots.items():
        if spot == (x, y):
            return msg("the {element} at {x},{y}", element=piece.element.label, x=x, y=y)
    return msg("the prop at {x},{y}", x=x, y=y)


@dataclass(frozen=True)
class Moving(SeatDecision):
    """A decision in which the seat may move one piece."""

    @abstractmethod
    def alternatives(self, position: Position) -> Sequence[Action]:
        """What the seat may do instead of moving. The way to do nothing comes first."""

    @abstractmethod
    def reaches(self, position: Position, element: Element) -> tuple[int, ...]:
        """How far the piece may go, followed by how far with its skill if that adds anything."""

    def why_cannot_move(self, position: Position, element: Element) -> IllegalAction | None:
        if (piece := Piece(self.seat, element)) in position.field.absent:
            return why_absent(piece)
        if piece not in position.field.spots:
            return IllegalAction("T6", msg("Your {element} is knocked out.", element=element.label))
        return None

    def movers(self, position: Position) -> list[Element]:
        """The pieces that may move."""
        return [piece.element for piece in position.field.standing(self.seat)]

    def candidates(self, view: TerritoriesView) -> Iterator[Action]:
        position = view.position
        yield from self.alternatives(position)
        for element in self.movers(position):
            for reach in self.reaches(position, element):
                for corners in varied_moves(position.field, Piece(self.seat, element), reach):
                    yield Move(element, corners)

    def check_move(self, position: Position, move: Action) -> None:
        if not isinstance(move, Move):
            raise self.refusal(position)
        if refusal := self.why_cannot_move(position, move.element):
            raise refusal
        piece = Piece(self.seat, move.element)
        length = path_length((position.field.spots[piece], *move.corners))
        reach = self.reaches(position, move.element)[-1]
        if length > reach:
            raise IllegalAction(
                self.rule,
                msg(
                    "That path is {length} mm long, and {element} can go {reach} mm.",
                    length=length,
                    element=move.element.label,
                    reach=reach,
                ),
            )
        check_path(position.field, piece, move.corners)

    def make_move(self, builder: StateBuilder, move: Move) -> None:
        piece = Piece(self.seat, move.element)
        path = (builder.position.field.spots[piece], *move.corners)
        length = path_length(path)
        if length > self.reaches(builder.position, move.element)[0]:
            builder.update_clan(self.seat, skill_spent=True)
            builder.emit("gust", "T23", piece=str(piece))
        builder.place({piece: path[-1]})
        if builder.emit_events:
            builder.emit("move", self.rule, piece=str(piece), path=points_json(path), length=length)
