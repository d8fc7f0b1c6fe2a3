"""Picks the few actions worth searching, by the heuristics and by the network."""

from typing import Annotated

from sagetable.games.territories.kernel.policies.action_values import (
    Scoring,
    is_placing,
    score_actions,
    take_back,
    try_out,
)
from sagetable.games.territories.kernel.policies.evaluator import Evaluation, Model, evaluate
from sagetable.games.territories.kernel.policies.extra_moves import add_extra_moves
from sagetable.games.territories.kernel.policies.inference import deal_again
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.codes import Code, kind_of, operand, pack
from sagetable.games.territories.kernel.rules.listing import (
    MOST_ACTIONS,
    MOST_MOVES_OF_A_PIECE,
    Actions,
    add_new,
    add_varied_moves,
    is_moving,
    list_all_but_moves,
)
from sagetable.games.territories.kernel.rules.movement import movers
from sagetable.games.territories.kernel.rules.state import Game, next_task
from sagetable.games.territories.kernel.rules.steps import seat_to_act
from sagetable.games.territories.policies.search.shortlist import HEURISTIC_WEIGHT
from sagetable.jit.bit_sets import members
from sagetable.jit.subroutines import subroutine

MOST_CHOSEN = 16  # the placings below leave room for waiting and redrawing
_PLACINGS_BY_HEURISTIC, _PLACINGS_BY_NETWORK, _VARIED_PLACINGS_BY_NETWORK = 4, 5, 5
_STATIC_SAMPLES = 3


class Shortlisting:
    scoring: Scoring
    evaluation: Evaluation
    sample: Game
    chosen: Actions
    is_taken: Annotated[list[int], MOST_ACTIONS]  # Numba has no arrays of flags in a record


@subroutine
def shortlist(game: Game, model: Model, work: Shortlisting) -> None:
    """Fill in `work.chosen`. The action that the heuristics alone would choose comes first."""
    actions, has_placings = work.scoring.actions, False
    _list_with_extra_moves(game, actions)
    score_actions(game, work.scoring, True)
    for index in range(actions.count):
        has_placings |= is_placing(actions.codes[index])
    work.chosen.count = 0
    _choose_best(work, _PLACINGS_BY_HEURISTIC if has_placings else MOST_CHOSEN, True)
    if has_placings:
        _add_static_chances(game, model, work)
        _choose_best(work, _PLACINGS_BY_NETWORK, False)
        _choose_best(work, _VARIED_PLACINGS_BY_NETWORK, True)
        for index in range(actions.count):
            if not is_placing(actions.codes[index]):
                add_new(work.chosen, actions.codes[index], 0)


@subroutine
def _list_with_extra_moves(game: Game, actions: Actions) -> None:
    list_all_but_moves(game, actions)
    kind = kind_of(next_task(game))
    for piece in members(movers(game, kind, seat_to_act(game)) if is_moving(kind) else 0):
        since = actions.count
        add_varied_moves(game, kind, piece, actions, MOST_MOVES_OF_A_PIECE)
        add_extra_moves(game, kind, piece, actions, since)


@subroutine
def _add_static_chances(game: Game, model: Model, work: Shortlisting) -> None:
    """Rank the actions by the seat's chances if the round ended as soon as they were taken."""
    actions, values, seat = work.scoring.actions, work.scoring.values, seat_to_act(game)
    for index in range(actions.count):
        values[index] *= HEURISTIC_WEIGHT
    work.sample = game
    for _ in range(_STATIC_SAMPLES):
        deal_again(work.sample, seat, model)
        for index in range(actions.count):
            action = actions.codes[index]
            if is_placing(action):
                before = try_out(work.sample, action)
                evaluate(work.sample, model, work.evaluation)
                take_back(work.sample, action, before)
                values[index] += work.evaluation.chances[seat] / _STATIC_SAMPLES


@subroutine
def _choose_best(work: Shortlisting, count: int, is_varied: bool) -> None:
    """If varied, the kinds of action that are least often among those chosen come first."""
    actions, values = work.scoring.actions, work.scoring.values
    for index in range(actions.count):
        work.is_taken[index] = False
    for _ in range(min(count, actions.count)):
        best, best_rank = 0, (MOST_ACTIONS, 0.0)
        for index in range(actions.count):
            alike = _count_alike(work.chosen, actions.codes[index]) if is_varied else 0
            if not work.is_taken[index] and (alike, -values[index]) < best_rank:
                best, best_rank = index, (alike, -values[index])
        work.is_taken[best] = True
        add_new(work.chosen, actions.codes[best], 0)


@subroutine
def _count_alike(chosen: Actions, action: Code) -> int:
    count = 0
    for index in range(chosen.count):
        count += _kind(chosen.codes[index]) == _kind(action)
    return count


@subroutine
def _kind(action: Code) -> Code:
    """A key that is equal for actions that differ only in detail."""
    kind = kind_of(action)
    if kind in (c.DO_MOVE, c.DO_RETURN):
        return pack(kind, operand(action, 0))
    if kind in (c.DO_ATTACK, c.DO_TORRENT):
        return pack(kind, operand(action, 0), operand(action, 1))
    return action
