"""Plays the training games in the kernel, and notes what the sage learns from."""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from sagetable.games.territories.kernel.policies.evaluator import Model, evaluate
from sagetable.games.territories.kernel.policies.inference import deal_again, situation
from sagetable.games.territories.kernel.policies.learned_policy import (
    Judging,
    action_inputs,
    judge_actions,
)
from sagetable.games.territories.kernel.policies.network import ACTION_INPUTS
from sagetable.games.territories.kernel.policies.simple_levels import (
    adept,
    best_scored,
    random_action,
)
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.camps import DEPLOYING_ORDER, can_deploy
from sagetable.games.territories.kernel.rules.codes import NONE, Code, kind_of, operand, pack
from sagetable.games.territories.kernel.rules.state import (
    FIRST_RETURN_SPOT,
    Game,
    bot_below,
    bot_random,
    next_task,
    opponents,
)
from sagetable.games.territories.kernel.rules.steps import (
    decide,
    draw_outcome,
    seat_to_act,
    waits_for_chance,
)
from sagetable.games.territories.policies.search.features import INPUTS
from sagetable.games.territories.policies.search.inference import SITUATIONS
from sagetable.jit.bit_sets import member_at, members, only
from sagetable.jit.decorators import compiled
from sagetable.jit.random_bits import splitmix
from sagetable.jit.subroutines import subroutine

# The chance of a random placing, so that the networks also see positions that the policy avoids.
_EXPLORING_PLACES = 0.02
# The chances of a little noise on the judged gains, and of a lot.
_SOME_NOISE, _MUCH_NOISE = 0.12, 0.03
_GUESSING = 0.03  # the chance that a decision is used to check the odds of the hidden cards
_MOST_DECISIONS = 150_000  # any more in one lesson are not learned from


class Decisions:
    """The actions that were taken, for the action network to learn from."""

    inputs: Annotated[list[list[np.float32]], _MOST_DECISIONS, ACTION_INPUTS]
    gains: Annotated[list[float], _MOST_DECISIONS]
    seats: Annotated[list[int], _MOST_DECISIONS]
    count: int
    settled: int  # how many have seen their round end


class SelfPlay:
    heuristic_weight: float  # added to the judged gains while the action network knows little
    plays_as_adept: bool
    game: Game
    guess: Game
    judging: Judging
    decisions: Decisions
    deployments: Annotated[list[Code], c.MOST_PLAYERS]
    # By situation and card: how many were hidden in a hand, and how many were guessed to be.
    held: Annotated[list[list[int]], SITUATIONS, c.HAND_CARDS]
    guessed: Annotated[list[list[int]], SITUATIONS, c.HAND_CARDS]
    # By number of players from 2, element and spot.
    deployed: Annotated[list[list[list[int]]], 3, c.ELEMENTS, FIRST_RETURN_SPOT]
    deployed_and_won: Annotated[list[list[list[int]]], 3, c.ELEMENTS, FIRST_RETURN_SPOT]


@compiled
def play_games(
    openings: NDArray[Any],
    key: int,
    models: NDArray[Any],
    works: NDArray[Any],
    inputs: NDArray[Any],
    results: NDArray[Any],
) -> None:
    """Fill in each row of `results` with a game's winner and its number of rounds.

    `inputs` gets the features of every round, game after game.
    """
    work: SelfPlay = works[0]
    game, rows, written = work.game, work.judging.evaluation.features.rows, 0
    for number in range(len(results)):
        work.game = openings[0]
        game.key = splitmix(key, number)
        while game.winner == NONE:
            this_round = game.round
            _take_step(work, models[0])
            if game.round > this_round or game.phase == c.END:
                _settle_decisions(work, models[0])
            if game.round > this_round:
                for seat in range(game.rules.players):
                    for index in range(INPUTS):
                        inputs[written, seat, index] = rows[seat].values[index]
                written += 1
        _count_deployments(work)
        results[number, 0], results[number, 1] = game.winner, game.round


@subroutine
def _take_step(work: SelfPlay, model: Model) -> None:
    game, kind = work.game, kind_of(next_task(work.game))
    is_asked = not waits_for_chance(game)
    if (is_asked or game.phase == c.ORDER) and bot_random(game) < _GUESSING:
        _count_guesses(
            work, seat_to_act(game) if is_asked else bot_below(game, game.rules.players), model
        )
    if not is_asked:
        draw_outcome(game)
        return
    if work.plays_as_adept:
        action = adept(game, work.judging.scoring, False)
    elif kind == c.DEPLOYING:
        action = work.deployments[seat_to_act(game)] = _random_deployment(game)
    elif kind in (c.ACTING, c.REVIVING, c.SWAPPING_PIECES) and bot_random(game) < _EXPLORING_PLACES:
        action = random_action(game, work.judging.scoring.actions)
    elif judge_actions(game, model, work.judging):
        action = _choose_and_note(work, model)
    else:
        action = best_scored(work.judging.scoring)
    decide(game, action)


@subroutine
def _choose_and_note(work: SelfPlay, model: Model) -> Code:
    game, judging, noted = work.game, work.judging, work.decisions
    ticket, best = bot_random(game), 0
    noise = 0.3 if ticket < _MUCH_NOISE else 0.03 * (ticket < _MUCH_NOISE + _SOME_NOISE)
    for index in range(judging.scoring.actions.count):
        judging.gains[index] += work.heuristic_weight * judging.scoring.values[index]
        judging.gains[index] += noise * bot_random(game)
        best = index if judging.gains[index] > judging.gains[best] else best
    if noted.count < _MOST_DECISIONS:
        row, seat = action_inputs(judging, best), seat_to_act(game)
        for index in range(ACTION_INPUTS):
            noted.inputs[noted.count][index] = row.values[index]
        # This baseline sees the hidden cards, so it takes their luck out of the gain.
        evaluate(game, model, judging.evaluation)
        noted.gains[noted.count], noted.seats[noted.count] = -judging.evaluation.chances[seat], seat
        noted.count += 1
    return judging.scoring.actions.codes[best]


@subroutine
def _settle_decisions(work: SelfPlay, model: Model) -> None:
    noted, evaluation = work.decisions, work.judging.evaluation
    evaluate(work.game, model, evaluation)
    for index in range(noted.settled, noted.count):
        noted.gains[index] += evaluation.chances[noted.seats[index]]
    noted.settled = noted.count


@subroutine
def _random_deployment(game: Game) -> Code:
    """Any free formation, with the pieces in any order."""
    while True:
        first = bot_below(game, FIRST_RETURN_SPOT // c.ELEMENTS) * c.ELEMENTS
        left, spots = (only(c.ELEMENTS) - 1) << first, (0, 0, 0, 0, 0)
        for count in range(c.ELEMENTS, 0, -1):
            spot = member_at(left, bot_below(game, count))
            left, spots = left & ~only(spot), (spot, spots[0], spots[1], spots[2], spots[3])
        deployment = pack(c.DO_DEPLOY, spots[0], spots[1], spots[2], spots[3], spots[4])
        if can_deploy(game, seat_to_act(game), deployment):
            return deployment


@subroutine
def _count_guesses(work: SelfPlay, viewer: int, model: Model) -> None:
    game, guess = work.game, work.guess
    work.guess = game
    guess.key = ~game.key
    deal_again(guess, viewer, model)
    for rival in members(opponents(game, viewer)):
        clan, row = game.clans[rival], situation(game, rival)
        for card in range(c.HAND_CARDS):
            work.held[row][card] += clan.hand[card] - clan.seen[viewer][card]
            work.guessed[row][card] += guess.clans[rival].hand[card] - clan.seen[viewer][card]


@subroutine
def _count_deployments(work: SelfPlay) -> None:
    table = work.game.rules.players - 2
    for seat in range(work.game.rules.players):
        for place, element in enumerate(DEPLOYING_ORDER):
            spot = operand(work.deployments[seat], element)
            work.deployed[table][place][spot] += 1
            work.deployed_and_won[table][place][spot] += seat == work.game.winner
