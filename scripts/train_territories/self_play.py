"""Plays the training games in the kernel, and notes what the sage learns from."""

from typing import Annotated, Any

from numpy.typing import NDArray

from sagetable.games.territories.kernel.policies.action_values import Scoring
from sagetable.games.territories.kernel.policies.evaluator import Model
from sagetable.games.territories.kernel.policies.features import Features, write_features
from sagetable.games.territories.kernel.policies.inference import deal_again, situation
from sagetable.games.territories.kernel.policies.rollout_policy import rollout_action
from sagetable.games.territories.kernel.policies.simple_levels import random_action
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

# The chances of a random action, so that the network also sees positions that the policy avoids.
_EXPLORING_PLACES, _EXPLORING_DECLARATIONS = 0.08, 0.015
_GUESSING = 0.03  # the chance that a decision is used to check the odds of the hidden cards


class SelfPlay:
    game: Game
    guess: Game
    scoring: Scoring
    features: Features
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
    game, written = work.game, 0
    for number in range(len(results)):
        work.game = openings[0]
        game.key = splitmix(key, number)
        while game.winner == NONE:
            this_round = game.round
            _take_step(work, models[0])
            if game.round > this_round:
                write_features(game, work.features)
                for seat in range(game.rules.players):
                    for index in range(INPUTS):
                        inputs[written, seat, index] = work.features.rows[seat].values[index]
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
    exploring = _EXPLORING_DECLARATIONS if kind == c.DECLARING else 0.0
    if kind in (c.ACTING, c.REVIVING, c.SWAPPING_PIECES):
        exploring = _EXPLORING_PLACES
    if kind == c.DEPLOYING:
        action = work.deployments[seat_to_act(game)] = _random_deployment(game)
    elif bot_random(game) < exploring:
        action = random_action(game, work.scoring.actions)
    else:
        action = rollout_action(game, work.scoring)
    decide(game, action)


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
