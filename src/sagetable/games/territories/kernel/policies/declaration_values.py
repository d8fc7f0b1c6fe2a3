"""What each declaration is worth, read from the order of turns and the cards already down."""

from sagetable.games.territories.kernel.policies.decision_context import (
    Context,
    card_worth,
    in_contact,
    least_worth,
    takes_heavy_hit,
    will_hit,
    worth_of_loss,
)
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import distance, spot_of, targets
from sagetable.games.territories.kernel.rules.codes import (
    NO_ACTION,
    Code,
    kind_of,
    operand,
    owner_of,
    piece_of,
    pieces_of,
    two_operands,
)
from sagetable.games.territories.kernel.rules.declaring import latest_block
from sagetable.games.territories.kernel.rules.hands import kinds_in
from sagetable.games.territories.kernel.rules.state import (
    Game,
    acts_before,
    has_turn,
    is_blocked,
    standing,
)
from sagetable.games.territories.kernel.rules.strikes import (
    can_be_blocked,
    is_double,
    named_targets,
    skill_of,
    strike_range,
)
from sagetable.games.territories.policies.heuristics.declaration_values import (
    LAST_CARD_KEPT,
    SAVING_BONUS,
)
from sagetable.jit.bit_sets import BitSet, has, has_several, members, only
from sagetable.jit.subroutines import subroutine

_ANSWERS = only(c.BLOCK) | only(c.ANTI_BLOCK)


@subroutine
def declaration_value(game: Game, context: Context, action: Code) -> float:
    kind, named, me = kind_of(action), operand(action, 0), context.me
    if kind == c.DO_PASS:
        if (
            not has_a_card_to_spare(game, me)
            and context.held & _ANSWERS
            and in_contact(game, me, game.rules.range)
        ):
            return LAST_CARD_KEPT
        return SAVING_BONUS if game.rules.players > 2 else 0.0
    if c.DO_ATTACK <= kind <= c.DO_TORRENT:
        revived = worth_of_loss(game, context, operand(action, 2)) if kind == c.DO_TORRENT else 0.0
        return _strike_value(game, context, action) - revived
    if kind == c.DO_REVIVE:
        return -0.9 * worth_of_loss(game, context, named)
    if kind == c.DO_BLOCK:
        return _block_value(game, context, named)
    if kind == c.DO_ANTI_BLOCK:
        return _anti_block_value(game, context, named, operand(action, 1))
    if kind == c.DO_PAUSE:
        return 0.3 if in_contact(game, me, game.rules.range) & pieces_of(named) else 0.05
    if kind == c.DO_DOUBLE_MOVE:
        return (
            -1.0
            if is_blocked(game, me)
            else 0.08
            if in_contact(game, me, game.rules.range)
            else 0.2
        )
    return _swap_value(game, context, action)


@subroutine
def has_a_card_to_spare(game: Game, seat: int) -> bool:
    return game.clans[seat].cards_declared + 2 <= game.rules.cards_a_round


@subroutine
def _swap_value(game: Game, context: Context, swap: Code) -> float:
    me, mine = context.me, game.clans[context.me]
    if swap == c.DO_SWAP_PIECES:
        for seat in members(context.threats):
            if acts_before(game, me, seat):
                return 0.8
        return 0.1
    if not game.clans[operand(swap, 0)].hand_size or mine.hand_size < 2:
        return -1.0
    spent = only(c.SWAP) if mine.hand[c.SWAP] == 1 else 0
    return 0.3 - least_worth(game, me, kinds_in(mine.hand) & ~spent)


@subroutine
def can_step_away(game: Game, strike: Code, target: int) -> bool:
    striker, seat = operand(strike, 0), owner_of(target)
    clan = game.clans[seat]
    if not has_turn(clan) or clan.strike != NO_ACTION or is_blocked(game, seat):
        return False
    gap = distance(spot_of(game, striker), spot_of(game, target))
    has_room = gap + game.rules.move > strike_range(game, strike)
    is_in_time = acts_before(game, seat, owner_of(striker))
    return has_room and is_in_time and not has(game.paused_pieces, target)


@subroutine
def _strike_value(game: Game, context: Context, strike: Code) -> float:
    me, (striker, target) = context.me, two_operands(strike)
    value = _value_if_unblocked(game, context, strike)
    if is_double(strike):
        fails = is_blocked(game, me) and can_be_blocked(game, strike)
        return -0.5 if fails else value - card_worth(game, me, operand(strike, 3)) / 4
    can_unblock = has_a_card_to_spare(game, me) and has(context.held, c.ANTI_BLOCK)
    if is_blocked(game, me) and not can_unblock:
        return -0.5
    is_countered = c.element_of(target) == c.WATER and has(game.rules.skilled, target)
    is_exposed = skill_of(strike) != c.DODGE and (
        is_countered or takes_heavy_hit(game, only(striker), owner_of(target))
    )
    return value * (0.75 + _skill_bonus(game, context, strike)) - 0.3 * is_exposed - 0.15


@subroutine
def _value_if_unblocked(game: Game, context: Context, strike: Code) -> float:
    me, value = context.me, 0.0
    can_pin = has_a_card_to_spare(game, me) and has(context.held, c.BLOCK) and not is_double(strike)
    for target in members(named_targets(strike)):
        kept = (0.7 if can_pin else 0.15) if can_step_away(game, strike, target) else 1.0
        value += worth_of_loss(game, context, target) * kept
    for seat in members(context.threats):
        threat = game.clans[seat].strike
        if not acts_before(game, me, seat) and has(named_targets(threat), operand(strike, 0)):
            value *= 0.2
    for seat in members(context.threats):
        if acts_before(game, me, seat):
            value += 0.8 * has(named_targets(strike), operand(game.clans[seat].strike, 0))
    return value


@subroutine
def _skill_bonus(game: Game, context: Context, strike: Code) -> float:
    skill, (striker, target), named = skill_of(strike), two_operands(strike), operand(strike, 3)
    if skill == c.NO_SKILL:
        return 0.0
    near = targets(game, striker, game.rules.range)
    if skill == c.BURN and has_several(near):
        return 0.4
    if skill == c.SHOCK:
        return 0.17 if has(near, named) and named != target else 0.1
    if skill == c.PEEK and game.clans[named].hand_size:
        return 0.14
    if skill == c.SHATTER and has_several(near) and not has(context.usable, c.BLOCK):
        return 0.03
    return -0.02


@subroutine
def _block_value(game: Game, context: Context, seat: int) -> float:
    me, theirs = context.me, game.clans[seat].strike
    if not has_turn(game.clans[seat]) or not can_be_blocked(game, theirs):
        return -1.0
    if latest_block(game, me, seat) >= 0:
        return -1.0
    value, water = 0.05 if game.clans[me].hand[c.BLOCK] > 1 else -0.3, piece_of(me, c.WATER)
    if has(context.threats, seat):
        escapes = not is_double(theirs) and can_step_away(game, theirs, operand(theirs, 1))
        value += 0.5 if escapes else 1.2
    if theirs != NO_ACTION and has(named_targets(theirs) & game.rules.skilled, water):
        value += 0.7 * (not game.clans[me].skill_spent)
    exposed = only(operand(theirs, 0)) if theirs != NO_ACTION else _pushed_when_idle(game, seat)
    value += 0.9 * takes_heavy_hit(game, exposed, me)
    for target in members(will_hit(game, me) & pieces_of(seat)):
        if can_step_away(game, game.clans[me].strike, target):
            return value + 0.9
    return value


@subroutine
def _pushed_when_idle(game: Game, seat: int) -> BitSet:
    return 0 if game.rules.push_needs_failed_hit else standing(game, seat)


@subroutine
def _anti_block_value(game: Game, context: Context, owner: int, on: int) -> float:
    strike = game.clans[on].strike
    if game.clans[on].blocks_on > 1 or (on != context.me and strike == NO_ACTION):
        return -1.0
    if on != context.me:
        return 0.5 * worth_of_loss(game, context, operand(strike, 1)) - 0.35
    if strike != NO_ACTION:
        return 1.0 if can_be_blocked(game, strike) else -1.0
    is_in_danger = takes_heavy_hit(game, _pushed_when_idle(game, on), owner)
    return 0.9 if is_in_danger or context.threats else 0.1
