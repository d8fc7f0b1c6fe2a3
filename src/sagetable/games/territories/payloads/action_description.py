"""An action that is not yet played, for the page to name and draw."""

from collections.abc import Sequence
from math import atan2, tau
from typing import Any

from sagetable.core.messages import Message, msg
from sagetable.core.steps import Action
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.geometry.measuring import Point, path_length
from sagetable.games.territories.rules.model.actions import Deploy, Move, Return
from sagetable.games.territories.rules.model.json_data import action_json, points_json
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import Formation, formation_of
from sagetable.games.territories.text.action_labels import action_label

_BEARINGS = (
    msg("east"),
    msg("south-east"),
    msg("south"),
    msg("south-west"),
    msg("west"),
    msg("north-west"),
    msg("north"),
    msg("north-east"),
)
_SET_UP_LABELS = {
    Formation.FRONT_LINE: msg("Set up (front line)"),
    Formation.WEDGE: msg("Set up (wedge)"),
    Formation.TWO_RANKS: msg("Set up (two ranks)"),
    Formation.CLOSE_GUARD: msg("Set up (close guard)"),
    None: msg("Set up (by hand)"),
}


def describe_action(view: TerritoriesView, action: Action, names: Sequence[str]) -> dict[str, Any]:
    """`arrivals` says where pieces would stand, and `path` how a moved one would get there."""
    facts = action_json(action)
    match action:
        case Move(element, corners):
            path = [view.position.field.spots[Piece(view.me, element)], *corners]
            label = msg(
                "Move {element} {length} mm {direction}",
                element=element.label,
                length=path_length(path),
                direction=_bearing(path[0], path[-1]),
            )
            arrivals, facts["path"] = {element: path[-1]}, points_json(path)
        case Return(element, (x, y)):
            label = msg("Return {element} at {x},{y}", element=element.label, x=x, y=y)
            arrivals = {element: (x, y)}
        case Deploy():
            label = _SET_UP_LABELS[formation_of(view.position.field, view.me, action)]
            arrivals = action.placed
        case _:
            label, arrivals = action_label(facts, names, view.position), {}
    by_id = {str(Piece(view.me, element)): list(at) for element, at in arrivals.items()}
    return {**facts, "label": label, "arrivals": by_id}


def _bearing(start: Point, end: Point) -> Message:
    """With north at the top of the picture.

    >>> _bearing((100, 100), (150, 40))
    'north-east'
    """
    return _BEARINGS[round(atan2(end[1] - start[1], end[0] - start[0]) / tau * 8) % 8]
