"""The terminal's numbered menus, and what else a player can type."""

from collections.abc import Iterator, Sequence

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import Message, msg
from sagetable.core.steps import Action
from sagetable.games.territories.rules.aiming import move_towards
from sagetable.games.territories.rules.components.pieces import Piece, seat_label
from sagetable.games.territories.rules.geometry.measuring import leg_length, squared_distance
from sagetable.games.territories.rules.model.actions import Attack, Move, Skill
from sagetable.games.territories.rules.model.json_data import action_json
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import (
    Deploying,
    Reviving,
    deployment,
    free_formations,
    return_spots,
)
from sagetable.games.territories.rules.phases.movement import Moving
from sagetable.games.territories.text.action_labels import action_label
from sagetable.games.territories.text.names import FORMATION_NAMES, piece_name


def how_to_answer(view: TerritoriesView) -> Message:
    """Its examples name only pieces that are in the game."""
    position = view.position
    own = [piece.element for piece in position.field.pieces(view.me)]
    rival = position.opponents(view.me)[0]
    theirs = position.field.pieces(rival)
    match position.agenda[0].kind:
        case "deploy":
            spots = " ".join(f"{element} X,Y" for element in own)
            # Translators: keep "deploy" in English, since it is what the player types.
            return msg("Type a number, or deploy {spots}.", spots=spots)
        case "declare":
            # Translators: keep the examples in English, since they are what the player types.
            return msg(
                "Type a number, or a declaration such as block {rival} or attack {own} {enemy}.",
                rival=seat_label(rival),
                own=str(own[-1]),
                enemy=str(theirs[0]),
            )
        case "act" if position.is_blocked(view.me):
            return msg("Type a number.")
        case "act" | "surge":
            # Translators: keep the examples in English, since they are what the player types.
            return msg(
                "Type a number, or a move: {own} toward {enemy}, {own} away {enemy}, {own} "
                "250,180, or corner by corner as move {own} 220,150 250,180.",
                own=str(own[0]),
                enemy=str(theirs[0]),
            )
        case "return":
            return msg(
                "Type a number, or a piece and a spot such as {own} 120,120.", own=str(own[-1])
            )
        case "exchange":
            # Translators: keep "exchange" in English, since it is what the player types.
            return msg(
                "Type a number, or two pieces as exchange {own} {enemy}.",
                own=str(Piece(view.me, own[0])),
                enemy=str(theirs[0]),
            )
    return msg("Type a number.")


def menu(view: TerritoriesView, names: Sequence[str]) -> list[tuple[str, Action]]:
    task, actions = view.position.agenda[0], view.actions()
    if isinstance(task, Deploying):
        field = view.position.field
        return [
            (FORMATION_NAMES[each], deployment(field, view.me, each))
            for each in free_formations(field, view.me)
        ]
    if isinstance(task, Reviving):
        return list(_returns(view, task))
    labelled: list[tuple[str, Action]] = [
        (action_label(action_json(a), names, view.position), a)
        for a in actions
        if _is_worth_listing(view, a)
    ]
    return (
        [*labelled, *_moves_toward_enemies(view, task, names)]
        if isinstance(task, Moving)
        else labelled
    )


def _is_worth_listing(view: TerritoriesView, action: Action) -> bool:
    """Thunder could pause any enemy; the menu offers those that are in its range."""
    if isinstance(action, Attack) and action.skill is Skill.PAUSE:
        return action.pausing in view.position.field.targets(Piece(view.me, action.striker))
    return not isinstance(action, Move)


def _returns(view: TerritoriesView, task: Reviving) -> Iterator[tuple[str, Action]]:
    spots = return_spots(view.position.field, view.me)
    for action in task.candidates(view):
        if action.spot in (spots[0], spots[-1]):
            x, y = action.spot
            yield msg("{element} at {x},{y}", element=action.element.label, x=x, y=y), action


def _moves_toward_enemies(
    view: TerritoriesView, task: Moving, names: Sequence[str]
) -> Iterator[tuple[str, Action]]:
    field = view.position.field
    for element in task.movers(view.position):
        start = field.spots[Piece(view.me, element)]
        enemy = min(field.enemies(view.me), key=lambda e: squared_distance(start, field.spots[e]))
        try:
            move = move_towards(view, element, [field.spots[enemy]])
        except IllegalAction:
            continue
        gap = leg_length(move.corners[-1], field.spots[enemy])
        yield (
            msg(
                "{element} toward {enemy}, to {gap} mm from it",
                element=element.label,
                enemy=piece_name(enemy, names),
                gap=gap,
            ),
            move,
        )
