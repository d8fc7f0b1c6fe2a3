"""The engines' speed beside their peers', on one core and by CPU time.

python benchmarks/speed/run.py
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import product
from random import Random
from typing import NamedTuple

import peers

import sagetable
from sagetable.games.registry import GAMES
from sagetable.lab.matches.match import Match
from sagetable.lab.matches.tally import play_and_tally


def match_rate(game: str, level: str, games: int, counted: str) -> float:
    """Through the command itself, with its start-up counted."""
    command = f"-m sagetable match {game} --seats {level},{level} --seed 1 --workers 1 --json"
    before = os.times()
    output = subprocess.check_output([sys.executable, *command.split(), "--games", str(games)])
    spent = sum(os.times()[2:4]) - sum(before[2:4])
    return json.loads(output)[counted] / spent


def public_steps() -> float:
    """A step is what an agent needs: its view as plain data, its actions, and the move."""
    random, steps, began = Random(1), 0, time.process_time()
    for seed in range(1500):
        game = sagetable.new_game("stones", seed=seed)
        while not game.is_over:
            seat = game.to_act[0]
            game.view(seat).to_json()
            game.play(seat, random.choice(game.actions(seat)))
            steps += 1
    return steps / (time.process_time() - began)


def readable_adept_games() -> float:
    """The same match on the readable rules, as a machine without Numba plays it."""
    match, began = Match("territories", {}, ("adept",) * 2, 1, is_plain=True), time.process_time()
    return play_and_tally(match, range(100)).games / (time.process_time() - began)


class Race(NamedTuple):
    title: str
    ours: Callable[[], float]
    peer: Callable[[], float]
    target: float


RACES = {
    "random": Race(
        "Stones, random decisions against OpenSpiel's connect_four",
        lambda: match_rate("stones", "random", 30_000_000, "decisions"),
        peers.connect_four_decisions,
        25,
    ),
    "adept": Race(
        "Stones, adept games against OpenSpiel's random backgammon",
        lambda: match_rate("stones", "adept", 100_000, "games"),
        peers.backgammon_games,
        5,
    ),
    "api": Race(
        "Stones, public steps against PettingZoo's connect_four_v3",
        public_steps,
        peers.pettingzoo_steps,
        3,
    ),
    "territories": Race(
        "Territories, random decisions against OpenSpiel's python_block_dominoes",
        lambda: match_rate("territories", "random", 60_000, "decisions"),
        peers.dominoes_decisions,
        25,
    ),
    "territories-adept": Race(
        "Territories, adept games against the readable engine's",
        lambda: match_rate("territories", "adept", 25_000, "games"),
        readable_adept_games,
        25,
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=RACES)
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    for game, level in product(GAMES, ("random", "adept")):
        match_rate(game, level, 1, "games")  # a first compile is not what is measured
    for title, ours, peer, target in [RACES[given.only]] if given.only else RACES.values():
        rates = [(ours(), peer()) for _ in range(given.repeats)]
        our_rate, peer_rate = map(statistics.median, zip(*rates, strict=True))
        ratios = [one / other for one, other in rates]
        print(
            f"{title}: {our_rate:,.0f} and {peer_rate:,.0f} a second, {our_rate / peer_rate:.2f} x "
            f"(from {min(ratios):.2f} to {max(ratios):.2f}; target {target})",
            flush=True,
        )


if __name__ == "__main__":
    main()
