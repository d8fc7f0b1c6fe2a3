"""The heuristic value of any action. A value of 1 is about one enemy piece knocked out."""

from collections.abc import Callable
from functools import partial

from sagetable.core.steps import Action
from sagetable.games.territories.policies.heuristics.decision_context import DecisionContext
from sagetable.games.territories.policies.heuristics.declaration_values import declaration_value
from sagetable.games.territories.policies.heuristics.position_values import PlacementScorer
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.geometry.measuring import within
from sagetable.games.territories.rules.model import actions as a
from sagetable.games.territories.rules.phases.dealing import Forcing

AVERAGE_CARD = 0.3
ATTACK_SOUGHT = 0.08  # in a duel, a hand with no Attack wins nothing


def action_scorer(context: DecisionContext) -> Callable[[Action], float]:
    """A function that gives the value of each action in the seat's present decision."""
    if context.position.agenda[0].kind == "declare":
        return partial(declaration_value, context)
    return partial(_value, context, PlacementScorer(context))


def _value(context: DecisionContext, placement: PlacementScorer, action: Action) -> float:
    if isinstance(action, a.Move):
        return placement.value_with(action.element, action.corners[-1])
    return _placement_value_after(context, placement, action) + _other_gains(context, action)


def _placement_value_after(
    context: DecisionContext, placement: PlacementScorer, action: Action
) -> float:
    field = context.position.field
    match action:
        case a.Return(element, spot):
            return placement.value_with(element, spot)
        case a.Exchange((one, other)):
            return placement.value(
                {**field.spots, one: field.spots[other], other: field.spots[one]}
            )
        case a.Push(piece):
            end = field.pushed(piece, Piece(context.me, Element.EARTH))
            return placement.value({**field.spots, piece: end})
        case a.Burn(piece):
            return placement.value(field.without(piece).spots)
    return placement.current_value


def _other_gains(context: DecisionContext, action: Action) -> float:
    """What an action gains apart from where it leaves the pieces."""
    position = context.position
    match action:
        case a.SimpleAction.COUNTER:
            return 1.1
        case a.Push(piece) if position.agenda[0].kind == "react":
            field, earth = position.field, Piece(context.me, Element.EARTH)
            is_heavy = within(field.spots[earth], field.pushed(piece, earth), field.lengths.range)
            return context.worth_of_loss(piece) if is_heavy else -0.05
        case a.Burn(piece):
            return context.worth_of_loss(piece)
        case a.Give(card):
            return -context.card_worth(card)
        case a.SimpleAction.TAKE:
            return AVERAGE_CARD - min(context.card_worth(card) for card in context.hand)
        case a.SimpleAction.REDRAW:
            return _redraw_gain(context)
        case a.SimpleAction.FORCE:
            return _forcing_gain(context)
    return 0


def _redraw_gain(context: DecisionContext) -> float:
    """The gain from replacing this hand. A player who leads also gains by using up the deck."""
    hurry = 0.05 if context.is_leading else -0.05
    if Card.ATTACK in context.usable:
        return hurry - 0.3
    kept = sum(context.card_worth(card) for card in context.hand)
    sought = ATTACK_SOUGHT if len(context.position.clans) == 2 else 0
    drawn = min(len(context.hand), context.position.settings.hand_size)
    return 0.4 * (AVERAGE_CARD * drawn - kept) + hurry + sought


def _forcing_gain(context: DecisionContext) -> float:
    position, task = context.position, context.position.agenda[0]
    assert isinstance(task, Forcing)
    counts, rivals = position.piece_counts(), position.opponents(context.me)
    cost = 0.01 if position.clans[context.me].has_acted else 0.4
    if task.event is Card.JUDGMENT:
        return (0.9 if counts[context.me] < max(counts) else -1) - cost
    if task.event is Card.EARTHQUAKE:
        lacking = [bool(position.field.knocked_out(seat)) for seat in position.seats]
        return lacking[context.me] - sum(lacking[seat] for seat in rivals) / len(rivals) - cost
    return -cost
