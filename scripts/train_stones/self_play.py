"""Self-play: the network plays itself, and each position becomes a training example."""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sagetable.games.stones.kernel.bitboards import WIDTH
from sagetable.games.stones.kernel.dice import MISS, dice_for_turn, is_triple
from sagetable.games.stones.kernel.moves import MOST_MOVES
from sagetable.games.stones.kernel.network import NETWORK, evaluate
from sagetable.games.stones.kernel.position import (
    KernelSettings,
    Position,
    position_after,
    roll_effect,
    wins,
)
from sagetable.games.stones.kernel.search import greedy_move, odds_of
from sagetable.games.stones.kernel.tactics import random_move
from sagetable.jit.random_bits import splitmix

_OUTPUTS = NETWORK["chances"].shape[-1]  # one for each colour, and some to spare
EXAMPLE = np.dtype(
    [("settings", np.int64), ("position", np.int64, 4), ("target", np.float32, _OUTPUTS)]
)
LONGEST_GAME = 160  # turns
_LAMBDA = 0.6
_EXPLORATION = 10  # per cent of moves made at random, in every other game, to vary the positions


@njit(error_model="numpy")
def play_game(
    settings: KernelSettings, key: int, networks: NDArray[Any], examples: NDArray[Any]
) -> int:
    """Fill in a training example for each turn, and say how many.

    This is TD(lambda), but each turn's error is averaged over every roll and not taken from the one
    that fell. That leaves the luck out of the targets, which then need far fewer games.
    """
    network, moves = networks[0], np.empty((MOST_MOVES, 2), np.int64)
    errors, traces = np.zeros((LONGEST_GAME, _OUTPUTS), np.float32), np.full(LONGEST_GAME, _LAMBDA)
    position, turns, is_over = Position(0, 0, 0, 0), 0, False
    while turns < LONGEST_GAME and not is_over:
        example, dice, ahead = examples[turns], dice_for_turn(key, turns), position
        evaluate(settings, position, network)
        for field in range(4):
            example.position[field] = position[field]
        for colour in range(_OUTPUTS):
            example.target[colour] = network.chances[0, colour]
            errors[turns, colour] = -network.chances[0, colour]
        for column in range(MISS, WIDTH):
            effect = roll_effect(settings, position, column, is_triple(column))
            move = greedy_move(settings, position, effect, network, moves)
            for colour in range(_OUTPUTS):
                errors[turns, colour] += odds_of(column) * network.chances[0, colour]
            if column == dice.column:
                if effect.cells and key & 1 and splitmix(dice.random_bits, 0) % 100 < _EXPLORATION:
                    move = random_move(settings, position, effect, dice.random_bits)
                    traces[turns] = 0
                ahead = position_after(settings, position, effect, move)
                is_over = wins(settings, position, effect)
        position, turns = ahead, turns + 1
    for colour in range(_OUTPUTS):
        error = 0.0
        for turn in range(turns - 1, -1, -1):
            error = errors[turn, colour] + traces[turn] * error
            examples[turn].target[colour] += error
    return turns
