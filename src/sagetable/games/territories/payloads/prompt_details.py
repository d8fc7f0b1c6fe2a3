"""What the page needs to offer a decision, so that it holds no rules of its own."""

from collections.abc import Sequence
from typing import Any

from sagetable.core.errors import IllegalAction
from sagetable.core.steps import Action
from sagetable.games.territories.rules.components.cards import kinds
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Element, Piece
from sagetable.games.territories.rules.geometry.battlefield import CAMP_REACH
from sagetable.games.territories.rules.geometry.measuring import within
from sagetable.games.territories.rules.model.actions import Move, Push, Return
from sagetable.games.territories.rules.model.json_data import action_json
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import (
    Deploying,
    Reviving,
    free_formations,
    return_spots,
)
from sagetable.games.territories.rules.phases.dealing import Forcing
from sagetable.games.territories.rules.phases.declarations import legality
from sagetable.games.territories.rules.phases.declarations.declaring import Declaring
from sagetable.games.territories.rules.phases.movement import Moving
from sagetable.games.territories.rules.phases.reactions import Reacting
from sagetable.games.territories.rules.phases.turns import Acting
from sagetable.games.territories.text.action_labels import action_label
from sagetable.games.territories.text.glossary import glossary_for, usual_position
from sagetable.games.territories.text.names import FORMATION_NAMES

GLOSSARY = glossary_for(usual_position())


def prompt_details(view: TerritoriesView, names: Sequence[str]) -> dict[str, Any]:
    """The prompt's `guide`: see `contract.Guide`."""
    lengths = view.position.field.lengths
    listable = (action for action in view.actions() if not isinstance(action, Move | Return))
    return {
        "kind": view.position.agenda[0].kind,
        "choices": [_offered_action(view, action, names) for action in listable],
        "range": lengths.range,
        "close_range": lengths.close_range,
        **_details_by_kind(view),
    }


def _offered_action(view: TerritoriesView, action: Action, names: Sequence[str]) -> dict[str, Any]:
    choice = action_json(action)
    choice.update(
        label=action_label(choice, names, view.position),
        cards=list(map(str, legality.cost(action))),
    )
    if isinstance(action, Push):
        field, earth = view.position.field, Piece(view.me, Element.EARTH)
        end = field.pushed(action.piece, earth)
        is_reaction = isinstance(view.position.agenda[0], Reacting)
        stays_in_range = within(field.spots[earth], end, field.lengths.range)
        choice.update(to=list(end), heavy_hit=is_reaction and stays_in_range)
    return choice


def _details_by_kind(view: TerritoriesView) -> dict[str, Any]:
    position = view.position
    match task := position.agenda[0]:
        case Declaring():
            cards = kinds(legality.available(view))
            return {
                "why_not": {str(c): _refusal_json(legality.why_unplayable(view, c)) for c in cards}
            }
        case Moving():
            no_redraw = task.why_no_redraw(position) if isinstance(task, Acting) else None
            return {
                "reaches": {str(e): list(task.reaches(position, e)) for e in task.movers(position)},
                "why_not": {
                    **{str(e): _refusal_json(task.why_cannot_move(position, e)) for e in ELEMENTS},
                    "redraw": _refusal_json(no_redraw),
                },
            }
        case Deploying():
            free = free_formations(position.field, view.me)
            return {"camp_reach": CAMP_REACH, "formations": [FORMATION_NAMES[f] for f in free]}
        case Reviving():
            return {
                "camp_reach": CAMP_REACH,
                "elements": list(map(str, task.choices(position))),
                "at": list(return_spots(position.field, view.me)[0]),
            }
        case Forcing(event=event):
            return {"card": str(event)}
    return {}


def _refusal_json(refusal: IllegalAction | None) -> dict[str, str] | None:
    return None if refusal is None else {"text": refusal.message, "rule": refusal.rule}
