"""The `Narrator` of Territories: events, questions, the terminal's menus and a summary."""

from collections.abc import Iterator, Sequence

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import Message, joined, msg
from sagetable.core.steps import Action
from sagetable.games.territories.rules.aiming import move_towards
from sagetable.games.territories.rules.components.cards import EVENTS, Card
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.geometry.measuring import leg_length, squared_distance
from sagetable.games.territories.rules.model.actions import Attack, Move, Skill
from sagetable.games.territories.rules.model.json_data import action_json
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import (
    Deploying,
    Reviving,
    return_spots,
)
from sagetable.games.territories.rules.phases.movement import Moving
from sagetable.games.territories.text import event_sentences, questions
from sagetable.games.territories.text.action_labels import action_label
from sagetable.games.territories.text.cards import card_effect
from sagetable.games.territories.text.glossary import usual_position
from sagetable.games.territories.text.names import FORMATION_NAMES, piece_name
from sagetable.games.territories.text.skills import skill_heading, skills_in_play

describe = event_sentences.describe
question = questions.question

# Translators: keep the examples in English, since they are what the player types.
_MOVE_HELP = msg(
    "Type a number, or a move: wind toward p2.fire, wind away p2.fire, wind 250,180, "
    "or corner by corner as move wind 220,150 250,180."
)
_TYPING_HELP = {
    "deploy": msg("Type a number, or deploy wind X,Y fire X,Y water X,Y earth X,Y thunder X,Y."),
    "declare": msg("Type a number, or a declaration such as block p2 or attack fire p2.wind."),
    "act": _MOVE_HELP,
    "surge": _MOVE_HELP,
    "return": msg("Type a number, or a piece and a spot such as fire 120,120."),
    "exchange": msg("Type a number, or two pieces as exchange p1.earth p2.fire."),
}


def how_to_answer(view: TerritoriesView) -> str:
    return _TYPING_HELP.get(view.position.agenda[0].kind, msg("Type a number."))


def menu(view: TerritoriesView, names: Sequence[str]) -> list[tuple[str, Action]]:
    task, actions = view.position.agenda[0], view.actions()
    if isinstance(task, Deploying):
        return list(zip(FORMATION_NAMES.values(), actions, strict=True))
    if isinstance(task, Reviving):
        return list(_returns(view, task))
    labelled: list[tuple[str, Action]] = [
        (action_label(action_json(a), names), a) for a in actions if _is_worth_listing(view, a)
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


def summary() -> Message:
    position = usual_position()
    cards = (
        msg("{card}: {effect}", card=card.label, effect=card_effect(card, position))
        for card in Card
        if card not in EVENTS
    )
    skills = (
        joined([skill_heading(element), skill.text])
        for element, skill in skills_in_play(position).items()
    )
    paragraphs = [
        msg(
            "Each player has five pieces. Knock out every enemy, or have the most pieces when the "
            "deck runs out or the last round ends."
        ),
        msg(
            "Each round a throw-off sets the order and hands refill to 4. Then players go round "
            "declaring up to 2 cards each, face up. Then each takes a turn: a Revive, any Swaps, "
            "and one action. A declared strike is that action; otherwise move a piece up to 100 "
            "mm, redraw, or wait."
        ),
        joined(cards, "\n"),
        joined([msg("One skill a round."), *skills], "\n"),
        msg(
            "Rounds 4, 8, 12... turn up a card: an event fires, and any other card is shared. In "
            "rounds 5, 10, 15... the last in order revive a piece."
        ),
    ]
    return joined(paragraphs, "\n\n")
