"""Whether ratings recover a known order of strength, in real games; and the bots' anchors.

python benchmarks/club/ratings.py
python benchmarks/club/ratings.py --anchors territories --games 200
"""

import argparse
import math
import statistics
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from scipy.stats import spearmanr

from sagetable.bots.levels import LEVELS, Bot, TableBot
from sagetable.club.ratings import START, of_bot, rated
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.games.registry import GAMES

CLUBS = 10
CHECKPOINTS = (10, 30, 100)  # games for each player
BOT_SHARE = 0.25  # of the games have a bot in one seat


class Person(NamedTuple):
    """Plays as `adept` with some probability, and otherwise at random. So more care is stronger."""

    care: float

    def level(self, random: Random) -> str:
        return "adept" if random.random() < self.care else "random"


PEOPLE = [Person(care / 7) for care in range(8)]


def winner(game: str, seats: Sequence[Person | str], random: Random, kind: type[Bot] = Bot) -> int:
    bots = {level: kind(level, random.getrandbits(32)) for level in LEVELS}
    running, seed = RunningGame(checked_setup(GAMES[game], len(seats), {})), random.getrandbits(64)
    running.advance_by_chance(seed)
    while running.winner is None:
        who = seats[seat := running.to_act[0]]
        bot = bots[who if isinstance(who, str) else who.level(random)]
        running.play(seat, bot.choose(running.view(seat)), seed)
    return running.winner


def club(game: str, size: int, random: Random) -> list[list[float]]:
    """The people's ratings at each checkpoint."""
    anchors = GAMES[game].bot_ratings
    ratings, seen = dict.fromkeys(PEOPLE, START), []
    for goal in CHECKPOINTS:
        while statistics.fmean(each.games for each in ratings.values()) < goal:
            seats: list[Person | str] = [*random.sample(PEOPLE, size)]
            if random.random() < BOT_SHARE:
                seats[random.randrange(size)] = random.choice(["random", "novice", "adept"])
            won = winner(game, seats, random)
            before = [
                of_bot(anchors[each]) if isinstance(each, str) else ratings[each] for each in seats
            ]
            after = rated(before, [(won, seat) for seat in range(size) if seat != won])
            ratings |= {
                each: new for each, new in zip(seats, after, strict=True) if each in ratings
            }
        seen.append([each.mu for each in ratings.values()])
    return seen


def recovery() -> None:
    for game, size in (("stones", 2), ("stones", 6), ("territories", 2), ("territories", 4)):
        clubs = [club(game, size, Random(seed)) for seed in range(CLUBS)]
        orders = [
            statistics.fmean(spearmanr(ratings, range(len(PEOPLE))).statistic for ratings in at)
            for at in zip(*clubs, strict=True)
        ]
        ends = [round(statistics.fmean(each[-1][end] for each in clubs)) for end in (0, -1)]
        print(
            f"{game}, {size}: Spearman {' '.join(f'{each:.2f}' for each in orders)}; ends {ends}",
            flush=True,
        )


def anchors(game: str, games: int) -> None:
    """Between the bots as they play at a table, with the seats changed each game."""
    for weaker, stronger in pairwise(LEVELS):
        seats = [[weaker, stronger], [stronger, weaker]]
        wins = sum(winner(game, seats[n % 2], Random(n), TableBot) != n % 2 for n in range(games))
        gap = 400 * math.log10(wins / (games - wins))
        margin = 1.96 * 400 / math.log(10) * math.sqrt(1 / wins + 1 / (games - wins))
        print(
            f"{stronger} beats {weaker} in {wins} of {games}: {gap:.0f} ± {margin:.0f} points",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--anchors", choices=list(GAMES))
    parser.add_argument("--games", type=int, default=200)
    given = parser.parse_args()
    anchors(given.anchors, given.games) if given.anchors else recovery()
