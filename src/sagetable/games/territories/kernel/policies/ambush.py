"""Values an ambush: Block a player, then bring Earth close enough for a heavy hit."""

from sagetable.games.territories.kernel.policies.decision_context import Context, worth_of_loss
from sagetable.games.territories.kernel.policies.declaration_values import has_a_card_to_spare
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import distance, spot_of
from sagetable.games.territories.kernel.rules.codes import (
    NO_ACTION,
    Code,
    kind_of,
    operand,
    piece_of,
)
from sagetable.games.territories.kernel.rules.declaring import latest_block
from sagetable.games.territories.kernel.rules.movement import nearest_of
from sagetable.games.territories.kernel.rules.reactions import can_use_skill
from sagetable.games.territories.kernel.rules.state import (
    Game,
    acts_before,
    has_turn,
    is_blocked,
    standing,
)
from sagetable.games.territories.kernel.rules.strikes import can_be_blocked
from sagetable.jit.bit_sets import BitSet, has, only
from sagetable.jit.subroutines import subroutine


@subroutine
def pushable_pieces(game: Game, owner: int, blocked: int) -> BitSet:
    """The pieces that the owner of a Block on this player could yet push this round (T22)."""
    theirs = game.clans[blocked]
    if theirs.has_acted or not has_turn(theirs) or not can_be_blocked(game, theirs.strike):
        return 0
    if not can_use_skill(game, owner, c.EARTH):
        return 0
    if theirs.strike != NO_ACTION:
        return game.on_table & only(operand(theirs.strike, 0))
    return 0 if game.rules.push_needs_failed_hit else standing(game, blocked)


@subroutine
def gap_to_heavy_range(game: Game, owner: int, pieces: BitSet) -> float:
    earth = spot_of(game, piece_of(owner, c.EARTH))
    gap = distance(earth, spot_of(game, nearest_of(game, pieces, earth)))
    return gap - (game.rules.range - game.rules.push)


@subroutine
def ambush_worth(game: Game, context: Context) -> float:
    """The value of the heavy hits that would follow the standing Blocks."""
    worth = 0.0
    for index in range(game.block_count):
        owner, on = game.blocks[index].owner, game.blocks[index].on
        pieces = pushable_pieces(game, owner, on) if context.me in (owner, on) else 0
        if pieces and gap_to_heavy_range(game, owner, pieces) <= 0:
            worth += worth_of_loss(game, context, piece_of(on, 0))
    return worth


@subroutine
def declaration_gain(game: Game, context: Context, action: Code) -> float:
    me = context.me
    if kind_of(action) == c.DO_BLOCK:
        return 0.8 * _could_set_up(game, context, operand(action, 0))
    for index in range(game.block_count if action == c.DO_SWAP_PIECES else 0):
        owner, on = game.blocks[index].owner, game.blocks[index].on
        if owner == me and acts_before(game, me, on) and pushable_pieces(game, me, on):
            return 0.7
    return 0.0


@subroutine
def _could_set_up(game: Game, context: Context, blocked: int) -> bool:
    """Whether, with a Block on this player, a move or a Swap could bring Earth close enough."""
    me, mine = context.me, game.clans[context.me]
    pieces = pushable_pieces(game, me, blocked)
    if not (pieces and has_turn(mine) and acts_before(game, me, blocked)):
        return False
    if latest_block(game, me, blocked) >= 0:
        return False
    may_swap = has_a_card_to_spare(game, me) and has(context.held, c.SWAP)
    for index in range(mine.declarations):
        may_swap |= mine.declared[index] == c.DO_SWAP_PIECES
    if may_swap:
        return True
    is_held_up = is_blocked(game, me) or has(game.paused_pieces, piece_of(me, c.EARTH))
    if mine.strike != NO_ACTION or is_held_up:
        return False
    reach = game.rules.move + game.rules.double_move * mine.has_double_move
    return gap_to_heavy_range(game, me, pieces) < reach
