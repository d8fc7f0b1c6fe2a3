"""Resolves a declared strike, with any skill that was added to it (T19, T21, T23)."""

from sagetable.games.territories.kernel.rules.battlefield import knock_out, targets
from sagetable.games.territories.kernel.rules.codes import (
    BURN,
    CHOOSING_VICTIM,
    DO_ATTACK,
    DO_DOUBLE_ATTACK,
    DODGE,
    FLAME,
    NO_SKILL,
    NONE,
    PEEK,
    PEEKING,
    PUSHING_ANOTHER,
    ROLLING_FLAME,
    SHATTER,
    SHOCK,
    THUNDER,
    WATER,
    Code,
    element_of,
    kind_of,
    operand,
    owner_of,
    pack,
    piece_of,
    three_operands,
    two_operands,
)
from sagetable.games.territories.kernel.rules.hands import show, steal
from sagetable.games.territories.kernel.rules.reactions import begin_reactions
from sagetable.games.territories.kernel.rules.state import (
    SKILL_PAUSE,
    SKILL_PEEK,
    STRIKES_BLOCKED,
    STRIKES_BY,
    STRIKES_LANDED,
    Game,
    is_blocked,
    schedule,
)
from sagetable.games.territories.kernel.rules.throw_offs import throw_off
from sagetable.jit.bit_sets import BitSet, has, member_at, members, only
from sagetable.jit.subroutines import subroutine


@subroutine
def is_double(strike: Code) -> bool:
    return kind_of(strike) == DO_DOUBLE_ATTACK


@subroutine
def skill_of(strike: Code) -> int:
    return operand(strike, 2) if kind_of(strike) == DO_ATTACK else NO_SKILL


@subroutine
def named_targets(strike: Code) -> BitSet:
    return only(operand(strike, 1)) | is_double(strike) << operand(strike, 2)


@subroutine
def strike_range(game: Game, strike: Code) -> int:
    return game.rules.close_range if is_double(strike) else game.rules.range


@subroutine
def can_be_blocked(game: Game, strike: Code) -> bool:
    return game.rules.blocks_stop_doubles or not is_double(strike)


@subroutine
def targets_in_range(game: Game, strike: Code) -> BitSet:
    """The targets that the strike would hit now. With none, it lapses (T19)."""
    return targets(game, operand(strike, 0), strike_range(game, strike)) & named_targets(strike)


@subroutine
def carry_out(game: Game, seat: int, strike: Code) -> None:
    (striker, target), skill, named = two_operands(strike), skill_of(strike), operand(strike, 3)
    may_shock = not (game.rules.blocks_stop_shock and is_blocked(game, seat))
    game.counts[STRIKES_BY + element_of(striker)] += 1
    if is_double(strike):
        _hit_twice(game, seat, strike)
    elif skill == PEEK and may_shock and game.clans[named].hand_size:
        schedule(game, pack(PEEKING, seat, named, target))
    else:
        shocks = skill == SHOCK and may_shock and has(game.on_table, named)
        if shocks:
            game.paused_pieces_next |= only(named)
            game.counts[SKILL_PAUSE] += 1
        landed = _hit(game, striker, target, skill == DODGE)
        if shocks:
            schedule(game, pack(CHOOSING_VICTIM, seat))
        elif landed and skill == SHATTER:
            schedule(game, pack(PUSHING_ANOTHER, seat))
        elif landed and skill == BURN and targets(game, striker, game.rules.range):
            _try_to_spread(game, seat, owner_of(target))


@subroutine
def _hit(game: Game, striker: int, target: int, can_dodge: bool) -> bool:
    """Returns whether it lands (T21). Tasks that the caller schedules run before any reaction."""
    seat = owner_of(striker)
    if is_blocked(game, seat):
        game.counts[STRIKES_BLOCKED] += 1
        begin_reactions(game, seat, striker, target, can_dodge)
        return False
    game.counts[STRIKES_LANDED] += 1
    knock_out(game, target, striker)
    return True


@subroutine
def _hit_twice(game: Game, seat: int, strike: Code) -> None:
    hit = targets_in_range(game, strike)
    if is_blocked(game, seat) and can_be_blocked(game, strike):
        waters = 0
        for target in members(hit):
            waters |= (element_of(target) == WATER) << target
        _hit(game, operand(strike, 0), member_at(waters or hit, 0), False)
    else:
        game.counts[STRIKES_LANDED] += 1
        for target in members(hit):
            knock_out(game, target, operand(strike, 0))


@subroutine
def _try_to_spread(game: Game, seat: int, opponent: int) -> None:
    if game.rules.flame_by_dice:
        schedule(game, pack(ROLLING_FLAME, seat))
    else:
        wins_ties = opponent if game.rules.flame_thrown_once else NONE
        throw_off(game, only(seat) | only(opponent), FLAME, wins_ties, 1)


@subroutine
def peek(game: Game, peeking: Code, card: int) -> None:
    """Thunder sees a card, hits its target, and then steals that card."""
    seat, other, target = three_operands(peeking)
    game.counts[SKILL_PEEK] += 1
    show(game, other, card, seat)
    _hit(game, piece_of(seat, THUNDER), target, False)
    if game.winner == NONE:
        steal(game, seat, other, card)
