"""Other engines' rates, by CPU time. They need the `rl` extra, and pygame for PettingZoo's."""

import time
from random import Random
from typing import Any

import numpy as np
import open_spiel.python.games  # noqa: F401 (importing it registers the Python games)
import pyspiel
from pettingzoo.classic import connect_four_v3


def _compiled_rollouts(name: str, rollouts: int) -> float:
    """Games a second, with no Python in the loop: a search of one step evaluates just its root."""
    game = pyspiel.load_game(name)
    bot = pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(rollouts, 1), 2, 1, 100, False, 1, False
    )
    state = game.new_initial_state()
    if state.is_chance_node():  # a search cannot begin at backgammon's opening roll
        state.apply_action(state.legal_actions()[0])
    began = time.process_time()
    root = bot.mcts_search(state)
    spent = time.process_time() - began
    return root.explore_count * rollouts / spent


def _random_decisions(game: Any, random: Random) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random.choice(state.chance_outcomes())[0])  # its deals are uniform
        else:
            state.apply_action(random.choice(state.legal_actions()))
            decisions += 1
    return decisions


def connect_four_decisions() -> float:
    game, random, games = pyspiel.load_game("connect_four"), Random(1), 5000
    length = sum(_random_decisions(game, random) for _ in range(games)) / games
    return length * _compiled_rollouts("connect_four", 300_000)


def backgammon_games() -> float:
    return _compiled_rollouts("backgammon", 1500)


def dominoes_decisions() -> float:
    game, random, began = pyspiel.load_game("python_block_dominoes"), Random(1), time.process_time()
    decisions = sum(_random_decisions(game, random) for _ in range(4000))
    return decisions / (time.process_time() - began)


def pettingzoo_steps() -> float:
    env, random, steps, began = connect_four_v3.env(), Random(1), 0, time.process_time()
    for seed in range(1200):
        env.reset(seed=seed)
        for _ in env.agent_iter():
            observation, _, is_over, _, _ = env.last()
            if is_over:
                break
            env.step(random.choice(np.flatnonzero(observation["action_mask"])))
            steps += 1
    return steps / (time.process_time() - began)
