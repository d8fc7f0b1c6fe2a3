"""Implements `core.planning.Planning`: passing for the declarations, and this round's move."""

from dataclasses import replace

from sagetable.core.steps import Action
from sagetable.games.territories.rules.agenda.tasks import pending_decision
from sagetable.games.territories.rules.model.actions import SimpleAction
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.declarations.declaring import Declaring
from sagetable.games.territories.rules.phases.turns import Acting


def passing_stretch(view: TerritoriesView) -> str | None:
    """`web/play/secrets.js` makes the same id."""
    position = view.position
    return f"round {position.round}" if position.phase == "declarations" else None


def pass_action(view: TerritoriesView) -> Action | None:
    is_declaring = view.owes_decision and isinstance(view.position.agenda[0], Declaring)
    return SimpleAction.PASS if is_declaring else None


def coming_turn(view: TerritoriesView) -> TerritoriesView | None:
    """A declared strike takes the place of a move."""
    position, clan = view.position, view.position.clans[view.me]
    is_to_come = position.phase in ("declarations", "turns") and not clan.has_acted
    if not (is_to_come and clan.has_turn and position.field.standing(view.me)) or clan.strike:
        return None
    return replace(view, position=position._replace(agenda=(Acting(view.me),)))


def is_turn(view: TerritoriesView) -> bool:
    return view.owes_decision and isinstance(view.position.agenda[0], Acting)


def check_move(turn: TerritoriesView, action: Action) -> None:
    pending_decision(turn.position).check(turn, action)


def basis(view: TerritoriesView) -> str:
    """The round, and where the seat's own pieces stand."""
    field = view.position.field
    spots = sorted(f"{piece}@{field.spots[piece]}" for piece in field.standing(view.me))
    return " ".join([str(view.position.round), *spots])
