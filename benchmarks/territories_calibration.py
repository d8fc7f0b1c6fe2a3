"""How often a seat wins Territories, against the chance that the bots gave it, by tenths.

python benchmarks/territories_calibration.py --players 2 --games 2000
"""

import argparse
import time
from random import Random

import numpy as np

import sagetable
from sagetable.games.territories.policies.search.chances import chances
from sagetable.games.territories.rules import engine
from sagetable.records.reading import read_record

FIRST_SEED = 2_000_000  # the bots were tuned on other seeds
MOMENTS_A_GAME = 5


def tally(players: int, level: str, seed: int) -> np.ndarray:
    """For a spectator and for a seat, by tenth: the forecasts made, their sum, and the wins."""
    game, bot = sagetable.new_game("territories", players, seed), sagetable.new_bot(level, seed)
    while not game.is_over:
        game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    *states, _ = (moment.state for moment in read_record(game.record()).game.history())
    counts, random = np.zeros((2, 10, 3)), Random(seed)
    for state in random.choices(states, k=MOMENTS_A_GAME):
        for by_tenth, viewer in zip(counts, (None, random.randrange(players)), strict=True):
            for seat, chance in enumerate(chances(engine.view(state, viewer), random)):
                by_tenth[min(int(10 * chance), 9)] += 1, chance, seat == game.winner
    return counts


def summary(games: np.ndarray) -> str:
    """One tenth. A game's forecasts share a result, so the interval is worked out over games."""
    made, forecast, won = games.T
    if not made.any():
        return "none"
    share = won.sum() / made.sum()
    margin = 1.96 * np.linalg.norm(won - share * made) / made.sum()
    return f"said {forecast.sum() / made.sum():5.1%}, won {share:5.1%} ± {margin:4.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--level", default="adept", help="the bot in every seat")
    given = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + given.games)
    games = np.array([tally(given.players, given.level, seed) for seed in seeds])
    print(f"{'Tenth':8}{'A spectator':36}A seat")
    for tenth in range(10):
        print(f"{tenth + 1:<8}{summary(games[:, 0, tenth]):36}{summary(games[:, 1, tenth])}")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
