"""Facts that the heuristics share, worked out once for each decision."""

from math import sqrt

from sagetable.games.territories.kernel.rules.battlefield import pushed, spot_of, targets, within
from sagetable.games.territories.kernel.rules.codes import (
    EARTH,
    NO_ACTION,
    Code,
    operand,
    owner_of,
    piece_of,
    pieces_of,
)
from sagetable.games.territories.kernel.rules.declaring import held_cards
from sagetable.games.territories.kernel.rules.hands import kinds_in
from sagetable.games.territories.kernel.rules.reactions import can_use_skill
from sagetable.games.territories.kernel.rules.state import (
    Game,
    acts_before,
    all_seats,
    is_blocked,
    opponents,
    piece_count,
    standing,
)
from sagetable.games.territories.kernel.rules.strikes import can_be_blocked, targets_in_range
from sagetable.games.territories.policies.heuristics.decision_context import CARD_WORTH
from sagetable.games.territories.rules.components.cards import HAND_CARDS
from sagetable.jit.bit_sets import BitSet, has, members
from sagetable.jit.subroutines import subroutine

_CARD_WORTH = tuple(CARD_WORTH[card] for card in HAND_CARDS)


class Context:
    me: int
    usable: BitSet  # the cards in hand that the house rules let the seat declare
    held: BitSet  # those, and any shared card that it may use
    strongest_rival: int  # their number of pieces
    live_strikes: BitSet  # the seats whose strike is still to come, and not stopped by a Block
    threats: BitSet  # those whose strike will land on the seat, unless its own comes first


@subroutine
def read_context(game: Game, me: int, context: Context) -> None:
    context.me, context.held = me, held_cards(game, me)
    context.usable = kinds_in(game.clans[me].hand) & game.rules.declarable[me]
    context.strongest_rival = 0
    for rival in members(opponents(game, me)):
        context.strongest_rival = max(context.strongest_rival, piece_count(game, rival))
    context.live_strikes, context.threats = live_strikes(game), 0
    for seat in members(context.live_strikes):
        strike = game.clans[seat].strike
        is_forestalled = acts_before(game, me, seat) and has(will_hit(game, me), operand(strike, 0))
        if targets_in_range(game, strike) & pieces_of(me) and not is_forestalled:
            context.threats |= 1 << seat


@subroutine
def live_strikes(game: Game) -> BitSet:
    seats = 0
    for seat in members(all_seats(game)):
        clan = game.clans[seat]
        seats |= (not clan.has_acted and _is_unstopped(game, seat, clan.strike)) << seat
    return seats


@subroutine
def _is_unstopped(game: Game, seat: int, strike: Code) -> bool:
    return strike != NO_ACTION and not (is_blocked(game, seat) and can_be_blocked(game, strike))


@subroutine
def will_hit(game: Game, seat: int) -> BitSet:
    """What the seat's strike knocks out if nothing changes."""
    strike = game.clans[seat].strike
    return targets_in_range(game, strike) if _is_unstopped(game, seat, strike) else 0


@subroutine
def in_contact(game: Game, seat: int, limit: int) -> BitSet:
    """The enemies within the limit of any of the seat's pieces."""
    near = 0
    for piece in members(standing(game, seat)):
        near |= targets(game, piece, limit)
    return near


@subroutine
def is_leading(game: Game, context: Context) -> bool:
    return piece_count(game, context.me) > context.strongest_rival


@subroutine
def worth_of_loss(game: Game, context: Context, piece: int) -> float:
    if owner_of(piece) == context.me:
        return -1.0
    return 1 - 0.15 * (context.strongest_rival - piece_count(game, owner_of(piece)))


@subroutine
def card_worth(game: Game, seat: int, card: int) -> float:
    if not has(game.rules.declarable[seat], card):
        return 0.0
    return _CARD_WORTH[card] / sqrt(max(game.clans[seat].hand[card], 1))


@subroutine
def least_worth(game: Game, seat: int, cards: BitSet) -> float:
    least = 1.0
    for card in members(cards):
        least = min(least, card_worth(game, seat, card))
    return least


@subroutine
def takes_heavy_hit(game: Game, pieces: BitSet, pusher: int) -> bool:
    """Whether a push by this player's Earth would knock any of the pieces out."""
    if not can_use_skill(game, pusher, EARTH):
        return False
    earth, limit = piece_of(pusher, EARTH), game.rules.range
    for piece in members(pieces & targets(game, earth, limit)):
        if within(spot_of(game, earth), pushed(game, piece, earth), limit):
            return True
    return False
