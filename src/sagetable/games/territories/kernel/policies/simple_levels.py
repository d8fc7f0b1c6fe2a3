"""The levels that do not search: `random`, `novice` and `adept`."""

from sagetable.games.territories.kernel.policies.action_values import Scoring, score_actions
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.codes import Code, kind_of, operand
from sagetable.games.territories.kernel.rules.listing import (
    MOST_MOVES_OF_A_PIECE,
    Actions,
    add_varied_moves,
    is_moving,
    list_actions,
    list_all_but_moves,
)
from sagetable.games.territories.kernel.rules.movement import movers
from sagetable.games.territories.kernel.rules.state import Game, bot_below, bot_random, next_task
from sagetable.games.territories.policies.simple_levels import NOVICE_ATTENTION
from sagetable.jit.bit_sets import member_at
from sagetable.jit.simd import popcount
from sagetable.jit.subroutines import subroutine


@subroutine
def random_action(game: Game, actions: Actions) -> Code:
    """Any listed action, each as likely as another."""
    task = next_task(game)
    list_all_but_moves(game, actions)
    others = actions.count
    pieces = movers(game, kind_of(task), operand(task, 0)) if is_moving(task) else 0
    # Draw a place in one piece's list, and draw again if the list is shorter. Few are listed so.
    while True:
        ticket = bot_below(game, others + popcount(pieces) * MOST_MOVES_OF_A_PIECE)
        if ticket < others:
            return actions.codes[ticket]
        mover, place = divmod(ticket - others, MOST_MOVES_OF_A_PIECE)
        actions.count = others
        add_varied_moves(game, kind_of(task), member_at(pieces, mover), actions, place + 1)
        if others + place < actions.count:
            return actions.codes[others + place]


@subroutine
def adept(game: Game, scoring: Scoring, is_novice: bool) -> Code:
    """The action with the highest heuristic value. A novice overlooks many."""
    actions = scoring.actions
    list_actions(game, actions)
    if is_novice:
        _overlook_some(game, actions)
    if actions.count == 1:
        return actions.codes[0]
    score_actions(game, scoring, False)
    for index in range(actions.count):
        scoring.values[index] += bot_random(game) * 1e-6  # to break ties
    return best_scored(scoring)


@subroutine
def best_scored(scoring: Scoring) -> Code:
    """A tie goes to the earlier."""
    best = 0
    for index in range(1, scoring.actions.count):
        if scoring.values[index] > scoring.values[best]:
            best = index
    return scoring.actions.codes[best]


@subroutine
def _overlook_some(game: Game, actions: Actions) -> None:
    """Keep the way to do nothing, or else one action at random, and each other by chance."""
    can_idle = c.DO_PASS <= actions.codes[0] <= c.DO_IGNORE
    kept, count = actions.codes[0 if can_idle else bot_below(game, actions.count)], 0
    for index in range(actions.count):
        if bot_random(game) < NOVICE_ATTENTION:
            actions.codes[count] = actions.codes[index]
            count += 1
    actions.codes[count], actions.count = kept, count + 1
