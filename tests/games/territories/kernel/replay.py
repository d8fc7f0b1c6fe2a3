"""Replays the kernel's games through the readable rules, under random house rules.

.venv/bin/python -m tests.games.territories.kernel.replay --games 100000
"""

import argparse
from random import Random

from sagetable.core.setup import checked_setup
from sagetable.core.steps import Step
from sagetable.games.territories.bots.bulk import BotTable
from sagetable.games.territories.definition import TERRITORIES
from sagetable.games.territories.kernel.from_kernel import action_of, state_of
from sagetable.games.territories.kernel.rules.codes import NONE
from sagetable.games.territories.rules import engine
from tests.conformance.territories import random_house_rules


def replay(seed: int) -> int:
    """Every step must be legal, and both must end in the same state. Returns the steps taken."""
    random, players, steps = Random(seed), 2 + seed % 3, 0
    setup = checked_setup(TERRITORIES, players, random_house_rules(random))
    bots = BotTable(setup, random.choices(["random", "novice", "adept"], k=players), seed)
    state, table = engine.opening(players, setup.options), bots.table
    game = table["game"]
    for _ in bots.pages(seed):
        for seat, code in table["steps"][: table["step_count"]].tolist():
            step = Step(None if seat == NONE else seat, action_of(game, seat, code))
            state, steps = engine.advance(state, step), steps + 1
    assert state.position.winner is not None, f"seed {seed}"
    assert state_of(game, state.position) == state, f"seed {seed}"
    return steps


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games, steps = parser.parse_args().games, 0
    for seed in range(games):
        steps += replay(seed)
        if (seed + 1) % 1000 == 0 or seed + 1 == games:
            print(f"{seed + 1:,} games, {steps:,} steps, no difference", flush=True)
