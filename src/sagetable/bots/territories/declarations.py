"""What each declaration is worth, read from the order of turns and the cards already down."""

import math

from sagetable.bots.territories.layout import strikes_to_come, will_hit, worth_of_loss
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.actions import (
    AntiBlock,
    Attack,
    Block,
    DoubleAttack,
    Pause,
    Revive,
    Skill,
    Strike,
    SwapCards,
    Torrent,
    Word,
)
from sagetable.games.territories.battlefield import GRID, RANGE
from sagetable.games.territories.cards import Card, minus
from sagetable.games.territories.geometry import within
from sagetable.games.territories.pieces import Element, Piece
from sagetable.games.territories.play.declarable import available, strike_range
from sagetable.games.territories.position import Position
from sagetable.games.territories.view import TerritoriesView

_CARD_WORTH = {
    Card.ATTACK: 0.5,
    Card.REVIVE: 0.5,
    Card.BLOCK: 0.45,
    Card.ANTI_BLOCK: 0.25,
    Card.DOUBLE_ATTACK: 0.2,
    Card.PAUSE: 0.2,
    Card.SWAP: 0.15,
    Card.DOUBLE_MOVE: 0.1,
}
_LAST_CARD_KEPT = 0.35  # in a fight, the second card is saved for a Block or an Anti-Block
_THRIFT = 0.12  # with several rivals, a card is too often needed to be spent just to draw another


def card_worth(view: TerritoriesView, card: Card) -> float:
    return _CARD_WORTH[card] / math.sqrt(max(1, view.hand.count(card)))


def declaration_value(view: TerritoriesView, action: Action) -> float:
    position, me = view.position, view.me
    match action:
        case Attack() | DoubleAttack():
            return _strike_value(view, action)
        case Torrent(reviving=piece):
            return _strike_value(view, action) - worth_of_loss(view, piece)
        case Revive(piece):
            return -0.9 * worth_of_loss(view, piece)
        case Block(seat):
            return _block_value(view, seat)
        case AntiBlock(owner, on):
            return _anti_block_value(view, owner, on)
        case Pause(seat):
            return 0.3 if _in_contact(position, me, seat) else 0.05
        case SwapCards(seat) if position.clans[seat].hand_size and len(view.hand) > 1:
            return 0.3 - min(card_worth(view, card) for card in minus(view.hand, [Card.SWAP]))
        case Word.SWAP_PIECES:
            saves = any(_acts_before(position, me, seat) for seat, _ in _threats(view))
            return 0.8 if saves else 0.1
        case Word.DOUBLE_MOVE if not position.is_blocked(me):
            return 0.08 if _in_a_fight(view) else 0.2
        case Word.PASS:
            could_answer = {Card.BLOCK, Card.ANTI_BLOCK} & set(available(view))
            is_last = position.clans[me].cards_declared > 0
            if is_last and could_answer and _in_a_fight(view):
                return _LAST_CARD_KEPT
            return _THRIFT if len(position.clans) > 2 else 0
    return -1


def _acts_before(position: Position, seat: Seat, other: Seat) -> bool:
    return position.order.index(seat) < position.order.index(other)


def _in_contact(position: Position, seat: Seat, other: Seat) -> bool:
    field = position.field
    return any(t.seat == other for piece in field.standing(seat) for t in field.targets(piece))


def _in_a_fight(view: TerritoriesView) -> bool:
    return any(_in_contact(view.position, view.me, s) for s in view.position.opponents(view.me))


def _threats(view: TerritoriesView) -> list[tuple[Seat, Strike]]:
    """The strikes that will land on the seat's pieces, unless its own strike comes first."""
    position, mine = view.position, view.position.clans[view.me].strike
    doomed = will_hit(position, view.me, mine) if mine else []
    return [
        (seat, strike)
        for seat, strike in strikes_to_come(position)
        if any(target.seat == view.seat for target in will_hit(position, seat, strike))
        and not (Piece(seat, strike.striker) in doomed and _acts_before(position, view.me, seat))
    ]


def _can_step_away(position: Position, seat: Seat, strike: Strike, target: Piece) -> bool:
    clan, spots = position.clans[target.seat], position.field.spots
    is_free = clan.has_turn and not clan.strike and not position.is_blocked(target.seat)
    gap = math.dist(spots[Piece(seat, strike.striker)], spots[target])
    has_room = gap + GRID > strike_range(strike) and target not in position.paused_pieces
    return is_free and has_room and _acts_before(position, target.seat, seat)


def _strike_value(view: TerritoriesView, strike: Strike) -> float:
    position, me = view.position, view.me
    striker, held = Piece(me, strike.striker), available(view)
    has_second_card = position.clans[me].cards_declared == 0
    value = 0.0
    for target in strike.targets:
        can_pin = has_second_card and Card.BLOCK in held and not isinstance(strike, DoubleAttack)
        escapes = _can_step_away(position, me, strike, target)
        value += worth_of_loss(view, target) * ((0.7 if can_pin else 0.15) if escapes else 1)
    for seat, threat in _threats(view):
        if _acts_before(position, me, seat):
            value += 0.8 * (Piece(seat, threat.striker) in strike.targets)
        elif striker in threat.targets:
            value *= 0.2
    if isinstance(strike, DoubleAttack):
        return value - card_worth(view, strike.second_card) / 4
    if position.is_blocked(me) and not (has_second_card and Card.ANTI_BLOCK in held):
        return -0.5
    skill = strike.skill if isinstance(strike, Attack) else None
    exposure = 0 if skill is Skill.DODGE else _exposure_to_skills(position, striker, strike.target)
    return value * (0.75 + _skill_bonus(view, strike)) - 0.3 * exposure - 0.15


def _exposure_to_skills(position: Position, striker: Piece, target: Piece) -> bool:
    """Whether a Block by the target's owner would cost the striker."""
    return target.element is Element.WATER or _takes_heavy_hit(position, striker, target.seat)


def _takes_heavy_hit(position: Position, piece: Piece, pusher: Seat) -> bool:
    field, earth = position.field, Piece(pusher, Element.EARTH)
    if position.clans[pusher].skill_spent or piece not in field.targets(earth):
        return False
    return within(field.spots[earth], field.pushed(piece, earth), RANGE)


def _skill_bonus(view: TerritoriesView, strike: Strike) -> float:
    """Less than nothing for a skill that would do little, since a counter may need it."""
    if not isinstance(strike, Attack) or strike.skill is None:
        return 0
    near = view.position.field.targets(Piece(view.me, strike.striker))
    if strike.skill is Skill.BURN:
        return 0.4 if len(near) > 1 else -0.02
    if strike.skill is Skill.PAUSE:
        return 0.17 if strike.pausing in near and strike.pausing != strike.target else 0.1
    if strike.peeking is not None:
        return 0.14 if view.position.clans[strike.peeking].hand_size else -0.02
    if strike.skill is Skill.SHATTER and len(near) > 1 and Card.BLOCK not in view.hand:
        return 0.03
    return -0.02


def _block_value(view: TerritoriesView, seat: Seat) -> float:
    position, me = view.position, view.me
    theirs, mine = position.clans[seat].strike, position.clans[me].strike
    if not position.clans[seat].has_turn or isinstance(theirs, DoubleAttack):
        return -1
    if (me, seat) in position.blocks:
        return -1
    value = 0.05 if view.hand.count(Card.BLOCK) > 1 else -0.3  # a spare one clogs the hand
    if theirs and (seat, theirs) in _threats(view):
        value += 0.5 if _can_step_away(position, seat, theirs, theirs.target) else 1.2
    if theirs and theirs.target == Piece(me, Element.WATER):
        value += 0.7 * (not position.clans[me].skill_spent)
    exposed = [Piece(seat, theirs.striker)] if theirs else position.field.standing(seat)
    value += 0.9 * any(_takes_heavy_hit(position, piece, me) for piece in exposed)
    if mine:
        targets = [each for each in will_hit(position, me, mine) if each.seat == seat]
        value += 0.9 * any(_can_step_away(position, me, mine, target) for target in targets)
    return value


def _anti_block_value(view: TerritoriesView, owner: Seat, on: Seat) -> float:
    position, strike = view.position, view.position.clans[on].strike
    if [block.on for block in position.blocks].count(on) > 1:
        return -1
    if on != view.seat:
        return 0.5 * worth_of_loss(view, strike.targets[0]) - 0.35 if strike else -1
    if strike:
        return -1 if isinstance(strike, DoubleAttack) else 1
    in_danger = any(_takes_heavy_hit(position, p, owner) for p in position.field.standing(on))
    return 0.9 if in_danger or _threats(view) else 0.1
