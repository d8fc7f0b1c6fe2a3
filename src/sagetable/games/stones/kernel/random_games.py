"""Games between random bots, vectorised: each SIMD lane plays a game of its own.

Each pass takes every game through one part of its turn with no branch, so that the compiler can
step several games in one instruction. Short passes let the CPU overlap those instructions too.
The games are identical to those that `play_games` gives one by one.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sagetable.games.stones.kernel.bitboards import FILL_STRIDES, sandwich
from sagetable.games.stones.kernel.bot_games import gives_up
from sagetable.games.stones.kernel.dice import dice_for_turn
from sagetable.games.stones.kernel.moves import LINES
from sagetable.games.stones.kernel.position import (
    KernelSettings,
    Move,
    Position,
    RollEffect,
    occupied,
    position_after,
    roll_effect,
    stones_of,
    wins,
)
from sagetable.games.stones.kernel.tactics import random_choice
from sagetable.games.stones.kernel.turn_logs import NOBODY
from sagetable.jit.decorators import compiled, inlined
from sagetable.jit.random_bits import splitmix

_LANES = 64
_FILL_STRIDES = np.array(FILL_STRIDES).T.copy()
_PLAYING = -2
# One record, so that the compiler can see that no two of its arrays overlap.
_GAMES = np.dtype(
    [
        (field, np.int64, _LANES)
        for fields in (
            ("game", "key", "turns", "placements", "winner"),
            Position._fields,
            ("column", "is_triple", "random_bits"),
            RollEffect._fields,
            ("placed", "lines", "own", "enemies", "taken"),
        )
        for field in fields
    ]
)


@compiled
def play_random_games(
    settings: KernelSettings, key: int, first: int, results: NDArray[Any]
) -> None:
    """Fill in a `bot_games.RESULT` for each game from the index `first` on."""
    lanes = np.zeros(1, _GAMES)[0]
    for lane in range(_LANES):
        _begin(lanes, lane, lane, splitmix(key, first + lane))
    begun, unfinished = _LANES, len(results)
    while unfinished:
        _roll(lanes)
        _set_effects(settings, lanes)
        _place(settings, lanes)
        _capture(settings, lanes)
        _end_turns(settings, lanes)
        for lane in range(_LANES):
            if lanes.winner[lane] == _PLAYING:
                continue
            if lanes.game[lane] < len(results):  # the lanes past the last game just idle
                result = results[lanes.game[lane]]
                result.colour = lanes.winner[lane]
                result.turns, result.placements = lanes.turns[lane], lanes.placements[lane]
                unfinished -= 1
            _begin(lanes, lane, begun, splitmix(key, first + begun))
            begun += 1


@inlined
def _begin(lanes: Any, lane: int, game: int, key: int) -> None:
    lanes.game[lane], lanes.key[lane] = game, key
    lanes.turns[lane] = lanes.placements[lane] = 0
    _set_position(lanes, lane, Position(0, 0, 0, 0))


@inlined
def _position(lanes: Any, lane: int) -> Position:
    return Position(lanes.ones[lane], lanes.twos[lane], lanes.fours[lane], lanes.colour[lane])


@inlined
def _set_position(lanes: Any, lane: int, position: Position) -> None:
    lanes.ones[lane], lanes.twos[lane], lanes.fours[lane], lanes.colour[lane] = position


@inlined
def _effect(lanes: Any, lane: int) -> RollEffect:
    return RollEffect(lanes.cells[lane], lanes.goes_again[lane] != 0, lanes.wipes[lane] != 0)


@inlined
def _roll(lanes: Any) -> None:
    for lane in range(_LANES):
        dice = dice_for_turn(lanes.key[lane], lanes.turns[lane])
        lanes.column[lane], lanes.is_triple[lane] = dice.column, dice.is_triple
        lanes.random_bits[lane] = dice.random_bits


@inlined
def _set_effects(settings: KernelSettings, lanes: Any) -> None:
    for lane in range(_LANES):
        position = _position(lanes, lane)
        effect = roll_effect(settings, position, lanes.column[lane], lanes.is_triple[lane] != 0)
        lanes.cells[lane], lanes.goes_again[lane], lanes.wipes[lane] = effect
        lanes.winner[lane] = position.colour if wins(settings, position, effect) else _PLAYING
        own = stones_of(position, position.colour)
        lanes.own[lane], lanes.enemies[lane], lanes.taken[lane] = own, occupied(position) & ~own, 0


@inlined
def _place(settings: KernelSettings, lanes: Any) -> None:
    for lane in range(_LANES):
        effect = _effect(lanes, lane)
        lanes.placed[lane], lanes.lines[lane] = random_choice(
            settings, effect, lanes.random_bits[lane]
        )


@inlined
def _capture(settings: KernelSettings, lanes: Any) -> None:
    for direction in range(LINES):
        strides = (
            _FILL_STRIDES[direction, 0],
            _FILL_STRIDES[direction, 1],
            _FILL_STRIDES[direction, 2],
        )
        step_mask = settings.step_masks[direction]
        for lane in range(_LANES):
            line = sandwich(
                lanes.placed[lane], lanes.own[lane], lanes.enemies[lane], strides, step_mask
            )
            lanes.taken[lane] |= line if lanes.lines[lane] & 1 << direction else 0


@inlined
def _end_turns(settings: KernelSettings, lanes: Any) -> None:
    for lane in range(_LANES):
        move = Move(lanes.placed[lane], lanes.taken[lane])
        effect = _effect(lanes, lane)
        _set_position(lanes, lane, position_after(settings, _position(lanes, lane), effect, move))
        lanes.turns[lane] += 1
        lanes.placements[lane] += move.placed != 0
        is_endless = gives_up(settings, lanes.turns[lane], lanes.placements[lane])
        winner = lanes.winner[lane]
        lanes.winner[lane] = NOBODY if is_endless & (winner == _PLAYING) else winner
