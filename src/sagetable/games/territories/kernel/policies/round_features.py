"""A round that is under way, as more inputs for the action network."""

from sagetable.games.territories.kernel.policies.ambush import gap_to_heavy_range, pushable_pieces
from sagetable.games.territories.kernel.policies.decision_context import live_strikes, will_hit
from sagetable.games.territories.kernel.policies.declaration_values import can_step_away
from sagetable.games.territories.kernel.policies.inference import has_held_back
from sagetable.games.territories.kernel.policies.network import Row, put
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import distance, spot_of, targets
from sagetable.games.territories.kernel.rules.codes import (
    NO_ACTION,
    element_of,
    kind_of,
    operand,
    owner_of,
    pieces_of,
    two_operands,
)
from sagetable.games.territories.kernel.rules.declaring import latest_block
from sagetable.games.territories.kernel.rules.reactions import can_use_skill
from sagetable.games.territories.kernel.rules.state import (
    Game,
    acts_before,
    has_turn,
    is_blocked,
    knocked_out,
    opponents,
)
from sagetable.games.territories.kernel.rules.strikes import (
    is_double,
    skill_of,
    strike_range,
    targets_in_range,
)
from sagetable.jit.bit_sets import BitSet, has, has_several, members, only
from sagetable.jit.simd import popcount
from sagetable.jit.subroutines import subroutine


@subroutine
def write_round_features(game: Game, seat: int, viewer: int, row: Row) -> None:
    """`ROUND_INPUTS` numbers about one seat, all of them public."""
    clan = game.clans[seat]
    is_yet_to_act = has_turn(clan) and not clan.has_acted
    room = game.rules.cards_a_round - clan.cards_declared
    for flag in (
        is_yet_to_act,
        is_yet_to_act & (seat == game.first if seat == viewer else acts_before(game, seat, viewer)),
        room > 0,
        room > 1,
        has_held_back(game, seat),
        clan.skill_spent,
        clan.paused_next,
        game.paused_pieces_next & pieces_of(seat) != 0,
        clan.blocks_on > 0,
        clan.blocks_on > 1,
    ):
        put(row, flag)
    put(row, clan.hand_size / game.rules.hand_size)
    _write_strike(game, seat, clan.strike if is_yet_to_act else NO_ACTION, row)
    _write_dangers(game, seat, row)
    _write_other_cards(game, seat, clan.declarations if is_yet_to_act else 0, row)


@subroutine
def _write_strike(game: Game, seat: int, strike: int, row: Row) -> None:
    """What the seat's pending strike stands to gain, and to lose if it is blocked."""
    striker, target = two_operands(strike)
    is_aimed = strike != NO_ACTION and targets_in_range(game, strike) != 0
    hits, skill, rival = will_hit(game, seat) if is_aimed else 0, skill_of(strike), owner_of(target)
    risks_counter = (
        is_aimed and element_of(target) == c.WATER and can_use_skill(game, rival, c.WATER)
    )
    has_earth = is_aimed and can_use_skill(game, rival, c.EARTH)
    risks_heavy_hit = has_earth and gap_to_heavy_range(game, rival, only(striker)) <= 0
    is_at_risk = (risks_counter or risks_heavy_hit) and skill != c.DODGE
    for flag in (
        strike != NO_ACTION,
        is_aimed and is_double(strike),
        hits != 0,
        has_several(hits),
        is_aimed and hits == 0,
        is_aimed and skill == c.BURN and has_several(targets(game, striker, game.rules.range)),
        is_aimed and skill >= c.SHOCK,
        is_aimed and can_step_away(game, strike, target),
        is_at_risk,
        is_at_risk and latest_block(game, rival, seat) >= 0,
        is_aimed and has(_hit_before(game, seat), striker),
    ):
        put(row, flag)
    room = strike_range(game, strike) - distance(spot_of(game, striker), spot_of(game, target))
    put(row, min(room / game.rules.move, 1.5) if is_aimed else 0.0)


@subroutine
def _hit_before(game: Game, seat: int) -> BitSet:
    """The pieces that strikes will knock out before the seat's turn."""
    pieces = 0
    for rival in members(live_strikes(game) & opponents(game, seat)):
        pieces |= will_hit(game, rival) if acts_before(game, rival, seat) else 0
    return pieces


@subroutine
def _write_dangers(game: Game, seat: int, row: Row) -> None:
    """What the rivals' strikes and Blocks threaten the seat's pieces with."""
    doomed, is_ambushed, may_be_walked_up_to, may_be_swapped_up_to = 0, False, False, False
    for rival in members(opponents(game, seat)):
        theirs = game.clans[rival]
        doomed |= 0 if theirs.has_acted else will_hit(game, rival) & pieces_of(seat)
        pieces = pushable_pieces(game, rival, seat) if latest_block(game, rival, seat) >= 0 else 0
        if pieces:
            gap = gap_to_heavy_range(game, rival, pieces)
            is_in_time = (
                has_turn(theirs) and not theirs.has_acted and acts_before(game, rival, seat)
            )
            may_move = is_in_time and theirs.strike == NO_ACTION and not is_blocked(game, rival)
            reach = game.rules.move + game.rules.double_move * theirs.has_double_move
            is_ambushed |= gap <= 0
            may_be_walked_up_to |= may_move and 0 < gap < reach
            may_be_swapped_up_to |= is_in_time and _has_declared_swap(game, rival)
    put(row, popcount(doomed))
    for flag in (
        doomed != 0 and doomed == game.on_table & pieces_of(seat),
        doomed & _hit_before(game, seat) != 0,
        is_ambushed,
        may_be_walked_up_to,
        may_be_swapped_up_to,
        is_ambushed or may_be_walked_up_to or may_be_swapped_up_to,
    ):
        put(row, flag)


@subroutine
def _has_declared_swap(game: Game, seat: int) -> bool:
    clan, found = game.clans[seat], False
    for index in range(clan.declarations):
        found |= clan.declared[index] == c.DO_SWAP_PIECES
    return found


@subroutine
def _write_other_cards(game: Game, seat: int, declarations: int, row: Row) -> None:
    kinds = revived = 0
    for index in range(declarations):
        action = game.clans[seat].declared[index]
        kinds |= only(kind_of(action))
        if kind_of(action) in (c.DO_REVIVE, c.DO_TORRENT):
            piece = operand(action, 0 if kind_of(action) == c.DO_REVIVE else 2)
            revived = knocked_out(game) & only(piece)
    for flag in (
        has(kinds, c.DO_SWAP_PIECES),
        has(kinds, c.DO_SWAP_PIECES) and _hit_before(game, seat) & pieces_of(seat) == 0,
        has(kinds, c.DO_SWAP_CARDS),
        has(kinds, c.DO_DOUBLE_MOVE) and not is_blocked(game, seat),
        revived & pieces_of(seat) != 0,
        revived & ~pieces_of(seat) != 0,
    ):
        put(row, flag)
