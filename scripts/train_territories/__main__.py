"""Train the Territories sage from nothing by seeded self-play, and write its weights.

    .venv/bin/python -m scripts.train_territories

The players are the search's own rollout policy. Their games teach the network each seat's chance
of winning, the odds of each hidden card, and the value of each spot of a deployment.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sagetable.games.territories.kernel.policies.evaluator import Model
from sagetable.games.territories.kernel.to_kernel import opening
from sagetable.games.territories.policies.search.features import INPUTS
from sagetable.games.territories.policies.search.weights import WEIGHTS
from sagetable.jit.records import new_records
from scripts.train_territories.house_rules import random_setup
from scripts.train_territories.learning import Learner, Rounds
from scripts.train_territories.self_play import SelfPlay, play_games

GAMES = 1_200_000
_GAMES_A_SETUP = 25
_SETUPS_A_LESSON = {2: 52, 3: 16, 4: 12}  # by players
_GAMES_A_LESSON = _GAMES_A_SETUP * sum(_SETUPS_A_LESSON.values())
_FIRST_RATE = 1.5e-3
_LESSONS_BETWEEN_ODDS = 20
_PRIOR_CARDS = 30  # keeps the odds of a rare situation near even
_ODDS_LIMIT = 8  # either way, since other players do not play as the policy does


def play(players: int, random: Random, models: NDArray[Any], works: NDArray[Any]) -> Rounds:
    inputs, results = [], np.zeros((_SETUPS_A_LESSON[players], _GAMES_A_SETUP, 2), np.int64)
    for some in results:
        setup = random_setup(players, random)
        rows = np.empty((len(some) * int(setup.options["rounds"]), players, INPUTS), np.float32)
        play_games(opening(setup), random.getrandbits(63), models, works, rows, some)
        inputs.append(rows[: some[:, 1].sum()])
    winners, lengths = results.reshape(-1, 2).T
    to_come = np.repeat(lengths.cumsum(), lengths) - np.arange(lengths.sum()) - 1
    return Rounds(np.concatenate(inputs), np.repeat(winners, lengths), to_come)


def correct_odds(odds: NDArray[Any], work: Any, share: float) -> None:
    """Move the odds by this share of the way towards guessing each card as often as it is held."""
    odds *= ((work["held"] + _PRIOR_CARDS) / (work["guessed"] + _PRIOR_CARDS)) ** share
    odds /= np.median(odds, axis=1, keepdims=True)
    np.clip(odds, 1 / _ODDS_LIMIT, _ODDS_LIMIT, out=odds)
    work["held"] = work["guessed"] = 0


def train(games: int, seed: int) -> dict[str, NDArray[Any]]:
    random, learner = Random(seed), Learner(seed)
    models, works = new_records(Model), new_records(SelfPlay)
    models["card_odds"], lessons = 1, -(-games // _GAMES_A_LESSON)
    for lesson in range(1, lessons + 1):
        left = 1 - (lesson - 1) / lessons
        tables = [play(players, random, models, works) for players in _SETUPS_A_LESSON]
        losses = learner.learn(tables, _FIRST_RATE * left)
        if lesson % _LESSONS_BETWEEN_ODDS == 0 or lesson == lessons:
            correct_odds(models[0]["card_odds"], works[0], share=left)
            by_players = ", ".join(f"{loss:.3f}" for loss in losses)
            print(f"{lesson * _GAMES_A_LESSON:,} games: log loss {by_players}", flush=True)
    won = works[0]["deployed_and_won"] / np.maximum(works[0]["deployed"], 1)
    learned = {"card_odds": models[0]["card_odds"], "spot_values": won.reshape(len(won), -1)}
    return {**learner.network._asdict(), **{k: v.astype(np.float32) for k, v in learned.items()}}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args(arguments)
    np.savez(given.out, allow_pickle=False, **train(given.games, given.seed))
    print(f"Wrote {given.out}")


if __name__ == "__main__":
    main()
