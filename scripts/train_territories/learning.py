"""Fits the two networks to self-play. Each game is seen once, so every loss is on unseen games.

A round's target blends the result with the value network's estimates for later rounds (TD-lambda),
since a result alone says little about a position twenty rounds before it.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sagetable.games.territories.kernel.policies.network import ACTION_INPUTS
from sagetable.games.territories.policies.search.features import INPUTS
from scripts.train_territories.optimizer import AdamW, Floats

_BATCH = 512
_LAMBDA = 0.65
_GAIN_SCALE = 8  # brings the action network's targets near to unit size
_SHARPNESSES = np.arange(0.6, 1.6, 0.02)


class Rounds(NamedTuple):
    """The start of every round of some games with one number of players, game after game."""

    inputs: Floats
    winners: NDArray[np.int64]
    to_come: NDArray[np.int64]  # how many more rounds of the same game follow


def softmax(scores: Floats) -> Floats:
    raised: Floats = np.exp(scores - scores.max(-1, keepdims=True))
    raised /= raised.sum(-1, keepdims=True)
    return raised


def log_loss(scores: Floats, winners: NDArray[np.int64]) -> float:
    return float(-np.log(softmax(scores)[np.arange(len(winners)), winners]).mean())


def cross_entropy_slope(wanted: Floats, scores: Floats) -> Floats:
    return (softmax(scores) - wanted) / len(wanted)


def squared_error_slope(wanted: Floats, scores: Floats) -> Floats:
    return (scores - wanted) / len(wanted)


def targets(estimates: Floats, rounds: Rounds) -> Floats:
    """What each round's chances should be."""
    blended = np.eye(rounds.inputs.shape[1], dtype=np.float32)[rounds.winners]
    for left in range(1, rounds.to_come.max() + 1):
        following = np.flatnonzero(rounds.to_come == left) + 1
        blended[following - 1] = _LAMBDA * blended[following] + (1 - _LAMBDA) * estimates[following]
    return blended


class Learner:
    def __init__(self, seed: int) -> None:
        self._generator = np.random.default_rng(seed)
        self._value = AdamW(INPUTS, self._generator)
        self._action = AdamW(ACTION_INPUTS, self._generator)

    def weights(self) -> dict[str, Floats]:
        action = self._action.network._replace(out=self._action.network.out / _GAIN_SCALE)
        renamed = {f"action_{name}": each for name, each in action._asdict().items()}
        return {**self._value.network._asdict(), **renamed}

    def learn_chances(self, tables: Sequence[Rounds], rate: float) -> list[float]:
        """Returns the loss on each table, from before it was learned."""
        batches, losses = [], []
        for rounds in tables:
            scores = self._value.network.scores(rounds.inputs)
            wanted = targets(softmax(scores), rounds)
            batches += [(rounds, wanted, batch) for batch in self._batches(len(wanted))]
            losses.append(log_loss(scores, rounds.winners))
        for number in self._generator.permutation(len(batches)):
            rounds, wanted, batch = batches[number]
            slope = partial(cross_entropy_slope, wanted[batch])
            self._value.step(rounds.inputs[batch], slope, rate)
        return losses

    def learn_gains(self, inputs: Floats, gains: Floats, rate: float) -> None:
        wanted = (_GAIN_SCALE * gains).astype(np.float32)
        for batch in self._batches(len(wanted)):
            self._action.step(inputs[batch], partial(squared_error_slope, wanted[batch]), rate)

    def best_sharpness(self, rounds: Rounds) -> float:
        """The factor on the value network's scores that foretells these games best."""
        scores = self._value.network.scores(rounds.inputs)
        return float(min(_SHARPNESSES, key=lambda each: log_loss(each * scores, rounds.winners)))

    def _batches(self, count: int) -> list[NDArray[np.int64]]:
        return np.array_split(self._generator.permutation(count), count // _BATCH + 1)
