"""How every seat plays inside the compiled search: by a network that judges each likely action.

The network predicts how far the seat's chance of winning will have changed when the round ends.
"""

from typing import Annotated

from sagetable.games.territories.kernel.policies.action_values import (
    Scoring,
    is_placing,
    score_actions,
    try_out,
)
from sagetable.games.territories.kernel.policies.evaluator import Evaluation, Model
from sagetable.games.territories.kernel.policies.features import write_features
from sagetable.games.territories.kernel.policies.inference import return_hidden_cards
from sagetable.games.territories.kernel.policies.likely_actions import list_likely_actions
from sagetable.games.territories.kernel.policies.network import ROUND_INPUTS, Row, put, score
from sagetable.games.territories.kernel.policies.round_features import write_round_features
from sagetable.games.territories.kernel.policies.simple_levels import best_scored
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.codes import Code, kind_of, operand
from sagetable.games.territories.kernel.rules.dealing import discard
from sagetable.games.territories.kernel.rules.declaring import declare, shared_card_for
from sagetable.games.territories.kernel.rules.state import Game, next_task, opponents
from sagetable.games.territories.kernel.rules.steps import (
    decide,
    draw_outcome,
    seat_to_act,
    waits_for_chance,
)
from sagetable.jit.bit_sets import has, members, only
from sagetable.jit.subroutines import subroutine

_LEARNED_KINDS = (c.DECLARING, c.ACTING, c.SURGING, c.REVIVING, c.SWAPPING_PIECES)
_MOST_JUDGED = 9


class Judging:
    scoring: Scoring
    evaluation: Evaluation
    known: Game  # without the cards that the seat cannot see
    after: Game
    rival_row: Row
    gains: Annotated[list[float], _MOST_JUDGED]


@subroutine
def play_out(game: Game, last_round: int, model: Model, work: Judging) -> int:
    """Play until a later round begins or the game is at its end. Returns how many decisions."""
    decisions = 0
    while game.round <= last_round and game.phase != c.END:
        if waits_for_chance(game):
            draw_outcome(game)
            continue
        if judge_actions(game, model, work):
            for index in range(work.scoring.actions.count):
                work.scoring.values[index] = work.gains[index]
        decide(game, best_scored(work.scoring))
        decisions += 1
    return decisions


@subroutine
def judge_actions(game: Game, model: Model, work: Judging) -> bool:
    """Fill in `work.scoring`, and then `work.gains` unless the heuristics suffice. Says which."""
    actions, kind = work.scoring.actions, kind_of(next_task(game))
    list_likely_actions(game, actions)
    if actions.count == 1:
        return False
    score_actions(game, work.scoring, True)
    if kind not in _LEARNED_KINDS:
        return False
    _keep_the_best(work.scoring)
    work.known = game
    return_hidden_cards(work.known, seat_to_act(game))
    for index in range(actions.count):
        work.gains[index] = score(model.action, action_inputs(work, index), work.evaluation.layers)
    return True


@subroutine
def _keep_the_best(scoring: Scoring) -> None:
    """By the heuristics. Passing, waiting and redrawing are always kept."""
    actions, values = scoring.actions, scoring.values
    while actions.count > _MOST_JUDGED:
        worst = actions.count - 1
        for index in range(2, actions.count):
            worst = index if values[index] < values[worst] else worst
        actions.count -= 1
        actions.codes[worst], values[worst] = actions.codes[actions.count], values[actions.count]


@subroutine
def action_inputs(work: Judging, index: int) -> Row:
    """The network's inputs for one of the actions that were just judged."""
    work.after = work.known
    game, values = work.after, work.scoring.values
    seat, action = seat_to_act(game), work.scoring.actions.codes[index]
    _take_effect(game, seat, action)
    write_features(game, work.evaluation.features)
    row = work.evaluation.features.rows[seat]
    write_round_features(game, seat, seat, row)
    sums = row.count
    for _ in range(ROUND_INPUTS):
        put(row, 0.0)
    for rival in members(opponents(game, seat)):
        work.rival_row.count = 0
        write_round_features(game, rival, seat, work.rival_row)
        for place in range(ROUND_INPUTS):
            row.values[sums + place] += work.rival_row.values[place]
    _write_decision(game, action, values[index] - values[0], row)
    return row


@subroutine
def _take_effect(game: Game, seat: int, action: Code) -> None:
    """What the action does at once, with nothing that follows from it."""
    clan = game.clans[seat]
    if is_placing(action):
        try_out(game, action)
    elif action == c.DO_REDRAW:
        for card in range(c.HAND_CARDS):
            discard(game, card, clan.hand[card])
            clan.hand[card] = 0
        clan.hand_size = 0
    elif kind_of(next_task(game)) == c.DECLARING and action != c.DO_PASS:
        declare(game, seat, action)


@subroutine
def _write_decision(game: Game, action: Code, heuristic_gain: float, row: Row) -> None:
    """`DECISION_INPUTS` numbers."""
    task, shared = next_task(game), only(shared_card_for(game, seat_to_act(game)))
    for kind in _LEARNED_KINDS:
        put(row, kind_of(task) == kind)
    for flag in (
        action == c.DO_PASS,
        action == c.DO_PASS and operand(task, 1) + 1 == game.rules.players,  # it ends the phase
        action == c.DO_REDRAW,
        has(shared, c.ATTACK),
        has(shared, c.BLOCK),
        has(shared, c.ANTI_BLOCK),
    ):
        put(row, flag)
    put(row, heuristic_gain)
