"""Train the Territories sage from nothing by seeded self-play, and write its weights.

    .venv/bin/python -m scripts.train_territories

The players are the search's own policy. Their games teach it what each action gains, each seat's
chance of winning, the odds of each hidden card, and the value of each spot of a deployment.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sagetable.core.setup import Setup, checked_setup
from sagetable.games.territories.definition import TERRITORIES
from sagetable.games.territories.kernel.policies.evaluator import Model, load_networks
from sagetable.games.territories.kernel.to_kernel import opening
from sagetable.games.territories.policies.search.features import INPUTS
from sagetable.games.territories.policies.search.weights import WEIGHTS
from sagetable.jit.records import new_records
from scripts.train_territories.house_rules import random_setup
from scripts.train_territories.learning import Learner, Rounds
from scripts.train_territories.self_play import SelfPlay, play_games

GAMES = 1_000_000
_GAMES_A_SETUP = 20
_SETUPS_A_LESSON = {2: 17, 3: 5, 4: 3}  # by players
_GAMES_A_LESSON = _GAMES_A_SETUP * sum(_SETUPS_A_LESSON.values())
_FIRST_RATE = 1.2e-3
_FIRST_HEURISTIC_WEIGHT, _LESSONS_WITH_HEURISTICS = 0.1, 60
_LESSONS_BETWEEN_ODDS = 100
_PRIOR_CARDS = 30  # keeps the odds of a rare situation near even
_ODDS_LIMIT = 8  # either way, since other players do not play as the policy does


class Trainer:
    def __init__(self, seed: int) -> None:
        self._random, self._learner = Random(seed), Learner(seed)
        self._models, self._works = new_records(Model), new_records(SelfPlay)
        self._models["card_odds"] = self._models["sharpness"] = 1

    def train(self, games: int) -> dict[str, NDArray[Any]]:
        lessons, work = -(-games // _GAMES_A_LESSON), self._works[0]
        odds, losses = self._models[0]["card_odds"], []
        for done in range(lessons):
            left = 1 - done / lessons
            fading = max(1 - done / _LESSONS_WITH_HEURISTICS, 0)
            work["heuristic_weight"] = _FIRST_HEURISTIC_WEIGHT * fading
            losses.append(self._lesson(_FIRST_RATE * left))
            if len(losses) == _LESSONS_BETWEEN_ODDS or done + 1 == lessons:
                correct_odds(odds, work, share=left)
                by_players = ", ".join(f"{loss:.3f}" for loss in np.mean(losses, axis=0))
                print(f"{(done + 1) * _GAMES_A_LESSON:,} games: log loss {by_players}", flush=True)
                losses.clear()
        won = work["deployed_and_won"] / np.maximum(work["deployed"], 1)
        return {
            **self._learner.weights(),
            "card_odds": odds.astype(np.float16),
            "spot_values": won.reshape(len(won), -1).astype(np.float32),
            "sharpness": self._fit_sharpness(lessons // 4 + 1),
        }

    def _lesson(self, rate: float) -> list[float]:
        load_networks(self._models, self._learner.weights())
        noted = self._works[0]["decisions"]
        noted["count"] = noted["settled"] = 0
        tables = [
            self._play([random_setup(players, self._random) for _ in range(setups)])
            for players, setups in _SETUPS_A_LESSON.items()
        ]
        self._learner.learn_gains(noted["inputs"], noted["gains"][: noted["count"]], rate)
        return self._learner.learn_chances(tables, rate)

    def _fit_sharpness(self, setups: int) -> NDArray[Any]:
        """On games between adepts, since the chances are shown to ordinary players."""
        self._works["plays_as_adept"] = True
        defaults = [checked_setup(TERRITORIES, players, {}) for players in _SETUPS_A_LESSON]
        return np.array([self._learner.best_sharpness(self._play([s] * setups)) for s in defaults])

    def _play(self, setups: Sequence[Setup]) -> Rounds:
        inputs, results = [], np.zeros((len(setups), _GAMES_A_SETUP, 2), np.int64)
        for setup, some in zip(setups, results, strict=True):
            most, key = len(some) * int(setup.options["rounds"]), self._random.getrandbits(63)
            rows = np.empty((most, len(setup.names), INPUTS), np.float32)
            play_games(opening(setup), key, self._models, self._works, rows, some)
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


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args(arguments)
    np.savez(given.out, allow_pickle=False, **Trainer(given.seed).train(given.games))
    print(f"Wrote {given.out}")


if __name__ == "__main__":
    main()
