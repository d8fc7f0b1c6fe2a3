"""What an arrangement of the pieces is worth to a seat, given its hand and the round's strikes.

To score another arrangement, a caller moves the pieces in the game, and then puts them back.
"""

from math import sqrt
from typing import Annotated

from sagetable.games.territories.kernel.policies.decision_context import (
    Context,
    is_leading,
    worth_of_loss,
)
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import spot_of, squared_distance, within
from sagetable.games.territories.kernel.rules.codes import (
    ELEMENTS,
    MOST_PLAYERS,
    element_of,
    operand,
    owner_of,
)
from sagetable.games.territories.kernel.rules.state import Game, enemies, standing
from sagetable.games.territories.kernel.rules.strikes import named_targets, strike_range
from sagetable.games.territories.policies.heuristics.position_values import (
    ADVANCE_BONUS,
    COST_OF_CONTACT,
)
from sagetable.jit.bit_sets import BitSet, has, members, only
from sagetable.jit.subroutines import subroutine

_EARTHS = sum(only(c.piece_of(seat, c.EARTH)) for seat in range(MOST_PLAYERS))


class PendingHit:
    striker: int
    target: int
    limit: int
    worth: float


class Placement:
    """The twin of a `PlacementScorer`."""

    is_hiding: bool
    aggression: float
    can_double_attack: bool
    hits: Annotated[list[PendingHit], 2 * MOST_PLAYERS]
    hit_count: int
    gaps: Annotated[list[float], ELEMENTS]  # of each own piece, to the nearest enemy
    merits: Annotated[list[float], ELEMENTS]


@subroutine
def read_placement(game: Game, context: Context, placement: Placement) -> None:
    placement.is_hiding = _is_running_out_the_clock(game, context)
    placement.aggression = -0.5 if placement.is_hiding else _aggression(game, context)
    placement.can_double_attack = can_pay_double_attack(game, context.me)
    placement.hit_count = 0
    for seat in members(context.live_strikes):
        strike = game.clans[seat].strike
        for target in members(named_targets(strike)):
            hit = placement.hits[placement.hit_count]
            share = 1.0 if context.me in (seat, owner_of(target)) else 0.3
            hit.striker, hit.target = operand(strike, 0), target
            hit.limit = strike_range(game, strike)
            hit.worth = worth_of_loss(game, context, target) * share
            placement.hit_count += 1
    score_pieces(game, context, placement, game.on_table)


@subroutine
def placement_value(game: Game, context: Context, placement: Placement) -> float:
    """After `score_pieces`, for any piece of the seat's whose score may have changed."""
    value = _next_round(game, context, placement)
    for index in range(placement.hit_count):
        hit = placement.hits[index]
        if has(game.on_table, hit.striker) and has(game.on_table, hit.target):
            is_in_range = within(spot_of(game, hit.striker), spot_of(game, hit.target), hit.limit)
            value += hit.worth * is_in_range
    return value


@subroutine
def _next_round(game: Game, context: Context, placement: Placement) -> float:
    own, reach = standing(game, context.me), game.rules.range
    if not own or not enemies(game, context.me):
        return 0.0
    pull, nearest, value = 0.0 if placement.is_hiding else ADVANCE_BONUS, 1e9, 0.0
    for piece in members(own):
        gap = placement.gaps[element_of(piece)]
        value += placement.merits[element_of(piece)] if gap <= reach else pull / 4 * (reach - gap)
        nearest = min(nearest, gap)
    if nearest > reach:  # the nearest piece is pulled fully, and those behind it by a quarter
        return value + pull * 3 / 4 * (reach - nearest)
    return value + placement.aggression * (1 + 0.1 * (nearest <= reach - game.rules.move))


@subroutine
def score_pieces(game: Game, context: Context, placement: Placement, pieces: BitSet) -> None:
    rules, heavy = game.rules, game.rules.range - game.rules.push
    for piece in members(pieces & standing(game, context.me)):
        spot, element = spot_of(game, piece), element_of(piece)
        least, close, is_by_earth = 2**40, 0, False
        for enemy in members(enemies(game, context.me)):
            squared = squared_distance(spot, spot_of(game, enemy))
            least = min(least, squared)
            close += squared <= rules.close_range * rules.close_range
            is_by_earth |= has(_EARTHS & rules.skilled, enemy) & (squared <= heavy * heavy)
        usable = context.usable if has(rules.skilled, piece) else 0
        merit = 0.08 if has(usable, c.ATTACK) and element in (c.FIRE, c.THUNDER) else 0.0
        if sqrt(least) <= heavy:
            merit += 0.45 * (has(usable, c.BLOCK) and element == c.EARTH) - 0.3 * is_by_earth
        placement.gaps[element] = sqrt(least)
        placement.merits[element] = merit + 0.5 * (placement.can_double_attack and close > 1)


@subroutine
def usable_copies(game: Game, seat: int, card: int) -> int:
    return game.clans[seat].hand[card] if has(game.rules.declarable[seat], card) else 0


@subroutine
def can_pay_double_attack(game: Game, seat: int) -> bool:
    takes_attack = game.rules.attack_completes_double and usable_copies(game, seat, c.ATTACK) > 0
    copies = usable_copies(game, seat, c.DOUBLE_ATTACK)
    return game.rules.cards_a_round > 1 and copies + takes_attack > 1


@subroutine
def _aggression(game: Game, context: Context) -> float:
    hand, to_draw = context.usable, game.rules.hand_size - game.clans[context.me].hand_size
    attack = 0.45 + 0.15 * has(hand, c.ANTI_BLOCK) if has(hand, c.ATTACK) else 0.06 * to_draw
    return attack + 0.15 * has(hand, c.BLOCK) - COST_OF_CONTACT


@subroutine
def _is_running_out_the_clock(game: Game, context: Context) -> bool:
    deck_is_low = not game.reshuffles and game.undrawn <= 2 * game.rules.players
    return (deck_is_low or game.rules.last_round - game.round <= 2) and is_leading(game, context)
