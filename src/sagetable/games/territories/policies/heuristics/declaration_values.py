"""What each declaration is worth, read from the order of turns and the cards already down."""

import math

from sagetable.core.steps import Action, Seat
from sagetable.games.territories.policies.heuristics.decision_context import (
    DecisionContext,
    will_hit,
)
from sagetable.games.territories.rules.components.cards import Card, minus
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.actions import (
    AntiBlock,
    Attack,
    Block,
    DoubleAttack,
    Pause,
    Revive,
    SimpleAction,
    Skill,
    Strike,
    SwapCards,
    Torrent,
)
from sagetable.games.territories.rules.phases.declarations.legality import strike_range

_ANSWERS = {Card.BLOCK, Card.ANTI_BLOCK}
LAST_CARD_KEPT = 0.35  # in a fight, the last card is saved for a Block or an Anti-Block
SAVING_BONUS = 0.12  # for passing: with several rivals, a card is more often needed later


def declaration_value(context: DecisionContext, action: Action) -> float:
    position, me = context.position, context.me
    match action:
        case Attack() | DoubleAttack():
            return _strike_value(context, action)
        case Torrent(reviving=piece):
            return _strike_value(context, action) - context.worth_of_loss(piece)
        case Revive(piece):
            return -0.9 * context.worth_of_loss(piece)
        case Block(seat):
            return _block_value(context, seat)
        case AntiBlock(owner, on):
            return _anti_block_value(context, owner, on)
        case Pause(seat):
            return 0.3 if seat in context.in_contact else 0.05
        case SwapCards(seat) if position.clans[seat].hand_size and len(context.hand) > 1:
            return 0.3 - min(map(context.card_worth, minus(context.hand, [Card.SWAP])))
        case SimpleAction.SWAP_PIECES:
            saves = any(context.acts_before(me, seat) for seat, _ in context.threats)
            return 0.8 if saves else 0.1
        case SimpleAction.DOUBLE_MOVE if not position.is_blocked(me):
            return 0.08 if context.in_contact else 0.2
        case SimpleAction.PASS:
            is_last = not _has_a_card_to_spare(context)
            if is_last and not _ANSWERS.isdisjoint(context.held) and context.in_contact:
                return LAST_CARD_KEPT
            return SAVING_BONUS if len(position.clans) > 2 else 0
    return -1


def _has_a_card_to_spare(context: DecisionContext) -> bool:
    """Whether the seat may declare another card after this one."""
    position = context.position
    return position.clans[context.me].cards_declared + 2 <= position.settings.cards_a_round


def _can_step_away(context: DecisionContext, seat: Seat, strike: Strike, target: Piece) -> bool:
    position = context.position
    clan, spots = position.clans[target.seat], position.field.spots
    is_free = clan.has_turn and not clan.strike and not position.is_blocked(target.seat)
    gap = math.dist(spots[Piece(seat, strike.striker)], spots[target])
    has_room = gap + position.field.lengths.move > strike_range(position, strike)
    is_free = is_free and target not in position.paused_pieces
    return is_free and has_room and context.acts_before(target.seat, seat)


def _strike_value(context: DecisionContext, strike: Strike) -> float:
    position, me = context.position, context.me
    striker, held = Piece(me, strike.striker), context.held
    has_second_card = _has_a_card_to_spare(context)
    value = 0.0
    for target in strike.targets:
        can_pin = has_second_card and Card.BLOCK in held and not isinstance(strike, DoubleAttack)
        escapes = _can_step_away(context, me, strike, target)
        value += context.worth_of_loss(target) * ((0.7 if can_pin else 0.15) if escapes else 1)
    for seat, threat in context.threats:
        if context.acts_before(me, seat):
            value += 0.8 * (Piece(seat, threat.striker) in strike.targets)
        elif striker in threat.targets:
            value *= 0.2
    if isinstance(strike, DoubleAttack):
        fails = position.is_blocked(me) and position.can_be_blocked(strike)
        return -0.5 if fails else value - context.card_worth(strike.second_card) / 4
    if position.is_blocked(me) and not (has_second_card and Card.ANTI_BLOCK in held):
        return -0.5
    skill = strike.skill if isinstance(strike, Attack) else None
    exposure = 0 if skill is Skill.DODGE else _exposure_to_skills(context, striker, strike.target)
    return value * (0.75 + _skill_bonus(context, strike)) - 0.3 * exposure - 0.15


def _exposure_to_skills(context: DecisionContext, striker: Piece, target: Piece) -> bool:
    """Whether a Block by the target's owner would cost the striker."""
    counters = target.element is Element.WATER and context.position.settings.has_skill(target)
    return counters or context.takes_heavy_hit(striker, target.seat)


def _skill_bonus(context: DecisionContext, strike: Strike) -> float:
    """Negative for a skill that would do little, since it is better saved for a counter."""
    if not isinstance(strike, Attack) or strike.skill is None:
        return 0
    near = context.position.field.targets(Piece(context.me, strike.striker))
    if strike.skill is Skill.BURN:
        return 0.4 if len(near) > 1 else -0.02
    if strike.skill is Skill.PAUSE:
        return 0.17 if strike.pausing in near and strike.pausing != strike.target else 0.1
    if strike.peeking is not None:
        return 0.14 if context.position.clans[strike.peeking].hand_size else -0.02
    if strike.skill is Skill.SHATTER and len(near) > 1 and Card.BLOCK not in context.usable:
        return 0.03
    return -0.02


def _block_value(context: DecisionContext, seat: Seat) -> float:
    position, me = context.position, context.me
    theirs, mine = position.clans[seat].strike, position.clans[me].strike
    if not position.clans[seat].has_turn or not position.can_be_blocked(theirs):
        return -1
    if (me, seat) in position.blocks:
        return -1
    value = 0.05 if context.hand.count(Card.BLOCK) > 1 else -0.3  # a spare one clogs the hand
    if theirs and (seat, theirs) in context.threats:
        is_single = not isinstance(theirs, DoubleAttack)
        escapes = is_single and _can_step_away(context, seat, theirs, theirs.targets[0])
        value += 0.5 if escapes else 1.2
    if theirs and Piece(me, Element.WATER) in theirs.targets:
        value += 0.7 * context.can_use_skill(me, Element.WATER)
    exposed = [Piece(seat, theirs.striker)] if theirs else _pushed_when_idle(context, seat)
    value += 0.9 * any(context.takes_heavy_hit(piece, me) for piece in exposed)
    if mine:
        targets = [each for each in will_hit(position, me, mine) if each.seat == seat]
        value += 0.9 * any(_can_step_away(context, me, mine, target) for target in targets)
    return value


def _pushed_when_idle(context: DecisionContext, seat: Seat) -> list[Piece]:
    """The pieces that Earth may push when this player is blocked and makes no strike."""
    position = context.position
    return [] if position.settings.push_needs_failed_hit else position.field.standing(seat)


def _anti_block_value(context: DecisionContext, owner: Seat, on: Seat) -> float:
    position, strike = context.position, context.position.clans[on].strike
    if [block.on for block in position.blocks].count(on) > 1:
        return -1
    if on != context.me:
        return 0.5 * context.worth_of_loss(strike.targets[0]) - 0.35 if strike else -1
    if strike:
        return 1 if position.can_be_blocked(strike) else -1
    in_danger = any(context.takes_heavy_hit(p, owner) for p in _pushed_when_idle(context, on))
    return 0.9 if in_danger or context.threats else 0.1
