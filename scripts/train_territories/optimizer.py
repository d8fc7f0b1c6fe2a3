"""A network that can be trained, and the optimizer that trains it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sagetable.games.territories.kernel.policies.network import FIRST_LAYER, SECOND_LAYER

_WEIGHT_DECAY = 0.01

Floats: TypeAlias = NDArray[np.floating[Any]]
Slope: TypeAlias = Callable[[Floats], Floats]  # from the scores, the gradient of a loss by each


class TrainingNetwork(NamedTuple):
    """The kernel's `Network`, as arrays. The fields are the same."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    out: Floats

    def scores(self, inputs: Floats) -> Floats:
        """One for each row of inputs, however the rows are stacked."""
        scores: Floats = self._layers(inputs.reshape(-1, len(self.first)))[-1] @ self.out
        return scores.reshape(inputs.shape[:-1])

    def gradients(self, inputs: Floats, slope: Slope) -> list[Floats]:
        """In the order of the fields."""
        rows = inputs.reshape(-1, len(self.first))
        first, second = self._layers(rows)
        errors = slope((second @ self.out).reshape(inputs.shape[:-1])).ravel()
        at_second = np.outer(errors, self.out) * (second > 0)
        at_first = (at_second @ self.second.T) * (first > 0)
        return [
            rows.T @ at_first,
            at_first.sum(0),
            first.T @ at_second,
            at_second.sum(0),
            errors @ second,
        ]

    def _layers(self, rows: Floats) -> tuple[Floats, Floats]:
        hidden = np.maximum(rows @ self.first + self.first_bias, 0)
        return hidden, np.maximum(hidden @ self.second + self.second_bias, 0)


class AdamW:
    """It begins with a random network."""

    def __init__(self, inputs: int, generator: np.random.Generator) -> None:
        one, two = FIRST_LAYER, SECOND_LAYER
        shapes = [(inputs, one), (one,), (one, two), (two,), (two,)]
        drawn = (generator.normal(0, 0.7 / shape[0] ** 0.5, shape) for shape in shapes)
        self.network = TrainingNetwork(*(each.astype(np.float32) for each in drawn))
        self._means = [np.zeros_like(each) for each in self.network]
        self._squares = [np.zeros_like(each) for each in self.network]

    def step(self, inputs: Floats, slope: Slope, rate: float) -> None:
        grads = self.network.gradients(inputs, slope)
        for weights, grad, mean, square in zip(
            self.network, grads, self._means, self._squares, strict=True
        ):
            # The tiny terms keep every number from becoming subnormal, which is slow.
            mean += 0.1 * (grad + 1e-20 - mean)
            square += 0.01 * (grad * grad + 1e-20 - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-8) + _WEIGHT_DECAY * weights)
