"""Whether the sage's chances of winning come true, tenth by tenth, on fresh games.

python benchmarks/stones/calibration.py --games 5000

Every seat is a sage, and every seat's chance is noted before every roll. The sages search for one
stage of the search unless `--rounds` says more, since it takes many games to see a point or two.
"""

import argparse
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from sagetable.core.options import resolve
from sagetable.games.stones.kernel.conversion import kernel_settings
from sagetable.games.stones.kernel.dice import dice_for_turn
from sagetable.games.stones.kernel.network import trained_network
from sagetable.games.stones.kernel.position import (
    KernelSettings,
    Move,
    Position,
    position_after,
    roll_effect,
    seat_of,
    wins,
)
from sagetable.games.stones.kernel.search import (
    ONE_TURN,
    STAGES,
    look_ahead,
    sage_move,
    seats_chance,
)
from sagetable.games.stones.rules.settings import OPTIONS, settings_for
from sagetable.jit.random_bits import splitmix
from sagetable.jit.simd import row


@njit
def tenths(
    settings: KernelSettings, players: int, seed: int, games: int, networks: Any, stages: Any
) -> NDArray[Any]:
    """By tenth: how many chances fell in it, their sum, and how many came true."""
    totals, network = np.zeros((10, 3)), networks[0]
    for game in range(games):
        position, turn, said = Position(0, 0, 0, 0), 0, []
        while True:
            look_ahead(settings, position, ONE_TURN, network)
            for seat in range(players):
                colour = seat << settings.is_paired
                said.append((seat, seats_chance(settings, row(network.chances, 0), colour)))
            dice, turn = dice_for_turn(splitmix(seed, game), turn), turn + 1
            effect, move = roll_effect(settings, position, dice.column, dice.is_triple), Move(0, 0)
            if wins(settings, position, effect):
                break
            if effect.cells:
                move = sage_move(settings, position, effect, dice.random_bits, networks, stages)
            position = position_after(settings, position, effect, move)
        for seat, chance in said:
            tenth = totals[min(int(chance * 10), 9)]
            tenth[0], tenth[1] = tenth[0] + 1, tenth[1] + chance
            tenth[2] += seat == seat_of(settings, position.colour)
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5, 6])
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--rounds", type=int, default=1)
    given = parser.parse_args()
    print("players | came true less said, in points, by tenth | worst")
    for players in given.players:
        settings = kernel_settings(settings_for(players, resolve(OPTIONS, players, {})))
        seed, stages = given.seed + players, STAGES[: given.rounds]
        count, said, true = tenths(
            settings, players, seed, given.games, trained_network(), stages
        ).T
        gaps = 100 * (true - said) / count
        print(
            players, "|", *(f"{gap:+.1f}" for gap in gaps), f"| {abs(gaps).max():.1f}", flush=True
        )


if __name__ == "__main__":
    main()
