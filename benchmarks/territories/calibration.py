"""How often a seat wins Territories, against the chance that the bots gave it, by tenths.

python benchmarks/territories/calibration.py --players 2 --games 2000
"""

import argparse
import time
from itertools import accumulate
from random import Random

import numpy as np

from sagetable.games.registry import bot_suite
from sagetable.games.territories.rules import engine
from sagetable.interfaces.bots import BotSuite
from sagetable.lab.matches.match import Match

SEED = 2_000_000  # the bots were tuned on other seeds
MOMENTS_A_GAME = 5


def tally(match: Match, index: int, suite: BotSuite) -> np.ndarray:
    """For a spectator and for a seat, by tenth: the forecasts made, their sum, and the wins."""
    players = len(match.bots)
    opening = engine.opening(players, match.setup().options)
    steps = match.bulk.steps(match.setup(), match.bots, match.seed, index)
    *states, end = accumulate(steps, engine.advance, initial=opening)
    counts, random = np.zeros((2, 10, 3)), Random(index)
    for state in random.choices(states, k=MOMENTS_A_GAME):
        for by_tenth, viewer in zip(counts, (None, random.randrange(players)), strict=True):
            for seat, chance in enumerate(suite.chances(engine.view(state, viewer), random)):
                by_tenth[min(int(10 * chance), 9)] += 1, chance, seat == end.position.winner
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
    parser.add_argument("--plain", action="store_true", help="the sage that plays at tables")
    given = parser.parse_args()
    match = Match("territories", {}, (given.level,) * given.players, SEED)
    suite = bot_suite("territories") if given.plain else match.suite
    games = np.array([tally(match, index, suite) for index in range(given.games)])
    print(f"{'Tenth':8}{'A spectator':36}A seat")
    for tenth in range(10):
        print(f"{tenth + 1:<8}{summary(games[:, 0, tenth]):36}{summary(games[:, 1, tenth])}")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
