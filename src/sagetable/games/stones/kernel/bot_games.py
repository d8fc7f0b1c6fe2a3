"""Plays whole games between bots, without leaving compiled code."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sagetable.games.stones.kernel.bitboards import index_of
from sagetable.games.stones.kernel.dice import dice_for_turn
from sagetable.games.stones.kernel.position import (
    KernelSettings,
    Move,
    Position,
    occupied,
    position_after,
    roll_effect,
    seat_of,
    wins,
)
from sagetable.games.stones.kernel.search import STAGES, sage_move
from sagetable.games.stones.kernel.tactics import adept_move, novice_move, random_move
from sagetable.games.stones.kernel.turn_logs import MISSED, NOBODY, WIPED
from sagetable.interfaces.bots import LONGEST_BOT_GAME
from sagetable.jit.decorators import compiled, inlined
from sagetable.jit.random_bits import splitmix

LEVELS = ("random", "novice", "adept", "sage")
RANDOM, NOVICE, ADEPT, SAGE = range(len(LEVELS))


@inlined
def gives_up(settings: KernelSettings, turns: int, placements: int) -> bool:
    """Whether the game has had as many steps as bots alone will take. A claim is a step too."""
    return turns + (placements << settings.must_claim) >= LONGEST_BOT_GAME


@compiled
def play_games(
    settings: KernelSettings,
    levels: NDArray[np.int64],
    key: int,
    first: int,
    results: NDArray[Any],
    log: NDArray[Any],
    networks: NDArray[Any],
) -> int:
    """Fill in a `RESULT` for each game from the index `first` on, and return how many there were.

    Unless `log` is empty it gets every `TURN`, and play stops when another game might not fit.
    """
    logged = 0
    for game in range(len(results)):
        if len(log) and logged + LONGEST_BOT_GAME > len(log):
            return game
        game_key, position = splitmix(key, first + game), Position(0, 0, 0, 0)
        winner, turns, placements = NOBODY, 0, 0
        while winner == NOBODY and not gives_up(settings, turns, placements):
            dice = dice_for_turn(game_key, turns)
            effect = roll_effect(settings, position, dice.column, dice.is_triple)
            level = levels[(seat_of(settings, position.colour) - first - game) % len(levels)]
            if not effect.cells:
                move = Move(0, 0)
            elif level == RANDOM:
                move = random_move(settings, position, effect, dice.random_bits)
            elif level == NOVICE:
                move = novice_move(settings, position, effect, dice.random_bits)
            elif level == ADEPT:
                move = adept_move(settings, position, effect, dice.random_bits)
            else:
                move = sage_move(settings, position, effect, dice.random_bits, networks, STAGES)
            if wins(settings, position, effect):
                winner = position.colour
                if settings.must_claim:  # the game is over before the claim
                    move = Move(move.placed, 0)
            if len(log):
                turn = log[logged]
                turn.colour, turn.roll = position.colour, dice.roll
                turn.cell = (
                    index_of(move.placed) if effect.cells else WIPED if effect.wipes else MISSED
                )
                turn.taken = occupied(position) if effect.wipes else move.taken
                logged += 1
            position = position_after(settings, position, effect, move)
            turns, placements = turns + 1, placements + (effect.cells != 0)
        result = results[game]
        result.colour, result.turns, result.placements = winner, turns, placements
    return len(results)
