"""What the page shows while a player points at the table: where the piece would end up."""

from collections.abc import Mapping
from typing import Any

from sagetable.core.errors import IllegalAction, quoted
from sagetable.core.messages import msg
from sagetable.core.protocol import Pointing
from sagetable.games.territories.rules.aiming import camp_spot_near, move_towards
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Element, Piece
from sagetable.games.territories.rules.geometry.measuring import Point, path_length
from sagetable.games.territories.rules.model.actions import Return
from sagetable.games.territories.rules.model.json_data import points_json
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import Deploying, Reviving
from sagetable.games.territories.rules.phases.movement import Moving


def preview(view: TerritoriesView, pointing: Pointing) -> dict[str, Any]:
    """Where the piece would end, how, and who would be in range of it there."""
    position, task = view.position, view.position.agenda[0]
    piece = Piece(view.me, _element(pointing.piece))
    if isinstance(task, Deploying):
        placed = {Piece(view.me, _element(name)): at for name, at in pointing.placed.items()}
        spot = camp_spot_near(position.field.with_spots(placed), piece, pointing.to)
        return {"action": None, **_surroundings(view, spot)}
    if isinstance(task, Reviving):
        revival = Return(piece.element, camp_spot_near(position.field, piece, pointing.to))
        task.check(view, revival)
        return {"action": str(revival), **_surroundings(view, revival.spot)}
    move = move_towards(view, piece.element, [*pointing.via, pointing.to])
    assert isinstance(task, Moving)
    path = [position.field.spots[piece], *move.corners]
    return {
        "action": str(move),
        "path": points_json(path),
        "length": path_length(path),
        "spends_skill": path_length(path) > task.reaches(position, piece.element)[0],
        **_surroundings(view, path[-1]),
    }


def _element(name: str) -> Element:
    if name not in ELEMENTS:
        raise IllegalAction("T1", msg("There is no element {name}.", name=quoted(name)))
    return Element(name)


def _surroundings(view: TerritoriesView, spot: Point) -> Mapping[str, Any]:
    field = view.position.field
    close_range = field.lengths.close_range
    return {
        "at": list(spot),
        "in_range": list(map(str, field.enemies_near(view.me, spot))),
        "in_close_range": list(map(str, field.enemies_near(view.me, spot, close_range))),
    }
