"""The baseline for `sage`: plain UCT with random playouts, for two players and automatic captures.

Dice are sampled on the way down, a playout adds one node, and the most visited move is played.
"""

import math

import numpy as np
from numba import njit

from sagetable.games.stones.kernel.bitboards import CELLS, HEIGHT, index_of, lowest
from sagetable.games.stones.kernel.dice import dice_for_turn
from sagetable.games.stones.kernel.position import (
    KernelSettings,
    Move,
    Position,
    RollEffect,
    captured,
    position_after,
    roll_effect,
    seat_of,
    wins,
)
from sagetable.games.stones.kernel.tactics import random_move
from sagetable.jit.random_bits import splitmix

PLAYOUTS = 10_000
EXPLORATION = math.sqrt(2)  # UCB1's own
_MISSED, _WIPED = CELLS, CELLS + 1


@njit(error_model="numpy")
def uct_move(settings: KernelSettings, root: Position, root_effect: RollEffect, key: int) -> Move:
    # A node is a position between turns. Its children are by rolled column and row.
    children = np.zeros((PLAYOUTS + 1, CELLS + 2), np.int32)
    visits, won = np.zeros(PLAYOUTS + 1), np.zeros(PLAYOUTS + 1)
    path, movers = np.zeros(PLAYOUTS, np.int32), np.zeros(PLAYOUTS, np.int32)
    root_column, nodes = index_of(lowest(root_effect.cells)) // HEIGHT, 1
    for playout in range(PLAYOUTS):
        game_key, position, effect, column = splitmix(key, playout), root, root_effect, root_column
        node, depth, turn, random_bits, in_tree = 0, 0, 0, splitmix(key, -playout), True
        while not wins(settings, position, effect):
            move, branch = Move(0, 0), _WIPED if effect.wipes else _MISSED
            if effect.cells and in_tree:
                rows = children[node, column * HEIGHT :]
                placed = _select(effect.cells, rows, visits, won, random_bits)
                move = Move(placed, captured(settings, position, position.colour, placed))
                branch = column * HEIGHT + index_of(placed) % HEIGHT
            elif effect.cells:
                move = random_move(settings, position, effect, random_bits)
            if in_tree:
                if not children[node, branch]:
                    children[node, branch], nodes, in_tree = nodes, nodes + 1, False
                node = children[node, branch]
                path[depth], movers[depth] = node, seat_of(settings, position.colour)
                depth += 1
            position = position_after(settings, position, effect, move)
            _, column, is_triple, random_bits = dice_for_turn(game_key, turn)
            effect, turn = roll_effect(settings, position, column, is_triple), turn + 1
        for step in range(depth):
            visits[path[step]] += 1
            won[path[step]] += movers[step] == seat_of(settings, position.colour)
    by_row = visits[children[0, root_column * HEIGHT : (root_column + 1) * HEIGHT]]
    placed = 1 << root_column * HEIGHT + by_row.argmax() if nodes > 1 else lowest(root_effect.cells)
    return Move(placed, captured(settings, root, root.colour, placed))


@njit(error_model="numpy")
def _select(
    cells: int,
    children: np.ndarray,
    visits: np.ndarray,
    won: np.ndarray,
    random_bits: int,
) -> int:
    """An untried cell at random, or else the best by UCB1."""
    tries = 1.0
    for row in range(HEIGHT):
        tries += visits[children[row]]
    log_tries, best, best_bound = math.log(tries), 0, -1.0
    while cells:
        cell = lowest(cells)
        cells ^= cell
        child = children[index_of(cell) % HEIGHT]
        if child:
            bound = won[child] / visits[child] + EXPLORATION * math.sqrt(log_tries / visits[child])
        else:
            bound = 100.0 + splitmix(random_bits, index_of(cell)) % 1000
        if bound > best_bound:
            best, best_bound = cell, bound
    return best
