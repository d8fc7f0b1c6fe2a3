"""Plays a game between bots in compiled code, and notes what happens in it."""

from typing import Annotated, Any

from numpy.typing import NDArray

from sagetable.games.territories.kernel.policies.action_values import Scoring
from sagetable.games.territories.kernel.policies.simple_levels import adept, random_action
from sagetable.games.territories.kernel.rules.codes import (
    HAND_CARDS,
    MOST_PLAYERS,
    NO_ACTION,
    NONE,
    Code,
)
from sagetable.games.territories.kernel.rules.state import Game, piece_count
from sagetable.games.territories.kernel.rules.steps import (
    decide,
    draw_outcome,
    seat_to_act,
    waits_for_chance,
)
from sagetable.games.territories.rules.options.house_rules import MOST_ROUNDS
from sagetable.jit.bit_sets import BitSet, members
from sagetable.jit.decorators import compiled
from sagetable.jit.random_bits import splitmix
from sagetable.jit.subroutines import subroutine

LEVELS = ("random", "novice", "adept", "sage")
RANDOM, NOVICE, ADEPT, SAGE = range(len(LEVELS))
IS_OVER, LOG_IS_FULL = -1, -2

_PAGE = 1024  # steps


class LoggedStep:
    seat: int  # or NONE for chance
    action: Code


class Knockout:
    x: int
    y: int


class Table:
    """A game with its bots and its log."""

    game: Game
    scoring: Scoring
    levels: Annotated[list[int], MOST_PLAYERS]  # by seat
    decisions: int
    standings: Annotated[list[list[int]], MOST_ROUNDS, MOST_PLAYERS]  # pieces as each round ends
    kept: Annotated[list[int], HAND_CARDS]  # the cards left in hands, summed over the rounds' ends
    # The log is written a page at a time, since house rules can make a game very long.
    steps: Annotated[list[LoggedStep], _PAGE]
    step_count: int
    knockouts: Annotated[list[Knockout], 2 * _PAGE]
    knockout_count: int


@compiled
def begin(
    tables: NDArray[Any], openings: NDArray[Any], levels: NDArray[Any], key: int, index: int
) -> None:
    """Set up the game with this index, among those with this key. The seats rotate with it."""
    table = tables[0]
    table.game = openings[0]
    table.game.key, table.decisions = splitmix(key, index), 0
    for card in range(HAND_CARDS):
        table.kept[card] = 0
    for seat in range(len(levels)):
        table.levels[seat] = levels[(seat - index) % len(levels)]


@compiled
def play_on(tables: NDArray[Any], action: Code) -> int:
    """Take the sage's action, unless it is `NO_ACTION`, and play on with a fresh page of the log.

    Returns `IS_OVER`, `LOG_IS_FULL`, or the seat of a sage that must decide. The sage is compiled
    apart, so that matches without one need not wait for it.
    """
    table: Table = tables[0]
    game, table.step_count, table.knockout_count = table.game, 0, 0
    while game.winner == NONE:
        if table.step_count == _PAGE:
            return LOG_IS_FULL
        standing, this_round = game.on_table, game.round
        if waits_for_chance(game):
            seat, action = NONE, draw_outcome(game)
        else:
            seat = seat_to_act(game)
            if action == NO_ACTION and table.levels[seat] == SAGE:
                return seat
            action = action or _choose(table, table.levels[seat])
            decide(game, action)
            table.decisions += 1
        _log(table, seat, action, standing & ~game.on_table)
        if this_round and (game.round > this_round or game.winner != NONE):
            _end_round(table, this_round)
        action = NO_ACTION
    return IS_OVER


@subroutine
def _choose(table: Table, level: int) -> Code:
    if level == RANDOM:
        return random_action(table.game, table.scoring.actions)
    return adept(table.game, table.scoring, level == NOVICE)


@subroutine
def _end_round(table: Table, number: int) -> None:
    for seat in range(table.game.rules.players):
        table.standings[number - 1][seat] = piece_count(table.game, seat)
        for card in range(HAND_CARDS):
            table.kept[card] += table.game.clans[seat].hand[card]


@subroutine
def _log(table: Table, seat: int, action: Code, fallen: BitSet) -> None:
    step = table.steps[table.step_count]
    step.seat, step.action = seat, action
    table.step_count += 1
    for piece in members(fallen):
        knockout, disc = table.knockouts[table.knockout_count], table.game.discs[piece]
        knockout.x, knockout.y = disc.x, disc.y
        table.knockout_count += 1
