"""How often one bot beats another in two-player games, with seats alternating.

python benchmarks/strength.py stones adept random --games 4000
"""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import sagetable

FIRST_SEED = 1_000_000  # the bots were tuned on seeds below this


def first_bot_wins(game_name: str, levels: tuple[str, str], index: int) -> bool:
    seed, its_seat = FIRST_SEED + index, index % 2
    game = sagetable.new_game(game_name, players=2, seed=seed)
    bots = [sagetable.new_bot(levels[seat ^ its_seat], seed=2 * seed + seat) for seat in (0, 1)]
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    return game.winner == its_seat


def wilson_interval(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    centre = (wins + z * z / 2) / (games + z * z)
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return centre - spread, centre + spread


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("bot")
    parser.add_argument("opponent")
    parser.add_argument("--games", type=int, default=1000)
    given = parser.parse_args()
    play = partial(first_bot_wins, given.game, (given.bot, given.opponent))
    with ProcessPoolExecutor() as pool:
        wins = sum(pool.map(play, range(given.games), chunksize=10))
    low, high = wilson_interval(wins, given.games)
    print(
        f"{given.bot} beat {given.opponent} in {wins} of {given.games} games: "
        f"{wins / given.games:.1%} (95% interval {low:.1%} to {high:.1%})"
    )


if __name__ == "__main__":
    main()
