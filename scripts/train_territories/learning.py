"""Fits the network to rounds of self-play.

Each round's target blends the result with the network's estimates for later rounds (TD-lambda),
since a result alone says little about a position twenty rounds before it.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sagetable.games.territories.kernel.policies.evaluator import FIRST_LAYER, SECOND_LAYER
from sagetable.games.territories.policies.search.features import INPUTS

_BATCH = 512
_LAMBDA = 0.65
_WEIGHT_DECAY = 0.01

Floats: TypeAlias = NDArray[np.floating[Any]]


class TrainingNetwork(NamedTuple):
    """The evaluator's `ValueNetwork`, as arrays that can be trained. The fields are the same."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    out: Floats

    def layers(self, rows: Floats) -> tuple[Floats, Floats]:
        hidden = np.maximum(rows @ self.first + self.first_bias, 0)
        return hidden, np.maximum(hidden @ self.second + self.second_bias, 0)

    def chances(self, inputs: Floats) -> Floats:
        """By state and seat, from features by state and seat."""
        scores = self.layers(inputs.reshape(-1, INPUTS))[-1] @ self.out
        return softmax(scores.reshape(inputs.shape[:2]))


def softmax(scores: Floats) -> Floats:
    raised: Floats = np.exp(scores - scores.max(-1, keepdims=True))
    raised /= raised.sum(-1, keepdims=True)
    return raised


class Rounds(NamedTuple):
    """The start of every round of some games with one number of players, game after game."""

    inputs: Floats
    winners: NDArray[np.int64]
    to_come: NDArray[np.int64]  # how many more rounds of the same game follow


def targets(network: TrainingNetwork, rounds: Rounds) -> tuple[Floats, float]:
    """What each round's chances should be, and the network's log loss on the actual winners."""
    chunks = np.array_split(rounds.inputs, len(rounds.inputs) // _BATCH + 1)
    estimates = np.concatenate([network.chances(chunk) for chunk in chunks])
    blended = np.eye(rounds.inputs.shape[1], dtype=np.float32)[rounds.winners]
    loss = -np.log((estimates * blended).sum(1)).mean()
    for left in range(1, rounds.to_come.max() + 1):
        following = np.flatnonzero(rounds.to_come == left) + 1
        blended[following - 1] = _LAMBDA * blended[following] + (1 - _LAMBDA) * estimates[following]
    return blended, float(loss)


def gradients(network: TrainingNetwork, inputs: Floats, wanted: Floats) -> list[Floats]:
    """The gradients of the mean cross-entropy, in the order of the network's fields."""
    rows = inputs.reshape(-1, inputs.shape[-1])
    first, second = network.layers(rows)
    errors = (softmax((second @ network.out).reshape(wanted.shape)) - wanted).ravel() / len(wanted)
    at_second = np.outer(errors, network.out) * (second > 0)
    at_first = (at_second @ network.second.T) * (first > 0)
    return [
        rows.T @ at_first,
        at_first.sum(0),
        first.T @ at_second,
        at_second.sum(0),
        errors @ second,
    ]


class Learner:
    """Trains with AdamW. Each round is seen once, so the loss is always on unseen games."""

    def __init__(self, seed: int) -> None:
        self._generator = generator = np.random.default_rng(seed)
        one, two = FIRST_LAYER, SECOND_LAYER
        shapes = [(INPUTS, one), (one,), (one, two), (two,), (two,)]
        drawn = (generator.normal(0, 0.7 / shape[0] ** 0.5, shape) for shape in shapes)
        self.network = TrainingNetwork(*(each.astype(np.float32) for each in drawn))
        self._means = [np.zeros_like(each) for each in self.network]
        self._squares = [np.zeros_like(each) for each in self.network]

    def learn(self, tables: Sequence[Rounds], rate: float) -> list[float]:
        """Returns the loss on each table, from before it was learned."""
        batches, losses = [], []
        for rounds in tables:
            wanted, loss = targets(self.network, rounds)
            order = self._generator.permutation(len(wanted))
            batches += [
                (rounds, wanted, i) for i in np.array_split(order, len(order) // _BATCH + 1)
            ]
            losses.append(loss)
        for number in self._generator.permutation(len(batches)):
            rounds, wanted, batch = batches[number]
            self._step(gradients(self.network, rounds.inputs[batch], wanted[batch]), rate)
        return losses

    def _step(self, grads: Sequence[Floats], rate: float) -> None:
        for weights, grad, mean, square in zip(
            self.network, grads, self._means, self._squares, strict=True
        ):
            mean += 0.1 * (grad - mean)
            square += 0.01 * (grad * grad + 1e-20 - square)  # never subnormal, which is slow
            weights -= rate * (mean / (np.sqrt(square) + 1e-8) + _WEIGHT_DECAY * weights)
