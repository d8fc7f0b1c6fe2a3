"""Searches Sage Stones positions for puzzles: `interfaces.puzzles.Mining`. It needs Numba."""

from collections.abc import Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from sagetable.core.steps import Action
from sagetable.games.stones.bots.threats import within_reach
from sagetable.games.stones.kernel.conversion import effect_of, kernel_settings, position_of
from sagetable.games.stones.kernel.dice import dice_for_turn
from sagetable.games.stones.kernel.moves import MOST_MOVES
from sagetable.games.stones.kernel.network import trained_network
from sagetable.games.stones.kernel.position import (
    KernelSettings,
    Move,
    Position,
    RollEffect,
    position_after,
    roll_effect,
    wins,
)
from sagetable.games.stones.kernel.search import greedy_move, seats_chance
from sagetable.games.stones.policies.cell_numbers import bitboard_of
from sagetable.games.stones.rules.board import Cell
from sagetable.games.stones.rules.state import State
from sagetable.games.stones.rules.view import StonesView
from sagetable.interfaces.puzzles import Budget
from sagetable.jit.decorators import compiled
from sagetable.jit.random_bits import splitmix
from sagetable.jit.simd import row

# The depth is in turns.
FINDING = Budget(playouts=32, depth=1)
CONFIRMING = Budget(playouts=1024, depth=12)
_FEWEST_CELLS = 4


def write_position(view: StonesView) -> str | None:
    state = view.position
    if state.supply[state.colour] == 1 or len(view.actions()) < _FEWEST_CELLS:
        return None
    stones = sorted(state.board.stones.items())
    by_colour = (
        " ".join(str(cell) for cell, its_colour in stones if its_colour == colour)
        for colour in range(len(state.supply))
    )
    return "|".join([*by_colour, str(state.colour), str(state.roll)])


def probes(view: StonesView, is_thorough: bool) -> list[Action]:
    return view.actions()


def play_out(
    view: StonesView, actions: Sequence[Action], budget: Budget, key: int
) -> NDArray[np.float64]:
    state, results = view.position, np.empty((len(actions), budget.playouts))
    start = kernel_settings(state.settings), position_of(state), effect_of(state)
    for cell, chances in zip(cast("Sequence[Cell]", actions), results, strict=True):
        taken = state.board.captured(state.board.sandwiches(cell, state.colour))
        move = Move(bitboard_of([cell]), bitboard_of(taken))
        _play_out(*start, move, budget.depth, key, trained_network(), chances)
    return results


@compiled
def _play_out(
    settings: KernelSettings,
    start: Position,
    first_effect: RollEffect,
    first_move: Move,
    turns: int,
    key: int,
    networks: NDArray[Any],
    chances: NDArray[np.float64],
) -> None:
    """After the first move, every colour makes the network's first choice."""
    network, moves = networks[0], np.empty((MOST_MOVES, 2), np.int64)
    for playout in range(len(chances)):
        position = position_after(settings, start, first_effect, first_move)
        for turn in range(turns):
            dice = dice_for_turn(splitmix(key, playout), turn)
            effect = roll_effect(settings, position, dice.column, dice.is_triple)
            move = greedy_move(settings, position, effect, network, moves)
            if wins(settings, position, effect):
                break
            position = position_after(settings, position, effect, move)
        chances[playout] = seats_chance(settings, row(network.chances, 0), start.colour)


def is_easy_to_enter(view: StonesView, answers: Sequence[str]) -> bool:
    return True


def theme_of(view: StonesView, best: Action) -> str | None:
    state, board = view.position, view.position.board
    assert isinstance(best, Cell)
    captures = [cell for cell in board.empty_cells(best.column) if _takes_a_rival(state, cell)]
    sandwiches = board.sandwiches(best, state.colour)
    if best in captures:
        if len(captures) > 1:
            return "choice"
        return "edge" if any(each.wraps for each in sandwiches) else "capture"
    if captures:
        return "restraint"
    after = board.with_stone(best, state.colour).without(board.captured(sandwiches))
    had, has = (within_reach(state, each, state.colour) for each in (board, after))
    return "threat" if has.keys() - had.keys() else "safety"


def _takes_a_rival(state: State, cell: Cell) -> bool:
    taken = state.board.captured(state.board.sandwiches(cell, state.colour))
    return any(state.settings.owners[colour] != state.seat for colour in taken.values())
