"""How often a seat wins Territories, against the chance that the sage gave it, by tenths.

python benchmarks/territories/calibration.py --players 2

The games are between adepts. Each moment is played to its end many times, with the true hands.
"""

import argparse
import time
from itertools import accumulate
from random import Random

import numpy as np

from sagetable.games.registry import bot_suite
from sagetable.games.territories.kernel.bot_games import ADEPT, IS_OVER, Table, begin, play_on
from sagetable.games.territories.kernel.rules.codes import NO_ACTION
from sagetable.games.territories.kernel.to_kernel import game_of
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.model.state import State
from sagetable.interfaces.bots import BotSuite
from sagetable.jit.records import new_records
from sagetable.lab.matches.match import Match

SEED = 2_000_000  # the bots were tuned on other seeds
MOMENTS_A_GAME, ENDINGS_A_MOMENT = 5, 16


def shares_won(state: State, key: int) -> np.ndarray:
    tables, starts = new_records(Table), game_of(state)
    levels, wins = np.full(len(state.position.clans), ADEPT), np.zeros(len(state.position.clans))
    for ending in range(ENDINGS_A_MOMENT):
        begin(tables, starts, levels, key, ending)
        while play_on(tables, NO_ACTION) != IS_OVER:
            pass
        wins[tables[0]["game"]["winner"]] += 1
    return wins / ENDINGS_A_MOMENT


def tally(match: Match, index: int, suite: BotSuite) -> np.ndarray:
    """For a spectator and for a seat, by tenth: the forecasts made, their sum, and the wins."""
    players = len(match.bots)
    opening = engine.opening(players, match.setup().options)
    steps = match.bulk.steps(match.setup(), match.bots, match.seed, index)
    states = list(accumulate(steps[:-1], engine.advance, initial=opening))
    counts, random = np.zeros((2, 10, 3)), Random(index)
    for state in random.choices(states, k=MOMENTS_A_GAME):
        won = shares_won(state, random.getrandbits(63))
        for by_tenth, viewer in zip(counts, (None, random.randrange(players)), strict=True):
            for seat, chance in enumerate(suite.chances(engine.view(state, viewer), random)):
                by_tenth[min(int(10 * chance), 9)] += 1, chance, won[seat]
    return counts


def summary(games: np.ndarray) -> str:
    """One tenth. A game's moments are alike, so the interval is worked out over games."""
    made, forecast, won = games.T
    if not made.any():
        return "none"
    share = won.sum() / made.sum()
    margin = 1.96 * np.linalg.norm(won - share * made) / made.sum()
    return f"said {forecast.sum() / made.sum():5.1%}, won {share:5.1%} ± {margin:4.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--plain", action="store_true", help="the sage that plays at tables")
    given = parser.parse_args()
    match = Match("territories", {}, ("adept",) * given.players, SEED)
    suite = bot_suite("territories") if given.plain else match.suite
    games = np.array([tally(match, index, suite) for index in range(given.games)])
    print(f"{'Tenth':8}{'A spectator':36}A seat")
    for tenth in range(10):
        print(f"{tenth + 1:<8}{summary(games[:, 0, tenth]):36}{summary(games[:, 1, tenth])}")
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
