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
from random import Random
from typing import NamedTuple

import peers

import sagetable
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.games.registry import GAMES
from sagetable.games.territories.policies.search.rollout_policy import rollout_policy
from sagetable.games.territories.rules.playout import Playout, random_playout


def match_rate(level: str, games: int, counted: str) -> float:
    """Through the command itself, with its start-up counted."""
    command = f"-m sagetable match stones --seats {level},{level} --seed 1 --workers 1 --json"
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


def territories_decisions() -> float:
    opening = RunningGame(checked_setup(GAMES["territories"], 2, {})).state
    random, began = Random(1), time.process_time()
    decisions = sum(random_playout(opening, random) for _ in range(600))
    return decisions / (time.process_time() - began)


def territories_judged_decisions() -> float:
    """The same loop with the policy that the sage gives it, which judges and is not random."""
    opening = RunningGame(checked_setup(GAMES["territories"], 2, {})).state
    playouts, began = [Playout(opening, Random(seed)) for seed in range(150)], time.process_time()
    for playout in playouts:
        playout.play(rollout_policy)
    return sum(playout.decisions for playout in playouts) / (time.process_time() - began)


class Race(NamedTuple):
    title: str
    ours: Callable[[], float]
    peer: Callable[[], float]
    target: float | None


RACES = {
    "random": Race(
        "Stones, random decisions against OpenSpiel's connect_four",
        lambda: match_rate("random", 30_000_000, "decisions"),
        peers.connect_four_decisions,
        25,
    ),
    "adept": Race(
        "Stones, adept games against OpenSpiel's random backgammon",
        lambda: match_rate("adept", 100_000, "games"),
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
        territories_decisions,
        peers.dominoes_decisions,
        1,
    ),
    "judged": Race(
        "Territories, judged decisions against the same",
        territories_judged_decisions,
        peers.dominoes_decisions,
        None,
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=RACES)
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    for level in ("random", "adept"):
        match_rate(level, 1, "games")  # a first compile is not what is measured
    for title, ours, peer, target in [RACES[given.only]] if given.only else RACES.values():
        rates = [(ours(), peer()) for _ in range(given.repeats)]
        our_rate, peer_rate = map(statistics.median, zip(*rates, strict=True))
        ratios = [one / other for one, other in rates]
        print(
            f"{title}: {our_rate:,.0f} and {peer_rate:,.0f} a second, {our_rate / peer_rate:.2f} x "
            f"(from {min(ratios):.2f} to {max(ratios):.2f}; target {target or 'none'})",
            flush=True,
        )


if __name__ == "__main__":
    main()
