"""The bots' choices: both score the listed actions, but the novice overlooks most of them."""

from collections.abc import Sequence
from random import Random

from sagetable.bots.territories.declarations import card_worth, declaration_value
from sagetable.bots.territories.layout import is_leading, layout_value, worth_of_loss
from sagetable.core.steps import Action
from sagetable.games.territories import actions as a
from sagetable.games.territories.battlefield import RANGE, Battlefield
from sagetable.games.territories.cards import HAND_SIZE, Card
from sagetable.games.territories.geometry import within
from sagetable.games.territories.pieces import Element, Piece
from sagetable.games.territories.play.deck import Forcing
from sagetable.games.territories.rules import idle_action
from sagetable.games.territories.view import TerritoriesView

_NOVICE_ATTENTION = 0.6  # its chance of noticing each action
_AVERAGE_CARD = 0.3
_ATTACK_SOUGHT = 0.08  # in a duel, a hand with no Attack wins nothing


def adept(view: TerritoriesView, random: Random) -> Action:
    return _best(view, view.actions(), random)


def novice(view: TerritoriesView, random: Random) -> Action:
    actions = view.actions()
    noticed = [action for action in actions if random.random() < _NOVICE_ATTENTION]
    return _best(view, [idle_action(view) or random.choice(actions), *noticed], random)


def _best(view: TerritoriesView, actions: Sequence[Action], random: Random) -> Action:
    value = declaration_value if view.position.agenda[0].kind == "declare" else _value
    return max(actions, key=lambda action: value(view, action) + random.random() * 1e-6)


def _value(view: TerritoriesView, action: Action) -> float:
    return layout_value(view, _field_after(view, action)) + _other_gains(view, action)


def _field_after(view: TerritoriesView, action: Action) -> Battlefield:
    field, me = view.position.field, view.me
    match action:
        case a.Move(element, (*_, spot)) | a.Return(element, spot):
            return field.with_spots({Piece(me, element): spot})
        case a.Exchange((one, other)):
            return field.with_spots({one: field.spots[other], other: field.spots[one]})
        case a.Push(piece):
            return field.with_spots({piece: field.pushed(piece, Piece(me, Element.EARTH))})
        case a.Burn(piece):
            return field.without(piece)
    return field


def _other_gains(view: TerritoriesView, action: Action) -> float:
    position = view.position
    match action:
        case a.Word.COUNTER:
            return 1.1
        case a.Push(piece) if position.agenda[0].kind == "react":
            field, earth = position.field, Piece(view.me, Element.EARTH)
            is_heavy = within(field.spots[earth], field.pushed(piece, earth), RANGE)
            return worth_of_loss(view, piece) if is_heavy else -0.05
        case a.Burn(piece):
            return worth_of_loss(view, piece)
        case a.Give(card):
            return -card_worth(view, card)
        case a.Word.TAKE:
            return _AVERAGE_CARD - min(card_worth(view, card) for card in view.hand)
        case a.Word.REDRAW:
            return _redraw_gain(view)
        case a.Word.FORCE:
            return _forcing_gain(view)
    return 0


def _redraw_gain(view: TerritoriesView) -> float:
    """A new hand for a poor one; and whoever leads is glad to see the deck run down."""
    hurry = 0.05 if is_leading(view) else -0.05
    if Card.ATTACK in view.hand:
        return hurry - 0.3
    kept = sum(card_worth(view, card) for card in view.hand)
    sought = _ATTACK_SOUGHT if len(view.position.clans) == 2 else 0
    return 0.4 * (_AVERAGE_CARD * min(len(view.hand), HAND_SIZE) - kept) + hurry + sought


def _forcing_gain(view: TerritoriesView) -> float:
    position, task = view.position, view.position.agenda[0]
    assert isinstance(task, Forcing)
    counts, rivals = position.piece_counts(), position.opponents(view.me)
    cost = 0.01 if position.clans[view.me].has_acted else 0.4
    if task.event is Card.JUDGMENT:
        return (0.9 if counts[view.me] < max(counts) else -1) - cost
    if task.event is Card.EARTHQUAKE:
        lacking = [count < len(Element) for count in counts]
        return lacking[view.me] - sum(lacking[seat] for seat in rivals) / len(rivals) - cost
    return -cost
