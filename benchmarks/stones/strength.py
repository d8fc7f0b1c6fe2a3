"""How often the Sage Stones sage beats plain UCT, or adepts, with seats rotating.

python benchmarks/stones/strength.py uct --games 1000

Beside the plain count it gives the same rate with each roll's luck taken off, as the network values
it. Luck averages to zero whatever the network thinks, so that rate is as true, and far less noisy.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numba import njit
from uct import uct_move

from sagetable.core.options import resolve
from sagetable.games.stones.kernel.bitboards import WIDTH
from sagetable.games.stones.kernel.conversion import cell_of, kernel_settings
from sagetable.games.stones.kernel.dice import MISS, dice_for_turn, is_triple
from sagetable.games.stones.kernel.moves import MOST_MOVES
from sagetable.games.stones.kernel.network import trained_network
from sagetable.games.stones.kernel.position import (
    KernelSettings,
    Move,
    Position,
    RollEffect,
    position_after,
    roll_effect,
    seat_of,
    stones_of,
    wins,
)
from sagetable.games.stones.kernel.search import (
    STAGES,
    greedy_move,
    odds_of,
    sage_move,
    seats_chance,
)
from sagetable.games.stones.kernel.tactics import adept_move
from sagetable.games.stones.policies import search
from sagetable.games.stones.policies.cell_numbers import CELLS, bitboard_of
from sagetable.games.stones.rules.actions import Roll
from sagetable.games.stones.rules.board import Board, Cell
from sagetable.games.stones.rules.settings import OPTIONS, Settings, settings_for
from sagetable.games.stones.rules.state import State
from sagetable.jit.random_bits import splitmix
from sagetable.jit.simd import row
from sagetable.lab.matches.wilson import wilson_interval

Chooser = Callable[[KernelSettings, Position, RollEffect, int], Move]


@njit
def _luck(
    settings: KernelSettings, position: Position, rolled: int, seat: int, networks: Any
) -> float:
    luck, network, moves = 0.0, networks[0], np.empty((MOST_MOVES, 2), np.int64)
    for column in range(MISS, WIDTH):
        effect = roll_effect(settings, position, column, is_triple(column))
        greedy_move(settings, position, effect, network, moves)
        chance = seats_chance(settings, row(network.chances, 0), seat << settings.is_paired)
        luck += chance * ((column == rolled) - odds_of(column))
    return luck


@njit
def _to_the_sages_move(
    settings: KernelSettings,
    position: Position,
    key: int,
    turn: int,
    seat: int,
    uct: bool,
    networks: Any,
) -> Any:
    """Play on until the sage must choose or someone is about to win, adding up the sage's luck."""
    luck = 0.0
    while True:
        roll, turn = dice_for_turn(key, turn), turn + 1
        luck += _luck(settings, position, roll.column, seat, networks)
        effect = roll_effect(settings, position, roll.column, roll.is_triple)
        is_over, is_ours = (
            wins(settings, position, effect),
            seat_of(settings, position.colour) == seat,
        )
        if is_over or (is_ours and effect.cells):
            return position, effect, turn, luck, is_over, is_ours
        if not effect.cells:
            move = Move(0, 0)
        elif uct:
            move = uct_move(settings, position, effect, roll.random_bits)
        else:
            move = adept_move(settings, position, effect, roll.random_bits)
        position = position_after(settings, position, effect, move)


def play(
    settings: KernelSettings, key: int, seat: int, uct: bool, choose: Chooser, seconds: list[float]
) -> tuple[bool, float]:
    """Whether the sage won, and its luck."""
    position, turn, total_luck = Position(0, 0, 0, 0), 0, 0.0
    while True:
        position, effect, turn, luck, is_over, is_ours = _to_the_sages_move(
            settings, position, key, turn, seat, uct, trained_network()
        )
        total_luck += luck
        if is_over:
            return is_ours, total_luck
        began = time.process_time()
        move = choose(settings, position, effect, turn)
        seconds.append(time.process_time() - began)
        position = position_after(settings, position, effect, move)


def plain_move(
    rules: Settings, settings: KernelSettings, position: Position, effect: RollEffect, bits: int
) -> Move:
    """The choice of the sage that plays at tables, under the default house rules."""
    held = [stones_of(position, colour) for colour in range(settings.colours)]
    stones = {cell: c for c, own in enumerate(held) for n, cell in enumerate(CELLS) if own >> n & 1}
    supply = tuple(rules.stones - own.bit_count() for own in held)
    roll = Roll((1, 1, 1) if effect.goes_again else (1, 1, 2))  # only a triple matters now
    board, column = Board(rules.rows, rules.wrap, stones), cell_of(effect.cells).column
    cell = search.sage(State(rules, board, supply, position.colour, "place", roll, column), bits)
    assert isinstance(cell, Cell)
    taken = board.captured(board.sandwiches(cell, position.colour))
    return Move(bitboard_of([cell]), bitboard_of(taken))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", choices=["uct", "adept"])
    parser.add_argument("--players", type=int, choices=range(2, 7), default=2)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--rounds", type=int, default=len(STAGES), help="stages of the search")
    parser.add_argument(
        "--bot", choices=["sage", "plain", "uct"], default="sage", help="uct: two players"
    )
    given = parser.parse_args()
    players, stages = given.players, STAGES[: given.rounds]
    rules = settings_for(players, resolve(OPTIONS, players, {}))
    settings = kernel_settings(rules)
    sage = partial(sage_move, networks=trained_network(), stages=stages)
    bots: dict[str, Chooser] = {"sage": sage, "plain": partial(plain_move, rules), "uct": uct_move}
    choose = bots[given.bot]
    keys = njit(lambda seed, games: [splitmix(seed, game) for game in range(games)])
    is_uct, seconds = given.opponent == "uct", []
    play(settings, 0, 0, is_uct, choose, [])  # compiles
    won, luck = np.array(
        [
            play(settings, key, game % players, is_uct, choose, seconds)
            for game, key in enumerate(keys(given.seed, given.games))
        ]
    ).T
    low, high = wilson_interval(int(won.sum()), given.games)
    rate, error = (won - luck).mean(), 1.96 * (won - luck).std() / given.games**0.5
    print(
        f"{given.bot} won {won.mean():.1%} of {given.games} (95% interval {low:.1%} to {high:.1%})"
    )
    print(f"with luck taken off: {rate:.1%} ({rate - error:.1%} to {rate + error:.1%})")
    print(f"a move: mean {1000 * np.mean(seconds):.1f} ms, longest {1000 * max(seconds):.0f} ms")


if __name__ == "__main__":
    main()
