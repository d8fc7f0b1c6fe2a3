"""The heuristic value of any action. A value of 1 is about one enemy piece knocked out."""

from typing import Annotated

from sagetable.games.territories.kernel.policies.ambush import ambush_worth, declaration_gain
from sagetable.games.territories.kernel.policies.decision_context import (
    Context,
    card_worth,
    is_leading,
    least_worth,
    read_context,
    takes_heavy_hit,
    worth_of_loss,
)
from sagetable.games.territories.kernel.policies.declaration_values import declaration_value
from sagetable.games.territories.kernel.policies.position_values import (
    Placement,
    placement_value,
    read_placement,
    score_pieces,
)
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import (
    exchange_places,
    move_to,
    pushed,
    spot_of,
)
from sagetable.games.territories.kernel.rules.codes import (
    Code,
    kind_of,
    operand,
    piece_of,
    pieces_of,
)
from sagetable.games.territories.kernel.rules.event_cards import largest_clans
from sagetable.games.territories.kernel.rules.hands import kinds_in
from sagetable.games.territories.kernel.rules.listing import MOST_ACTIONS, Actions
from sagetable.games.territories.kernel.rules.movement import end_of
from sagetable.games.territories.kernel.rules.state import Game, knocked_out, next_task, opponents
from sagetable.games.territories.kernel.rules.steps import seat_to_act
from sagetable.games.territories.policies.heuristics.action_values import (
    ATTACK_SOUGHT,
    AVERAGE_CARD,
)
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.jit.bit_sets import BitSet, has, members, only
from sagetable.jit.subroutines import subroutine


class Scoring:
    """Room for one decision: its actions, their values, and what those are worked out from."""

    actions: Actions
    values: Annotated[list[float], MOST_ACTIONS]
    context: Context
    placement: Placement


@subroutine
def score_actions(game: Game, scoring: Scoring, sees_ambushes: bool) -> None:
    """Give each of `scoring.actions` the adept's value, plus its value for an ambush if asked."""
    actions, context = scoring.actions, scoring.context
    read_context(game, seat_to_act(game), context)
    if kind_of(next_task(game)) == c.DECLARING:
        for index in range(actions.count):
            gain = declaration_gain(game, context, actions.codes[index]) if sees_ambushes else 0.0
            scoring.values[index] = declaration_value(game, context, actions.codes[index]) + gain
        return
    read_placement(game, context, scoring.placement)
    for index in range(actions.count):
        action = actions.codes[index]
        value = _value_after(game, scoring, action, sees_ambushes and game.block_count > 0)
        scoring.values[index] = value + _other_gains(game, context, action)


@subroutine
def is_placing(action: Code) -> bool:
    return c.DO_RETURN <= kind_of(action) <= c.DO_EXCHANGE


@subroutine
def try_out(game: Game, action: Code) -> tuple[Point, BitSet]:
    """Put the pieces where the action leaves them, and return what `take_back` needs."""
    kind, piece = kind_of(action), operand(action, 0)
    before = spot_of(game, piece), game.on_table
    if kind == c.DO_EXCHANGE:
        exchange_places(game, piece, operand(action, 1))
    elif kind == c.DO_BURN:
        game.on_table &= ~only(piece)
    elif kind == c.DO_PUSH:
        move_to(game, piece, pushed(game, piece, piece_of(seat_to_act(game), c.EARTH)))
    else:
        move_to(game, piece, end_of(action))
        game.on_table |= only(piece)
    return before


@subroutine
def take_back(game: Game, action: Code, before: tuple[Point, BitSet]) -> None:
    if kind_of(action) == c.DO_EXCHANGE:
        exchange_places(game, operand(action, 0), operand(action, 1))
    move_to(game, operand(action, 0), before[0])
    game.on_table = before[1]


@subroutine
def _value_after(game: Game, scoring: Scoring, action: Code, sees_ambushes: bool) -> float:
    """The value of where the action leaves the pieces."""
    context, placement, kind = scoring.context, scoring.placement, kind_of(action)
    if not (is_placing(action) or kind in (c.DO_PUSH, c.DO_BURN)):
        return placement_value(game, context, placement)
    sees_ambushes &= kind in (c.DO_MOVE, c.DO_EXCHANGE)
    value = -ambush_worth(game, context) if sees_ambushes else 0.0
    before, element = try_out(game, action), c.element_of(operand(action, 0))
    moves_own_piece = kind in (c.DO_MOVE, c.DO_RETURN)
    gap, merit = placement.gaps[element], placement.merits[element]
    score_pieces(game, context, placement, only(operand(action, 0)) if moves_own_piece else -1)
    value += placement_value(game, context, placement)
    value += ambush_worth(game, context) if sees_ambushes else 0.0
    take_back(game, action, before)
    placement.gaps[element], placement.merits[element] = gap, merit
    if not moves_own_piece:
        score_pieces(game, context, placement, -1)
    return value


@subroutine
def _other_gains(game: Game, context: Context, action: Code) -> float:
    """What an action gains apart from where it leaves the pieces."""
    kind, named, me = kind_of(action), operand(action, 0), context.me
    if kind == c.DO_MOVE:
        return 0.0
    if kind == c.DO_COUNTER:
        return 1.1
    if kind == c.DO_PUSH and kind_of(next_task(game)) == c.REACTING:
        is_heavy = takes_heavy_hit(game, only(named), me)
        return worth_of_loss(game, context, named) if is_heavy else -0.05
    if kind == c.DO_BURN:
        return worth_of_loss(game, context, named)
    if kind == c.DO_GIVE:
        return -card_worth(game, me, named)
    if kind == c.DO_TAKE:
        return AVERAGE_CARD - least_worth(game, me, kinds_in(game.clans[me].hand))
    if kind == c.DO_REDRAW:
        return _redraw_gain(game, context)
    return _forcing_gain(game, me) if kind == c.DO_FORCE else 0.0


@subroutine
def _redraw_gain(game: Game, context: Context) -> float:
    hurry, clan = 0.05 if is_leading(game, context) else -0.05, game.clans[context.me]
    if has(context.usable, c.ATTACK):
        return hurry - 0.3
    kept = 0.0
    for card in members(context.usable):
        kept += clan.hand[card] * card_worth(game, context.me, card)
    drawn, sought = min(clan.hand_size, game.rules.hand_size), game.rules.players == 2
    return 0.4 * (AVERAGE_CARD * drawn - kept) + hurry + ATTACK_SOUGHT * sought


@subroutine
def _forcing_gain(game: Game, me: int) -> float:
    event, cost = operand(next_task(game), 1), 0.01 if game.clans[me].has_acted else 0.4
    if event == c.JUDGMENT:
        return (-1.0 if has(largest_clans(game), me) else 0.9) - cost
    if event != c.EARTHQUAKE:
        return -cost
    gain = 1.0 if knocked_out(game) & pieces_of(me) else 0.0
    for rival in members(opponents(game, me)):
        gain -= (knocked_out(game) & pieces_of(rival) != 0) / (game.rules.players - 1)
    return gain - cost
