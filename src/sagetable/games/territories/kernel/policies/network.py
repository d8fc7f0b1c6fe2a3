"""A network with two hidden ReLU layers, and the row of inputs that it scores."""

from typing import Annotated

import numpy as np

from sagetable.games.territories.policies.search.features import INPUTS
from sagetable.jit.subroutines import subroutine

ROUND_INPUTS, DECISION_INPUTS = 36, 12
ACTION_INPUTS = INPUTS + 2 * ROUND_INPUTS + DECISION_INPUTS  # the value network reads `INPUTS`
FIRST_LAYER, SECOND_LAYER = 64, 32


class Row:
    values: Annotated[list[np.float32], ACTION_INPUTS]
    count: int  # how many have been written


class Network:
    first: Annotated[list[list[np.float32]], ACTION_INPUTS, FIRST_LAYER]
    first_bias: Annotated[list[np.float32], FIRST_LAYER]
    second: Annotated[list[list[np.float32]], FIRST_LAYER, SECOND_LAYER]
    second_bias: Annotated[list[np.float32], SECOND_LAYER]
    out: Annotated[list[np.float32], SECOND_LAYER]


class Layers:
    first: Annotated[list[np.float32], FIRST_LAYER]
    second: Annotated[list[np.float32], SECOND_LAYER]


@subroutine
def put(row: Row, value: float) -> None:
    row.values[row.count] = np.float32(value)
    row.count += 1


@subroutine
def score(network: Network, row: Row, layers: Layers) -> float:
    """Most inputs and units are zero, and are skipped."""
    first, second, total = layers.first, layers.second, 0.0
    for unit in range(FIRST_LAYER):
        first[unit] = network.first_bias[unit]
    for index in range(row.count):
        value, weights = row.values[index], network.first[index]
        for unit in range(FIRST_LAYER if value else 0):
            first[unit] += value * weights[unit]
    for unit in range(SECOND_LAYER):
        second[unit] = network.second_bias[unit]
    for index in range(FIRST_LAYER):
        value, weights = first[index], network.second[index]
        for unit in range(SECOND_LAYER if value > 0 else 0):
            second[unit] += value * weights[unit]
    for unit in range(SECOND_LAYER):
        total += float(max(second[unit], np.float32(0)) * network.out[unit])
    return total
