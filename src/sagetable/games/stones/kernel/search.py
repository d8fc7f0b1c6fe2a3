"""The `sage` bot: an expectimax search over the dice, with the network at its leaves.

Inside the search each colour plays greedily, by the network. A sequence of rolls is followed while
its probability is at least a cutoff, so likely lines go deepest. Every candidate move meets the
same rolls, and the work is bounded by the cutoff and not by a clock.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sagetable.games.stones.kernel.bitboards import WIDTH, lowest
from sagetable.games.stones.kernel.dice import MISS, MISSES, is_triple
from sagetable.games.stones.kernel.moves import MOST_MOVES, list_moves
from sagetable.games.stones.kernel.network import certain_win, evaluate
from sagetable.games.stones.kernel.position import (
    KernelSettings,
    Move,
    Position,
    RollEffect,
    position_after,
    roll_effect,
    wins,
)
from sagetable.games.stones.policies.formulas import ALL_ROLLS, ROLLS_BY_COLUMN, SEARCH_TIE_BREAK
from sagetable.jit.decorators import compiled, inlined
from sagetable.jit.random_bits import splitmix
from sagetable.jit.simd import Vector, item, row, set_row

# Probability cutoffs.
NO_ROLLS = 2.0  # above any probability, so the position is evaluated as it stands
ONE_TURN = 1.0
DEEPEST = 1 / 200

# For each stage of the search: its cutoff, the most moves that go on to the next stage, and how far
# behind the best they may be.
STAGES = np.array(
    [
        (NO_ROLLS, 6, 0.04),
        (ONE_TURN, 4, 0.015),
        (1 / 30, 3, 0.006),
        (DEEPEST, 1, 0),
    ]
)


@inlined
def seats_chance(settings: KernelSettings, chances: Vector, colour: int) -> float:
    """The chance of this colour's player."""
    partners = item(chances, colour ^ 1) if settings.is_paired else 0
    return float(item(chances, colour) + partners)


@inlined
def odds_of(column: int) -> float:
    return (MISSES if column == MISS else ROLLS_BY_COLUMN[column]) / ALL_ROLLS


@compiled
def greedy_move(
    settings: KernelSettings,
    position: Position,
    effect: RollEffect,
    network: Any,
    moves: NDArray[np.int64],
) -> Move:
    """The move that the network rates best. It leaves the chances after it in `network.chances`."""
    best = Move(lowest(effect.cells), 0)
    best_chances, best_value = certain_win(network, position.colour), -1.0
    if not effect.cells:
        evaluate(settings, position_after(settings, position, effect, best), network)
    elif not wins(settings, position, effect):
        for index in range(list_moves(settings, position, effect.cells, moves)):
            move = Move(moves[index, 0], moves[index, 1])
            evaluate(settings, position_after(settings, position, effect, move), network)
            value = seats_chance(settings, row(network.chances, 0), position.colour)
            if value > best_value:
                best, best_chances, best_value = move, row(network.chances, 0), value
        set_row(network.chances, 0, best_chances)
    return best


@compiled
def look_ahead(settings: KernelSettings, position: Position, cutoff: float, network: Any) -> None:
    """Leave the chances of a position between turns in `network.chances`."""
    if cutoff > ONE_TURN:
        evaluate(settings, position, network)
        return
    expected, moves = certain_win(network, 0) * 0, np.empty((MOST_MOVES, 2), np.int64)
    unexplored = [(position, 1.0)]
    while unexplored:
        position, likelihood = unexplored.pop()
        for column in range(MISS, WIDTH):
            effect = roll_effect(settings, position, column, is_triple(column))
            probability = likelihood * odds_of(column)
            move = greedy_move(settings, position, effect, network, moves)
            if probability >= cutoff and not wins(settings, position, effect):
                unexplored.append((position_after(settings, position, effect, move), probability))
            else:
                expected += row(network.chances, 0) * probability
    set_row(network.chances, 0, expected)


@compiled
def sage_move(
    settings: KernelSettings,
    position: Position,
    effect: RollEffect,
    random_bits: int,
    networks: NDArray[Any],
    stages: NDArray[np.float64],
) -> Move:
    """Evaluate every move, then search fewer of them more deeply at each stage."""
    network, moves = networks[0], np.empty((MOST_MOVES, 2), np.int64)
    left = 1 if wins(settings, position, effect) else MOST_MOVES
    left = min(left, list_moves(settings, position, effect.cells, moves))
    values = np.empty(left)
    for stage in range(len(stages)):
        if left == 1:
            break
        for index in range(left):
            placed, taken = moves[index, 0], moves[index, 1]
            ahead = position_after(settings, position, effect, Move(placed, taken))
            look_ahead(settings, ahead, stages[stage, 0], network)
            value = seats_chance(settings, row(network.chances, 0), position.colour)
            value += splitmix(random_bits, placed) * SEARCH_TIE_BREAK
            _insert(moves, values, index, placed, taken, value)
        left = min(left, int(stages[stage, 1]))
        while values[left - 1] < values[0] - stages[stage, 2]:
            left -= 1
    return Move(moves[0, 0], moves[0, 1])


@inlined
def _insert(moves: Any, values: Any, place: int, placed: int, taken: int, value: float) -> None:
    """Insert a move among the first `place` moves, which are sorted with the best first."""
    while place and values[place - 1] < value:
        moves[place, 0], moves[place, 1] = moves[place - 1, 0], moves[place - 1, 1]
        values[place] = values[place - 1]
        place -= 1
    moves[place, 0], moves[place, 1], values[place] = placed, taken, value
